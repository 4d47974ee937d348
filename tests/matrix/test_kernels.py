"""halfway::kernels builds in each way, and a plain C++ program needs nothing of its own to use it."""

import os
import re

import pytest
from toolchains import HOME, ROOT, SOURCES, run, toolchain

RESULTS = " 1 16 16 16 16 288 560 800 33280"
NO_CUDA, NO_HIP = "-DHALFWAY_CUDA=OFF", "-DHALFWAY_HIP=OFF"
CUDA = ["-DHALFWAY_CUDA=ON", "-DCMAKE_CUDA_ARCHITECTURES=90-real"]
SHARED, LTO = "-DBUILD_SHARED_LIBS=ON", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"
CMAKE_4 = HOME / "cmake-4/bin/cmake"


def build(source, folder, *options, cmake="cmake"):
    release = ["-DCMAKE_BUILD_TYPE=Release", "-DHALFWAY_WARNINGS_AS_ERRORS=ON"]
    run(cmake, "-S", source, "-B", folder, "-G", "Ninja", *release, *options)
    run(cmake, "--build", folder, "-j1")


def consume(folder, back_ends, *options):
    build(SOURCES / "kernels_consumer", folder / "consumer", *options)
    assert run(folder / "consumer/consumer").stdout == f"30{RESULTS}{RESULTS} 520 {back_ends}\n"


def consume_installed(folder, back_ends, *options, cmake="cmake"):
    build(ROOT, folder / "library", "-DHALFWAY_BUILD_PROGRAM=OFF", *options, cmake=cmake)
    run(cmake, "--install", folder / "library", "--prefix", folder / "first")
    consume(folder, back_ends, f"-DCMAKE_PREFIX_PATH={(folder / 'first').rename(folder / 'moved')}")


def test_static_with_cuda_and_link_time_optimisation_as_a_subdirectory(tmp_path):
    consume(tmp_path, "CUDA built HIP absent", f"-DSOURCE={ROOT}", *CUDA, NO_HIP, LTO)


def test_shared_with_cuda_installed(tmp_path):
    consume_installed(tmp_path, "CUDA built HIP absent", *CUDA, NO_HIP, SHARED)
    (library,) = (tmp_path / "moved").glob("lib*/libhalfway_kernels.so")
    assert "--no-undefined" in (tmp_path / "library/build.ninja").read_text()

    # A kernel that starts early must wait before it touches global memory.
    tools = toolchain("cuda-13.2").prefix / "bin"
    listing = run(tools / "cuobjdump", "-sass", library, env={**os.environ, "PATH": str(tools)}).stdout
    kernels = listing.split("Function : ")[1:]
    assert len(kernels) > 60
    for kernel in kernels:
        assert re.search(r"\b(ACQBULK|LDG|STG|ATOMG|REDG?|LD|ST)\b", kernel)[1] == "ACQBULK", kernel.split()[0]
        assert not re.search(r"LDG\S*CONSTANT", kernel), kernel.split()[0]


def test_static_with_hip_installed(tmp_path, monkeypatch):
    hip = ["-C", toolchain("rocm-6.4").prefix / "hip.cmake", "-DHALFWAY_HIP=ON", "-DCMAKE_HIP_ARCHITECTURES=gfx90a"]
    # The one runtime that loads here. It brings a newer libstdc++, which the linker does not see.
    runtime = f"-DHALFWAY_HIP_RUNTIME={HOME / 'hip-runtime/lib/libamdhip64.so'}"
    monkeypatch.setenv("LDFLAGS", "-Wl,--allow-shlib-undefined")
    consume_installed(tmp_path, "CUDA absent HIP built", *hip, runtime, NO_CUDA, cmake=CMAKE_4)


def test_shared_with_link_time_optimisation_and_fast_math(tmp_path):
    options = [NO_CUDA, NO_HIP, SHARED, LTO, "-DCMAKE_CXX_FLAGS=-ffast-math"]
    consume(tmp_path, "CUDA absent HIP absent", f"-DSOURCE={ROOT}", *options)


@pytest.mark.parametrize(("name", "architecture"), [("cuda-11.8", "sm_52"), ("rocm-5.2", "gfx803")])
def test_the_oldest_toolchains_compile_the_runtime_calls_and_the_product(name, architecture, tmp_path):
    tools = toolchain(name)
    for source in "context.cu", "matvec.cu":
        flags = [f"-I{ROOT / 'src'}", *tools.target(architecture), "-O1", "-c", "-o", tmp_path / "kernel.o"]
        tools(*flags, *tools.source(ROOT / "src/kernels/gpu" / source))


def test_misuse_is_explained(tmp_path):
    calls = {
        "k::convert(q, h, h, 1)": "convert needs two different types",
        "k::convert(q, d, h, 1)": "kernels take arrays of float or of halfway's types",
        "k::gelu(q, f, f, 1)": "this kernel takes half or bfloat16",
        "k::sum(q, h, d, 1)": "the result has the inputs' type, or is a float",
        "k::scatter_add(q, h, 1, f, h, 1)": "indices are int32_t or int64_t",
        "halfway::convert_stochastic<halfway::half>(*d, 0)": "convert_stochastic takes floats",
        "halfway::unpack_int4<float>(0)": "integers unpack to half or bfloat16",
    }
    (tmp_path / "misuse.cpp").write_text(
        "".join(f"#include <halfway/{name}.h>\n" for name in ("kernels", "stochastic", "unpack"))
        + "namespace k = halfway::kernels;\nvoid f(k::queue& q, halfway::half* h, float* f, double* d) {\n"
        + "".join(f"{call};\n" for call in calls)
        + "}\n"
    )
    complaints = toolchain("gcc-12")("-fsyntax-only", tmp_path / "misuse.cpp", check=False).stdout
    for message in calls.values():
        assert f"static assertion failed: halfway: {message}" in complaints
