"""What the compilers make of the core's operations."""

import re

import pytest
from toolchains import SOURCES, toolchain


@pytest.mark.parametrize(
    ("name", "architecture"),
    [
        ("cuda-12.9", "sm_60"),
        ("cuda-13.0", "sm_75"),
        ("cuda-12.9", "sm_80"),
        ("cuda-13.0", "sm_90"),
        ("cuda-13.2", "sm_120"),
    ],
)
def test_sass_is_no_longer_than_the_toolkits(name, architecture, tmp_path):
    kernels = toolchain(name).assembly(SOURCES / "beside_toolkit.cu", architecture, tmp_path)
    lengths = {
        kernel[5:]: (len(code), len(kernels["toolkit_" + kernel[5:]]))
        for kernel, code in kernels.items()
        if kernel.startswith("ours_")
    }
    assert len(lengths) >= 80 and all(ours > 3 for ours, _ in lengths.values())
    assert {operation: pair for operation, pair in lengths.items() if pair[0] > pair[1]} == {}


def test_sm_61_computes_in_float(tmp_path):
    code = toolchain("cuda-12.9").assembly(SOURCES / "link/second.cu", "sm_61", tmp_path)
    text = "\n".join(line for lines in code.values() for line in lines)
    assert "FMUL" in text and not re.search(r"\bH(FMA|MUL|ADD)2(?!\.F32)", text)


def float_instructions(code):
    """The arithmetic and conversions, without the suffixes that name an encoding."""
    names = [re.sub(r"_(e32|e64|sdwa|dpp)$", "", line.split()[0]) for line in code]
    names = [
        re.sub(r"fmac|fmaak|fmamk", "fma", name).replace("_legacy", "").replace("_num", "").replace("_dual", "")
        for name in names
    ]
    return [name for name in names if re.match(r"v_(?!pack|cmp).*_b?f(16|32)", name)]


@pytest.mark.parametrize("flags", [[], ["-ffast-math"]], ids=["default", "fast-math"])
@pytest.mark.parametrize(
    ("name", "architecture"),
    [
        ("rocm-5.2", "gfx803"),
        ("rocm-5.2", "gfx90a"),
        ("rocm-5.7", "gfx1100"),
        ("rocm-6.4", "gfx1201"),
        ("rocm-7.2", "gfx942"),
        ("rocm-7.2", "gfx950"),
    ],
)
def test_amd_isa_is_packed_and_neither_fused_nor_approximated(name, architecture, flags, tmp_path):
    kernels = toolchain(name).assembly(SOURCES / "amd_operations.hip", architecture, tmp_path, *flags)
    code = {kernel: float_instructions(lines) for kernel, lines in kernels.items()}
    for operation, steps in {"add": ["add"], "mul": ["mul"], "fma": ["fma"], "mul_add": ["add", "mul"]}.items():
        scalar = [f"v_{step}_f16" for step in steps]
        packed = sorted(2 * scalar) if architecture == "gfx803" else [f"v_pk_{step}_f16" for step in steps]
        assert sorted(code[f"{operation}_half"]) == scalar
        assert sorted(code[f"{operation}_half2"]) == packed
    assert "v_mul_f16" in code["times_zero_half"] and code["add_twice_half"].count("v_add_f16") == 2
    assert code["narrowed_fma_half"] == ["v_fma_f32", "v_cvt_f16_f32"]
    assert code["narrowed_product_half"] == ["v_mul_f32", "v_cvt_f16_f32"]
    assert code["round_trip_half"] == ["v_cvt_f16_f32", "v_cvt_f32_f16"]
    # Division refines the reciprocal with two fused steps.
    assert sum("fma" in step for step in code["div_half"]) == 2 and "v_rcp_f16" not in code["div_half"]
    assert not any("fma" in step or "mad" in step or "mac" in step for step in code["mul_add_bfloat162"])
    assert ("v_cvt_pk_bf16_f32" in code["narrow_bfloat162"]) == (architecture == "gfx950")
    listing = next(tmp_path.glob("*.out")).read_text()
    assert set(re.findall(r"denorm_mode_16_64 (\d)", listing)) == {"3"}
