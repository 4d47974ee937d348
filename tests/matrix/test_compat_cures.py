"""Programs that fail with the vendor's headers alone and work with the drop-in header."""

import amd_as_x86
import pytest
from compat_support import (
    COMPAT,
    FORCED,
    SHIM,
    compile_for_device,
    headers_under_newest_clang,
    torch_flags,
    vendor_headers,
)
from toolchains import PYTORCH_CUDA_FLAGS, ROOT, run, toolchain

CURED = COMPAT / "cured"
NO_ATOMIC_ADD = 'no instance of overloaded function "atomicAdd" matches the argument list'
# For a program that is to get as far as another error.
TYPE_NAMES = ["-D__nv_bfloat16=__hip_bfloat16", "-D__nv_bfloat162=__hip_bfloat162"]

# The program, where it fails, with which flags, and the message that docs/errors.md must list.
ERRORS = [
    ("packed_fma", "cuda-12.9", "sm_52", [], 'identifier "__hfma2" is undefined'),
    ("half_math", "cuda-12.9", "sm_52", [], 'no suitable user-defined conversion from "half"'),
    (
        "bfloat16_fma",
        "cuda-13.0",
        "sm_75",
        [],
        'no suitable user-defined conversion from "__nv_bfloat162" to "__half2" exists',
    ),
    ("bfloat16_lanes", "cuda-12.0", "sm_75", [], 'identifier "__bfloat1622float2" is undefined'),
    (
        "half_operators",
        "cuda-12.0",
        "sm_52",
        [],
        'more than one conversion function from "half" to a built-in type applies',
    ),
    ("atomic_add_half", "cuda-12.9", "sm_61", [], NO_ATOMIC_ADD),
    ("atomic_add_bfloat16", "cuda-12.0", "sm_75", [], NO_ATOMIC_ADD),
    ("atomic_add_wrapper", "cuda-12.9", "sm_61", PYTORCH_CUDA_FLAGS, NO_ATOMIC_ADD),
    ("atomic_add_torch", "cuda-12.9", "sm_61", PYTORCH_CUDA_FLAGS, NO_ATOMIC_ADD),
    ("atomic_add_torch_bfloat16", "cuda-13.2", "sm_90", PYTORCH_CUDA_FLAGS, NO_ATOMIC_ADD),
    ("atomic_add_double", "cuda-12.9", "sm_52", [], NO_ATOMIC_ADD),
    ("byte_dot_product", "cuda-12.9", "sm_60", [], 'identifier "__dp4a" is undefined'),
    (
        "add_torch_halves",
        "cuda-13.2",
        "sm_90",
        [],
        'more than one instance of overloaded function "__hadd" matches the argument list',
    ),
    ("atomic_add_half2", "rocm-6.4", "gfx1100", [], "no matching function for call to 'atomicAdd'"),
    ("byte_dot_product", "rocm-7.2", "gfx1100", [], "use of undeclared identifier '__dp4a'"),
    ("bfloat16_names", "rocm-6.4", "gfx90a", [], "unknown type name '__nv_bfloat16'"),
    ("bfloat16_template_argument", "rocm-6.4", "gfx90a", [], "unknown type name '__nv_bfloat16'"),
    ("bfloat16_broadcast", "rocm-7.2", "gfx90a", TYPE_NAMES, "use of undeclared identifier '__float2bfloat162_rn'"),
    ("half_max_and_mask", "rocm-6.4", "gfx1100", [], "use of undeclared identifier '__hgt2_mask'"),
    ("shuffle_mask", "rocm-6.4", "gfx1100", ["-DHIP_ENABLE_WARP_SYNC_BUILTINS"], "The mask must be a 64-bit integer"),
    ("shuffle_mask", "rocm-7.2", "gfx90a", [], "The mask must be a 64-bit integer"),
    ("shuffle_mask", "rocm-5.7", "gfx90a", [], "use of undeclared identifier '__shfl_xor_sync'"),
]


def assert_fails_as_documented(done, message):
    assert done.returncode != 0 and message in done.stdout, done.stdout[-3000:]
    assert message in (ROOT / "docs/errors.md").read_text()


@pytest.mark.parametrize(
    ("program", "name", "architecture", "flags", "message"), ERRORS, ids=[f"{row[0]}-{row[1]}" for row in ERRORS]
)
def test_an_error_goes_away(program, name, architecture, flags, message, tmp_path):
    compiler, source = toolchain(name), CURED / f"{program}.cu"
    flags = [*flags, *torch_flags(compiler)]
    alone = compile_for_device(
        compiler, source, *vendor_headers(compiler), *flags, architecture=architecture, check=False
    )
    assert_fails_as_documented(alone, message)
    compiler(
        *FORCED, *flags, *compiler.target(architecture), "-O1", "-c", *compiler.source(source), "-o", tmp_path / "o"
    )


def test_one_command_builds_for_eight_architectures_under_pytorchs_flags(tmp_path):
    compiler = toolchain("cuda-12.9")
    targets = compiler.target(*(f"sm_{number}" for number in (52, 60, 61, 70, 75, 80, 86, 90)))
    command = [
        "-include",
        "cuda_fp16.h",
        *PYTORCH_CUDA_FLAGS,
        *targets,
        "-c",
        CURED / "packed_fma.cu",
        "-o",
        tmp_path / "o",
    ]
    assert_fails_as_documented(compiler(*command, check=False), 'identifier "__hfma2" is undefined')
    compiler(*SHIM, *command)


