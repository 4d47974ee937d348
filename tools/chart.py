#!/usr/bin/env python3
"""Draws the output of `halfway bench --json` as a chart of speedups: a row for each benchmark, a dot for each case."""

import argparse
import json
from pathlib import Path

import matplotlib.pyplot as plt


def read_report(path: Path) -> tuple[str, dict[str, list[float]]]:
    """The device, and each benchmark's speedups."""
    report = json.loads(path.read_bytes())  # from bytes, json takes a BOM and PowerShell's UTF-16
    speedups: dict[str, list[float]] = {}
    for result in report["results"]:
        if result["speedup"] is not None:
            speedups.setdefault(result["benchmark"], []).append(float(result["speedup"]))
    return report["device"], speedups


def draw(device: str, speedups: dict[str, list[float]], path: Path) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "halfway", "text.parse_math": False})
    figure, axes = plt.subplots(figsize=(9, 1.2 + 0.3 * len(speedups)), layout="constrained")
    for name, values in speedups.items():
        axes.scatter(values, [name] * len(values), color="tab:blue", alpha=0.5, linewidths=0)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.invert_yaxis()
    axes.grid(axis="x", which="both", alpha=0.2)
    axes.set(title=device, xlabel="halfway's speed over its peer's")
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="the JSON file")
    parser.add_argument("chart", type=Path, help="the SVG or PNG file to write")
    given = parser.parse_args()
    try:
        draw(*read_report(given.report), given.chart)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"cannot draw {given.chart} from {given.report}: {error!r}")


if __name__ == "__main__":
    main()
