#!/usr/bin/env python3
"""Prints the table of operation by target in docs/targets.md, by asking each target's compiler what halfway chose."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLCHAINS = Path(os.environ.get("HALFWAY_TOOLCHAINS", Path.home() / ".cache/halfway/toolchains"))

# Writes `@support FORMAT ROW LEVEL` into the assembly for each row of the table that `halfway info` prints.
PROBE = """
#include <utility>
#include "registry/support.h"
using namespace halfway;
template <class T, int Row> HALFWAY_INLINE void mark() {
  constexpr int level = static_cast<int>(program::make_support_table<T>().rows[Row].level);
  asm volatile("// @support %0 %1 %2" : : "n"(int{detail::is_same<T, bfloat16>}), "n"(Row), "n"(level));
}
template <int... Rows> HALFWAY_INLINE void mark_all(std::integer_sequence<int, Rows...>) {
  (mark<half, Rows>(), ...);
  (mark<bfloat16, Rows>(), ...);
}
#if HALFWAY_LANGUAGE_GPU
__attribute__((global))
#endif
void probe() { mark_all(std::make_integer_sequence<int, program::support_table::capacity>{}); }
"""


def nvidia(sm: int) -> list[str]:
    return [str(TOOLCHAINS / "cuda-12.9/bin/nvcc"), "-Wno-deprecated-gpu-targets", f"-arch=sm_{sm}", "-ptx", "-x", "cu"]


def amd(gfx: str) -> list[str]:
    return ["clang++-22", f"--offload-arch={gfx}", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-S", "-x", "hip"]


TARGETS = {
    "sm_35 to 52, 61": nvidia(52),
    "sm_53, 60, 62 to 75": nvidia(75),
    "sm_80 to 89": nvidia(80),
    "sm_90 and up": nvidia(90),
    "gfx803": amd("gfx803"),
    "gfx900 to 1201": amd("gfx90a"),
    "gfx950": amd("gfx950"),
    "x86-64": ["g++", "-S", "-x", "c++"],
    "F16C": ["g++", "-mf16c", "-S", "-x", "c++"],
    "AVX512-FP16": ["g++", "-march=sapphirerapids", "-S", "-x", "c++"],
    "AArch64": ["aarch64-linux-gnu-g++", "-S", "-x", "c++"],
}


def operation_names() -> list[str]:
    lists = (ROOT / "src/registry/core_operations.h").read_text(encoding="utf-8")
    visits = (ROOT / "src/registry/support.h").read_text(encoding="utf-8")
    return [*re.findall(r"^  X\((\w+),", lists, re.M), *re.findall(r'visit\("(.+?)"', visits)]


def levels(compiler: list[str]) -> dict[tuple[int, int], str]:
    """The letter for each format and row."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder) / "probe.cu", Path(folder) / "probe.s"
        source.write_text(PROBE, encoding="utf-8")
        flags = ["-std=c++17", "-O1", f"-I{ROOT}/include", f"-I{ROOT}/src"]
        subprocess.run([*compiler, str(source), *flags, "-o", str(output)], check=True)
        marks = re.findall(r"@support \$?(\w+) \$?(\w+) \$?(\w+)", output.read_text(encoding="utf-8"))
    return {(int(format_, 0), int(row, 0)): "eNP"[int(level, 0)] for format_, row, level in marks}


def main() -> None:
    columns = [levels(compiler) for compiler in TARGETS.values()]
    rows: dict[str, list[str]] = {}
    for row, name in enumerate(operation_names()):
        cells = " | ".join(f"{column[0, row]} / {column[1, row]}" for column in columns)
        rows.setdefault(cells, []).append(name)
    print("| Operation |", " | ".join(TARGETS), "|")
    print("|---" * (len(TARGETS) + 1) + "|")
    for cells, names in rows.items():
        print("|", ", ".join(names), "|", cells, "|")


if __name__ == "__main__":
    main()