@pytest.mark.parametrize(
    ("program", "name", "architecture"),
    [
        ("add_halves", "cuda-12.0", "sm_52"),
        ("add_torch_halves", "cuda-12.0", "sm_52"),
        ("add_torch_bfloat16s", "cuda-13.2", "sm_80"),
    ],
)
def test_hadd_is_no_longer_an_average_of_integers(program, name, architecture):
    compiler = toolchain(name)

    def ptx(*flags):
        return compile_for_device(
            compiler, CURED / f"{program}.cu", *flags, *torch_flags(compiler), architecture=architecture
        ).stdout

    assert "cvt.rzi.s32" in ptx(*vendor_headers(compiler))
    cured = ptx(*FORCED)
    assert "cvt.rzi.s32" not in cured and ("add.rn.f32" in cured or "fma.rn.bf16" in cured)


def test_two_files_with_bfloat16_link_on_rocm_5_7(tmp_path):
    compiler = toolchain("rocm-5.7")

    def link(*flags):
        objects = [tmp_path / "first.o", tmp_path / "second.o"]
        for output in objects:
            options = [*flags, *compiler.target("gfx90a"), "-O1", "-fPIC", f"-DKERNEL={output.stem}"]
            compiler(*options, "-c", *compiler.source(CURED / "bfloat16_two_files.cu"), "-o", output)
        return compiler("-shared", *objects, "-o", tmp_path / "library.so", check=False)

    assert_fails_as_documented(link(*vendor_headers(compiler)), "multiple definition of `__float2bfloat16(float)'")
    assert link(*SHIM, *vendor_headers(compiler)).returncode == 0
    assert link(*FORCED).returncode == 0


def test_coming_after_rocm_5_7s_bfloat16_header_is_an_error_that_names_the_cure():
    compiler = toolchain("rocm-5.7")
    late = compile_for_device(compiler, CURED / "bfloat16_names.cu", *vendor_headers(compiler), *FORCED, check=False)
    assert_fails_as_documented(late, "this ROCm's <hip/hip_bf16.h> was included first")
    assert "Link halfway::compat" in late.stdout


@pytest.mark.parametrize("way", [FORCED, SHIM], ids=["forced", "shim"])
def test_a_host_compiler_reads_hips_bfloat16_header(way):
    compiler = toolchain("gcc-12")
    rocm = [
        "-isystem",
        toolchain("rocm-6.4").prefix / "include",
        "-D__HIP_PLATFORM_AMD__",
        "-include",
        "hip/hip_bf16.h",
    ]
    command = [*rocm, "-fsyntax-only", *compiler.source(CURED / "bfloat16_host_compiler.cu")]
    alone = compiler(*command, check=False)
    assert_fails_as_documented(alone, "amd_warp_functions.h")
    compiler(*way, *command)


@pytest.mark.parametrize("name", ["rocm-6.4", "rocm-7.2"])
def test_hips_wrong_answers_are_put_right(name, tmp_path):
    def answers(*flags):
        program = amd_as_x86.build_program(
            COMPAT / "hip_answers.hip", "gfx942", tmp_path, *flags, *headers_under_newest_clang(name)
        )
        return run(program).stdout.splitlines()

    # The first asks about fma, which ROCm 7.2 leaves to the code generator: AMD's rounds twice, but not x86's.
    skipped = 1 if name == "rocm-7.2" else 0
    assert {line.split()[0] for line in answers()[skipped:]} == {"wrong"}
    assert [line.split()[0] for line in answers(*FORCED)] == ["right"] * 9


@pytest.mark.parametrize(("architecture", "wave"), [("gfx90a", 64), ("gfx1100", 32)])
def test_shuffles_stay_within_32_lanes_unless_the_distance_comes_from_warp_size(architecture, wave, tmp_path):
    program = amd_as_x86.build_program(COMPAT / "hip_shuffles.hip", architecture, tmp_path, *SHIM)
    lines = run(program).stdout.splitlines()
    assert len(lines) == 64
    for thread, line in enumerate(lines):
        lane = thread % wave
        warp, place = lane // 32 * 32, lane % 32
        assert list(map(int, line.split())) == [
            warp + 3,
            warp + 3,
            lane // 8 * 8 + 3,
            lane - 2 if place >= 2 else lane,
            lane + 2 if place < 30 else lane,
            lane ^ 5,
            lane ^ wave // 2,
            lane + wave // 2 if lane < wave // 2 else lane,
        ]


UNCURED = [
    ("cuda-12.9", "sm_90", "__device__ half f(half h) { return h * 2.0f; }", 'more than one operator "*" matches'),
    ("cuda-12.0", "sm_75", "__device__ void f(nv_bfloat16& b) { b = 0; }", 'more than one operator "=" matches'),
    ("cuda-12.9", "sm_61", "__device__ half2 atomicAdd(half2*, half2 h) { return h; }", "has already been defined"),
    (
        "cuda-12.9",
        "sm_52",
        "template <class F> __device__ int f(F); __device__ int g() { return f(__hfma2); }",
        "no instance of function template",
    ),
    ("rocm-5.7", "gfx90a", "void f(float& x, nv_bfloat16 b) { x = b; }", "assigning to 'float' from incompatible type"),
    ("rocm-6.4", "gfx90a", "typedef short2 nv_bfloat162;", "redefinition with different types"),
]


@pytest.mark.parametrize(("name", "architecture", "line", "message"), UNCURED, ids=[row[3] for row in UNCURED])
def test_what_is_not_cured_is_documented(name, architecture, line, message, tmp_path):
    (tmp_path / "line.cu").write_text(line + "\n")
    done = compile_for_device(toolchain(name), tmp_path / "line.cu", *FORCED, architecture=architecture, check=False)
    assert_fails_as_documented(done, message)
