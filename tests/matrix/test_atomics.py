"""The atomics, wide accesses and warp operations: their instructions, their misuse, and the host's sanitizers."""

import re

import pytest
from toolchains import ROOT, SOURCES, run, toolchain

SOURCE = SOURCES / "atomics.cu"
FORMATS = [("half", "f16"), ("bfloat16", "bf16")]
AMD_SWAP = r"cmpswap|cmpst"


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    """Compiles the kernels without a warning, once for each toolchain, target and set of flags."""
    compiled = {}

    def get(name, architecture, *flags):
        key = (name, architecture, *flags)
        if key not in compiled:
            compiler, folder = toolchain(name), tmp_path_factory.mktemp("atomics")
            compiled[key] = compiler.assembly(SOURCE, architecture, folder, *compiler.warnings, *flags)
        return compiled[key]

    return get


def count(instructions, pattern):
    return sum(1 for instruction in instructions if re.search(pattern, instruction))


@pytest.mark.parametrize(
    "target",
    [
        "cuda-11.8 sm_90",
        "cuda-12.0 sm_52",
        "cuda-12.9 sm_61",
        "cuda-12.9 sm_70",
        "cuda-13.2 sm_75",
        "cuda-13.2 sm_120",
        "rocm-5.2 gfx803",
        "rocm-5.2 gfx1030",
        "rocm-5.7 gfx908",
        "rocm-6.4 gfx942",
        "rocm-7.2 gfx1100",
    ],
)
def test_every_target_adds_in_global_and_shared_memory(kernels, target):
    for kernel, instructions in kernels(*target.split()).items():
        if kernel.startswith("add_"):
            assert count(instructions, r"ATOM|RED[G.]|atomic|ds_cmpst|ds_pk_add"), kernel
            assert not count(instructions, r"\bSTL\b|scratch_|buffer_store"), kernel


@pytest.mark.parametrize(
    "name, flags",
    [
        ("cuda-11.8", "-arch=sm_35 -cubin"),  # which no disassembler here reads
        ("rocm-7.2", "--offload-arch=gfx942 --cuda-device-only -S -O0"),
    ],
)
def test_kepler_and_unoptimised_builds_compile(name, flags, tmp_path):
    compiler = toolchain(name)
    compiler(*compiler.warnings, *flags.split(), *compiler.source(SOURCE), "-o", tmp_path / "out")
    assert b"add_shared_pair_bfloat16" in (tmp_path / "out").read_bytes()


@pytest.mark.parametrize("name, architecture", [("cuda-13.0", "sm_90"), ("rocm-7.2", "gfx942")])
def test_portable_code_adds_by_swapping(kernels, name, architecture):
    for kernel, instructions in kernels(name, architecture, "-DHALFWAY_PORTABLE").items():
        if kernel.startswith("add_"):
            assert count(instructions, rf"\.CAS|{AMD_SWAP}"), kernel
            assert not count(instructions, r"ADD\.B?F16|pk_add|SHFL|bpermute"), kernel


@pytest.mark.parametrize("kind, suffix", FORMATS)
def test_hopper_adds_pairs_and_vectors_in_one_instruction(kernels, kind, suffix):
    code, add = kernels("cuda-13.0", "sm_90"), rf"\.ADD\.{suffix.upper()}"
    for kernel, instruction in [("add_pair", "x2.RN.STRONG.GPU"), ("add_system", "x2.*SYS"), ("add_wide", "x8")]:
        assert count(code[f"{kernel}_{kind}"], f"REDG.E{add}{instruction}") == 1
        assert not count(code[f"{kernel}_{kind}"], r"ATOM|SHFL|VOTE|QSPC")
    assert count(code[f"add_{kind}"], f"ATOMG.E{add}x2") == 1
    assert count(code[f"add_at_{kind}"], f"REDG.E{add}x2") == 2


def test_hopper_has_its_own_instructions_for_the_rest(kernels):
    code = kernels("cuda-13.0", "sm_90")
    expected = {
        "add_block": [r"REDG.*STRONG\.SM"],
        "exchange": [r"ATOMG\.E\.EXCH"],
        "copy": [r"LDG\.E\.128 ", r"STG\.E\.128 "],
        "copy_read_only": [r"LDG\.E\.128\.CONSTANT", r"STG\.E\.128\.STRONG"],
        "copy_read_once": [r"LDG\.E\.NA\.128\.CONSTANT"],
        "copy_streaming": [r"LDG\.E\.EF\.128", r"STG\.E\.EF\.128"],
        "shuffle_pair": ["SHFL"],
        "warp_max": [r"REDUX\.MAX"],
    }
    for kernel, patterns in expected.items():
        assert [count(code[kernel], pattern) for pattern in patterns] == [1] * len(patterns), kernel
    assert count(code["warp_sum"], "SHFL") == count(code["warp_sum"], "FADD") == 5
    assert count(code["dot_half"], "FFMA") == count(code["dot_bfloat16"], "FFMA") == 8


