"""The public headers compile without a warning on every toolchain, standard and architecture."""

import pytest
from toolchains import CUDA, INCLUDE, ROCM, SOURCES, WARNINGS, run, toolchain

HOSTS = ["gcc-12", "gcc-16", "clang-19", "clang-22", "aarch64", "mingw"]
HEADERS = sorted(path.name for path in (INCLUDE / "halfway").glob("*.h"))
EVERYTHING = SOURCES / "everything.cu"

# Each toolchain's oldest and newest; between them, every architecture that has code or a capability of its own.
ARCHITECTURES = {
    "cuda-11.8": ["sm_35", "sm_53", "sm_90"],
    "cuda-12.0": ["sm_50", "sm_61", "sm_86"],
    "cuda-12.9": ["sm_52", "sm_60", "sm_70", "sm_120"],
    "cuda-13.0": ["sm_75", "sm_89", "sm_100"],
    "cuda-13.2": ["sm_80", "sm_90", "sm_120"],
    "rocm-5.2": ["gfx803", "gfx908", "gfx1030"],
    "rocm-5.7": ["gfx900", "gfx90a", "gfx1100"],
    "rocm-6.4": ["gfx906", "gfx942", "gfx1201"],
    "rocm-7.2": ["gfx1010", "gfx950", "gfx1151"],
}


def quickest_mode(compiler):
    if compiler.is_cuda:
        return [f"-arch={ARCHITECTURES[compiler.name][0]}", "-ptx"]
    device = [*compiler.target(ARCHITECTURES[compiler.name][0]), "--cuda-device-only"] if compiler.is_rocm else []
    return [*device, "-fsyntax-only"]


@pytest.mark.parametrize("name", HOSTS + CUDA + ROCM)
def test_each_header_compiles_alone(name, tmp_path):
    compiler = toolchain(name)
    for header in HEADERS:
        source = tmp_path / f"{header}.cu"
        source.write_text(f"#include <halfway/{header}>\n")
        compiler(*compiler.warnings, *quickest_mode(compiler), *compiler.source(source), "-o", tmp_path / "out")


@pytest.mark.parametrize("name", HOSTS + CUDA + ROCM)
def test_all_headers_compile_together_in_each_standard(name, tmp_path):
    compiler = toolchain(name)
    source = tmp_path / "all.cu"
    source.write_text("".join(f"#include <halfway/{header}>\n" for header in HEADERS) + f'#include "{EVERYTHING}"\n')
    # nvcc has no C++23, and 11.8 no C++20.
    standards = ["17"] if name == "cuda-11.8" else ["17", "20"] if compiler.is_cuda else ["17", "20", "2b"]
    for standard in standards:
        mode = quickest_mode(compiler)
        compiler(*compiler.warnings, *mode, *compiler.source(source), "-o", tmp_path / "out", std=standard)


@pytest.mark.parametrize("name", CUDA + ROCM)
def test_everything_builds_for_each_architecture(name, tmp_path):
    compiler = toolchain(name)
    targets = compiler.target(*ARCHITECTURES[name])
    compiler(*compiler.warnings, *targets, "-O2", "-c", *compiler.source(EVERYTHING), "-o", tmp_path / "out.o")


@pytest.mark.parametrize("flag", ["-O0", "-DHALFWAY_PORTABLE"])
@pytest.mark.parametrize("name", ["cuda-13.2", "rocm-7.2"])
def test_debug_and_portable_builds(name, flag, tmp_path):
    compiler = toolchain(name)
    flags = ["-G" if compiler.is_cuda and flag == "-O0" else flag, *compiler.target(ARCHITECTURES[name][1])]
    compiler(*compiler.warnings, *flags, "-c", *compiler.source(EVERYTHING), "-o", tmp_path / "out.o")


def test_clang_as_a_cuda_compiler(tmp_path):
    cuda = toolchain("cuda-12.9").prefix
    flags = [
        f"--cuda-path={cuda}/targets/x86_64-linux",
        f"--ptxas-path={cuda}/bin/ptxas",
        "-Wno-unknown-cuda-version",
        "-Qunused-arguments",
    ]
    for mode in (
        ["--cuda-gpu-arch=sm_52", "--cuda-device-only"],
        ["--cuda-gpu-arch=sm_90", "--cuda-device-only"],
        ["--cuda-host-only"],
    ):
        toolchain("clang-22")(*WARNINGS, *flags, *mode, "-O2", "-c", "-x", "cuda", EVERYTHING, "-o", tmp_path / "out")


def test_format_and_the_compilers_own_types(tmp_path):
    toolchain("gcc-16")(*WARNINGS, "-static", SOURCES / "format.cpp", "-o", tmp_path / "format", std=23)
    assert run(tmp_path / "format").stdout == "0.1 0.099976 eee0.1 +65504 (1.5,  -2) (true, false)\n2.5 3\n"


def test_the_core_includes_no_vendor_half_header_and_little_else():
    listing = toolchain("gcc-12")("-M", "-x", "c++", INCLUDE / "halfway/halfway.h").stdout.split()
    standard = {name.rpartition("/")[2] for name in listing if "/c++/" in name and not name.endswith(".h")}
    assert standard == {"limits"}
    compiler = toolchain("cuda-13.2")
    listing = compiler("-M", *compiler.source(INCLUDE / "halfway/halfway.h")).stdout
    assert "cuda_runtime.h" in listing and "fp16" not in listing.replace("avx512_fp16", "") and "bf16" not in listing
