"""Every signature of CUDA 13.0 exists on every toolchain, and gives the results that were recorded from CUDA's own."""

import re

import amd_as_x86
import pytest
from compat_support import COMPAT, FORCED, OLDEST, SHIM, compile_for_device, headers_under_newest_clang
from toolchains import CUDA, ROCM, WARNINGS, run, toolchain

DIGESTS = COMPAT / "digests.cu"
RECORDED = COMPAT / "digests.txt"
ON_HOST, ON_ONE_THREAD = 482, 531


def assert_recorded_results(program, signatures):
    assert run(program, "--expect", RECORDED).stdout == f"0 of {signatures} signatures differ\n"


def plain(kind):
    kind = " ".join(re.sub(r"\bconst\b", "", kind).replace("*", " * ").split())
    return re.sub(r"(short|long|unsigned) int", r"\1", kind)


def declared_by_the_toolkit():
    folder = toolchain("cuda-13.0").prefix / "targets/x86_64-linux/include"
    text = "".join((folder / name).read_text() for name in ("cuda_fp16.h", "cuda_bf16.h"))
    declaration = r"^__CUDA_(?:HOSTDEVICE_)?[FB][PF]16_DECL__ ([\w ]+?) +(\w+)\(([^)]*)\);"
    return {
        (plain(result), name, *(plain(re.sub(r"\w+( = \w+)?$", "", word.strip())) for word in parameters.split(",")))
        for result, name, parameters in re.findall(declaration, text, re.M)
    }


def test_the_program_calls_what_the_toolkit_declares():
    rows = re.findall(r"^\w+ +(.+) (\w+)\((.*)\)$", RECORDED.read_text(), re.M)
    called = {(plain(result), name, *map(plain, parameters.split(","))) for result, name, parameters in rows}
    declared = declared_by_the_toolkit()
    assert (len({name for _, name, *_ in declared}), len(declared)) == (290, 462)
    assert {row for row in called if row[1] != "__dp4a" and row[0] != "double"} == declared


@pytest.mark.parametrize("name", CUDA + ROCM)
def test_every_signature_compiles(name, tmp_path):
    compiler = toolchain(name)
    mode = ["-ptx"] if compiler.is_cuda else ["-O1", "--cuda-device-only", "-c"]
    flags = [*SHIM, *compiler.warnings, *compiler.target(OLDEST[name]), *mode]
    compiler(*flags, *compiler.source(DIGESTS), "-o", tmp_path / "out")


@pytest.mark.parametrize("name", ["cuda-11.8", "cuda-13.2", *ROCM])
def test_every_function_compiles_under_pytorchs_flags(name):
    compiler = toolchain(name)
    compile_for_device(compiler, DIGESTS, *SHIM, *compiler.pytorch_flags)


@pytest.mark.parametrize(
    ("name", "architecture"), [("cuda-11.8", "sm_61"), ("cuda-12.0", "sm_75"), ("cuda-13.2", "sm_120")]
)
def test_every_signature_assembles_for_later_architectures(name, architecture, tmp_path):
    compiler = toolchain(name)
    compiler(*SHIM, *compiler.warnings, f"-arch={architecture}", "-cubin", DIGESTS, "-o", tmp_path / "out")


@pytest.mark.parametrize(
    ("name", "architecture", "instruction"),
    [
        ("rocm-5.2", "gfx906", "v_dot4_i32_i8"),
        ("rocm-5.7", "gfx1030", "v_dot4c_i32_i8"),
        ("rocm-7.2", "gfx1201", "v_dot4_i32_iu8"),
    ],
)
def test_dp4a_is_one_instruction_on_amd(name, architecture, instruction, tmp_path):
    (kernel,) = toolchain(name).assembly(COMPAT / "cured/byte_dot_product.cu", architecture, tmp_path, *FORCED).values()
    assert sum(line.startswith(instruction) for line in kernel) == 1


def test_the_toolkits_functions_are_what_runs(tmp_path):
    compiler = toolchain("cuda-13.2")

    def code(*flags):
        functions = compiler.assembly(DIGESTS, "sm_90", tmp_path, *flags)
        return [re.sub(r"`\(.*\)", "", line) for lines in functions.values() for line in lines]

    alone = code()
    assert len(alone) > 10000
    assert code(*SHIM) == alone


@pytest.mark.parametrize(("name", "architecture"), [*((name, "gfx90a") for name in ROCM), ("rocm-7.2", "gfx1100")])
def test_hip_device_code_gives_cudas_results(name, architecture, tmp_path):
    flags = [*SHIM, *headers_under_newest_clang(name), "-DDIGESTS_ONE_THREAD"]
    assert_recorded_results(amd_as_x86.build_program(DIGESTS, architecture, tmp_path, *flags), ON_ONE_THREAD)


@pytest.mark.parametrize("name", ROCM)
def test_hip_host_code_gives_cudas_results(name, tmp_path):
    compiler = toolchain(name)
    flags = [*SHIM, *WARNINGS, *compiler.target("gfx90a"), "--cuda-host-only", "-DDIGESTS_ON_HOST"]
    compiler(*flags, "-O1", *compiler.source(DIGESTS), "-o", tmp_path / "digests")
    assert_recorded_results(tmp_path / "digests", ON_HOST)


@pytest.mark.parametrize("headers", [None, "cuda-11.8", "rocm-5.2", "rocm-7.2"])
def test_a_host_compiler_gives_cudas_results(headers, tmp_path):
    compiler = toolchain("gcc-16")  # which has a system root of its own, and so sees no toolkit by chance
    flags = ["-isystem", toolchain(headers).prefix / "usr/include"] if headers else []
    if headers in ROCM:
        flags.append("-D__HIP_PLATFORM_AMD__")
    compiler(*SHIM, *WARNINGS, *flags, "-O1", "-static", *compiler.source(DIGESTS), "-o", tmp_path / "digests")
    assert_recorded_results(tmp_path / "digests", ON_HOST)
