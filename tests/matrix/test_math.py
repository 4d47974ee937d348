"""What the compilers make of the math functions. test_same_bits.py runs them."""

import re

import pytest
from toolchains import ROOT, SOURCES, run, toolchain

# Instructions for a pair on sm_90, beyond those of a negation.
SASS_BUDGET = {
    "exp_half": 11,
    "exp_bfloat16": 13,
    "log_half": 17,
    "sin_half": 28,
    "silu_half": 22,
    "gelu_half": 29,
    "gelu_bfloat16": 31,
    "fast_silu_half": 12,
}


@pytest.mark.parametrize("flags", [[], ["--use_fast_math"]])
def test_sass_is_short_and_keeps_subnormals(flags, tmp_path):
    code = toolchain("cuda-13.0").assembly(SOURCES / "math.cu", "sm_90", tmp_path, *flags)
    for name, budget in SASS_BUDGET.items():
        assert 3 < len(code[name]) - len(code["neg_half"]) <= budget, code[name]
        assert not [line for line in code[name] if re.search(r"\.FTZ|CALL|\bD(FMA|MUL|ADD)", line)]


@pytest.mark.parametrize(("name", "architecture"), [("rocm-5.2", "gfx90a"), ("rocm-7.2", "gfx1100")])
def test_amd_uses_the_bare_approximations_and_no_double(name, architecture, tmp_path):
    code = toolchain(name).assembly(SOURCES / "math.cu", architecture, tmp_path)
    for kernel, instruction in [
        ("exp", "v_exp_f32"),
        ("log", "v_log_f32"),
        ("gelu", "v_exp_f32"),
        ("silu", "v_rcp_f32"),
    ]:
        for lanes in ("half", "bfloat16"):
            text = "\n".join(code[f"{kernel}_{lanes}"])
            assert text.count(instruction) == 2 and not re.search("_f64|v_div_|v_ldexp", text), text


def test_unqualified_calls_under_clang_cuda():
    cuda = toolchain("cuda-12.9").prefix / "targets/x86_64-linux"
    options = [
        "-x",
        "cuda",
        f"--cuda-path={cuda}",
        "--cuda-gpu-arch=sm_80",
        "--cuda-device-only",
        "-fsyntax-only",
        "-w",
    ]
    toolchain("clang-22")(*options, SOURCES / "math.cu")


def test_fast_math_without_fma(tmp_path):
    """Here clang turns a comparison with a NaN around, which no build in test_same_bits.py shows."""
    names = ("check/math.cpp", "check/sweep.cpp", "registry/registry.cpp", "device/cpu_for_each.cpp")
    sources = [*(ROOT / "src" / name for name in names), SOURCES / "sweep_runner.cpp"]
    toolchain("clang-19")("-O2", "-ffast-math", f"-I{ROOT / 'src'}", "-pthread", *sources, "-o", tmp_path / "runner")
    lines = run(tmp_path / "runner").stdout.splitlines()
    assert len(lines) > 50 and [line for line in lines if ": 0 failures" not in line] == []


def test_the_generator_compiles():
    sources = [ROOT / "tools/math" / name for name in ("main.cpp", "problems.cpp", "search.cpp")]
    toolchain("gcc-12")("-fsyntax-only", *toolchain("gcc-12").warnings, *sources)
