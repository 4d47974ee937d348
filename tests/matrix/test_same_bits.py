"""Every operation gives the plain x86 build's bits, whatever the compiler, its flags, the CPU and its modes."""

import os
from pathlib import Path

import amd_as_x86
import pytest
from toolchains import ROOT, SOURCES, run, sweep_sources, toolchain

SRC = ROOT / "src"
QEMU = ["qemu-aarch64", "-cpu", "max"]


def build_runner(folder, name, *flags):
    support = [SRC / "check/sweep.cpp", SRC / "registry/registry.cpp", SRC / "device/cpu_for_each.cpp"]
    sources = [*sweep_sources(), *support, SOURCES / "sweep_runner.cpp"]
    toolchain(name)(*flags, f"-I{SRC}", "-pthread", *sources, "-o", folder / "runner")
    return folder / "runner"


@pytest.fixture(scope="session")
def expected(built_once):
    lines = run(
        built_once("runner", lambda folder: build_runner(folder, "gcc-12", "-O1")) / "runner"
    ).stdout.splitlines()
    assert len(lines) > 100 and all(": 0 failures" in line for line in lines)
    return lines


@pytest.mark.parametrize(
    "build",
    [
        "gcc-12 -O0 -mf16c",
        "clang-19 -O1 -DHALFWAY_PORTABLE -ffast-math",
        "gcc-16 -O2 -ffast-math -static-libstdc++",
        "clang-19 -O2",
        "clang-22 -O2 -ffast-math -march=x86-64-v3",
        "aarch64 -O2 -static",
    ],
)
def test_host_builds(build, expected, tmp_path):
    runner = [*(QEMU if "aarch64" in build else []), build_runner(tmp_path, *build.split())]
    assert run(*runner, "flush").stdout.splitlines() == expected


def test_unit_tests_on_aarch64(tmp_path):
    gtest = Path("/usr/src/googletest/googletest")
    tests = [ROOT / "tests/unit" / name for name in ("types_test.cpp", "vec_test.cpp")]
    library = [f"-I{gtest}", f"-I{gtest}/include", gtest / "src/gtest-all.cc", gtest / "src/gtest_main.cc"]
    toolchain("aarch64")("-static", "-pthread", f"-I{SRC}", *library, *tests, "-o", tmp_path / "tests")
    assert "[  PASSED  ]" in run(*QEMU, tmp_path / "tests").stdout


@pytest.fixture(scope="session")
def hip_program(built_once):
    def build(folder):
        rocm = toolchain(amd_as_x86.ROCM)
        options = ["-DHALFWAY_HIP=ON", "-DHALFWAY_CUDA=OFF", "-DBUILD_TESTING=OFF", "-DHALFWAY_WARNINGS_AS_ERRORS=ON"]
        quick = ["-DCMAKE_HIP_ARCHITECTURES=gfx90a", "-DCMAKE_CXX_FLAGS_RELEASE=-O1", "-DCMAKE_HIP_FLAGS_RELEASE=-O1"]
        run("cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", "-C", rocm.prefix / "hip.cmake", *options, *quick)
        run("cmake", "--build", folder, "-j", "2")

    return built_once("hip", build) / "bin/halfway"


@pytest.mark.parametrize("build", ["gfx803", "gfx90a", "gfx942 -ffast-math", "gfx1100", "gfx950"])
def test_amd_code_run_as_x86(build, hip_program, tmp_path):
    architecture, *flags = build.split()
    sources = [*sweep_sources(), SRC / "registry/describe.cpp"]
    runtime = amd_as_x86.build_runtime(sources, architecture, tmp_path, f"-I{SRC}", *flags)
    environment = {**os.environ, "LD_PRELOAD": str(runtime)}
    report = run(hip_program, "check", "--operations", "--backend", "hip", env=environment, check=False).stdout
    assert f"running {architecture} code" in report
    assert report.endswith(" passed, 0 failed\n"), [line for line in report.splitlines() if " ok, " not in line]