def test_fast_math_flushes_no_sum(kernels):
    code = kernels("cuda-13.0", "sm_90", "--use_fast_math")
    for kernel in ["dot_bfloat16", "warp_sum", "block_sum", "add_at_bfloat16"]:
        assert count(code[kernel], "FADD|FFMA")
        assert not count(code[kernel], r"(FADD|FFMA)\.FTZ"), kernel


@pytest.mark.parametrize("kind, suffix", FORMATS)
@pytest.mark.parametrize("target", ["rocm-6.4 gfx942", "rocm-7.2 gfx942", "rocm-7.2 gfx950", "rocm-7.2 gfx1201"])
def test_amd_uses_the_packed_add_short_of_system_scope(kernels, target, kind, suffix):
    code, add = kernels(*target.split()), f"atomic_pk_add_{suffix}"
    assert count(code[f"add_pair_{kind}"], add + (".*SCOPE_DEV" if "gfx12" in target else "")) == 1
    assert count(code[f"add_shared_pair_{kind}"], f"(ds|flat_atomic)_pk_add_{suffix}") == 1
    assert count(code[f"add_{kind}"], add) == 1
    assert count(code[f"add_at_{kind}"], add) == 2
    for kernel in ["add_pair", "add_shared_pair", "add_wide"]:
        assert not count(code[f"{kernel}_{kind}"], AMD_SWAP)
    assert count(code[f"add_system_{kind}"], rf"({AMD_SWAP}).*(sc1|SCOPE_SYS)")
    assert not count(code[f"add_system_{kind}"], add)


@pytest.mark.parametrize("target", ["rocm-5.7 gfx908", "rocm-7.2 gfx90a", "rocm-6.4 gfx1201"])
def test_amd_swaps_where_the_packed_add_could_be_lost(kernels, target):
    for kernel, instructions in kernels(*target.split(), "-munsafe-fp-atomics").items():
        if kernel.startswith("add_"):
            assert count(instructions, AMD_SWAP), kernel
            assert not count(instructions, "(atomic|ds)_pk_add"), kernel


@pytest.mark.parametrize(
    "target, lanes",
    [("rocm-5.2 gfx803", 64), ("rocm-7.2 gfx942", 64), ("rocm-5.2 gfx1030", 32), ("rocm-7.2 gfx1100", 32)],
)
def test_amd_reduces_and_moves_data_with_the_right_instructions(kernels, target, lanes):
    code = kernels(*target.split())
    steps = [r"quad_perm:\[1,0,3,2\]", r"quad_perm:\[2,3,0,1\]", "row_half_mirror", "row_mirror", r"SWAP,16"]
    for kernel in ["warp_sum", "warp_max"]:
        assert [count(code[kernel], step) for step in steps] == [1] * 5
        assert count(code[kernel], "ds_bpermute") == (1 if lanes == 64 else 0)
    assert count(code["block_sum"], "s_barrier") == 2
    assert count(code["shuffle_pair"], "ds_bpermute") == 1
    assert count(code["exchange"], "atomic_swap") == 1
    assert count(code["copy"], "(load|store)_(dwordx4|b128) v") == 2
    assert count(code["copy_streaming"], r"(dwordx4|b128) .*\b(slc|nt)\b") == 2
    assert not count(code["dot_half"], "v_dot2")  # it rounds differently


@pytest.mark.parametrize("sanitizer", ["thread", "address,undefined"])
def test_host_threads_under_a_sanitizer(sanitizer, tmp_path):
    sources = ["check/atomic.cpp", "device/cpu_for_each.cpp", "registry/registry.cpp"]
    files = [SOURCES / "atomics_on_threads.cpp", *(ROOT / "src" / source for source in sources)]
    flags = [f"-fsanitize={sanitizer}", "-fno-sanitize-recover=all", f"-I{ROOT / 'src'}", "-pthread"]
    toolchain("gcc-12")(*flags, *files, "-o", tmp_path / "checks")
    assert "atomic neighbours half: ok" in run(tmp_path / "checks").stdout


@pytest.mark.parametrize(
    "statement, message",
    [
        ("float x; atomic_add(&x, 1);", "an atomic takes a pointer to half"),
        ("const half x{}; atomic_add(&x, 1);", "neither const nor volatile"),
        ("half2 x[2]; atomic_add_at(x, 2, 0, x[1]);", "takes an array of half or bfloat16"),
        ("half x[2]; atomic_add_at(x, 2, x[1], 0);", "a size and an index are integers"),
        ("vec<half, 8> x; atomic_compare_exchange(&x, x, x);", "at most four lanes"),
        ("half x; store<cache::read_only>(&x, 1);", "this cache hint is for loads only"),
        ("dot(1.0f, 2.0f);", "dot takes half, bfloat16 or vectors"),
    ],
)
def test_misuse_is_a_readable_error(statement, message, tmp_path):
    includes = "".join(f"#include <halfway/{header}.h>\n" for header in ["atomic", "dot", "memory"])
    (tmp_path / "misuse.cpp").write_text(f"{includes}namespace halfway {{ void f() {{ {statement} }} }}\n")
    output = toolchain("gcc-12")("-fsyntax-only", tmp_path / "misuse.cpp", check=False).stdout
    assert message in next(line for line in output.splitlines() if "error" in line)
