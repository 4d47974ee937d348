#!/usr/bin/env python3
"""Shows what including halfway.h adds to an nvcc compile, beside cuda_fp16.h and cuda_bf16.h."""

import argparse
import resource
import subprocess
import tempfile
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "include"
SOURCES = {
    "nothing": "",
    "cuda_fp16.h and cuda_bf16.h": "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n",
    "halfway.h": "#include <halfway/halfway.h>\n",
}


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compile_seconds(nvcc: str, architecture: str, includes: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "kernel.cu"
        source.write_text(includes + "__global__ void kernel() {}\n", encoding="utf-8")
        before = children_cpu_seconds()
        command = [nvcc, "-std=c++17", f"-arch={architecture}", f"-I{INCLUDE}", "-c", source.name]
        subprocess.run(command, cwd=folder, check=True)
        return children_cpu_seconds() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nvcc", default="nvcc")
    parser.add_argument("--arch", default="sm_90")
    parser.add_argument("--runs", type=int, default=9, help="the quickest of this many counts")
    given = parser.parse_args()
    runs = [[compile_seconds(given.nvcc, given.arch, text) for text in SOURCES.values()] for _ in range(given.runs)]
    empty, vendor, ours = (min(times) for times in zip(*runs, strict=True))
    for name, seconds in zip(SOURCES, (empty, vendor, ours), strict=True):
        print(f"{name:30}{seconds:6.3f} s of CPU time, {seconds - empty:+.3f} s")
    print(f"halfway.h adds {(ours - empty) / (vendor - empty):.0%} of what the vendor's headers add")


if __name__ == "__main__":
    main()
