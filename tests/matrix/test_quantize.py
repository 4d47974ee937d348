"""The quantisation headers compile for old and new targets, and use their instructions."""

import pytest
from toolchains import SOURCES, toolchain

# How many conversion instructions eight lanes take, and how many matrix instructions quad_dot.
TARGETS = {
    ("cuda-11.8", "sm_89"): (0, 2),
    ("cuda-12.9", "sm_89"): (4, 2),
    ("cuda-13.2", "sm_90"): (4, 2),
    ("cuda-13.2", "sm_120"): (4, 2),
}


def count(instructions, *names):
    return sum(any(name in instruction.split()[0] for name in names) for instruction in instructions)


def assembly(name, architecture, folder):
    tools = toolchain(name)
    return tools.assembly(SOURCES / "quantize.cu", architecture, folder, *tools.warnings)


@pytest.mark.parametrize(("name", "architecture"), TARGETS)
def test_nvidia_instructions(name, architecture, tmp_path):
    kernels = assembly(name, architecture, tmp_path)
    conversions, products = TARGETS[name, architecture]
    for kernel in "float_to_e4m3", "half_to_e5m2", "e4m3_to_half":
        assert count(kernels[kernel], "E4M3", "E5M2") == conversions, kernel
    assert count(kernels["quad_dot"], "HMMA") == products
    assert count(kernels["unpack_interleaved"], "LOP3", "SHF", "PRMT", "I2F") <= 5


@pytest.mark.parametrize(("name", "architecture"), [("rocm-5.2", "gfx900"), ("rocm-7.2", "gfx950")])
def test_amd_unpacks_with_packed_subtractions(name, architecture, tmp_path):
    unpack = assembly(name, architecture, tmp_path)["unpack_interleaved"]
    assert count(unpack, "v_pk_add_f16") == 4 and count(unpack, "v_cvt") == 0


@pytest.mark.parametrize(("name", "architecture"), [("cuda-11.8", "sm_35"), ("rocm-5.7", "gfx803")])
def test_the_oldest_targets_compile(name, architecture, tmp_path):
    tools = toolchain(name)
    source = tools.source(SOURCES / "quantize.cu")
    mode = ["-cubin"] if tools.is_cuda else ["--cuda-device-only", "-S"]
    tools(*tools.target(architecture), *tools.warnings, "-O1", *mode, *source, "-o", tmp_path / "quantize.o")
