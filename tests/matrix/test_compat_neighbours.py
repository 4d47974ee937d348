"""The drop-in header arrives by each way, and gets along with what a project already has."""

import os

import pytest
from compat_support import COMPAT, FORCED, SHIM, compile_for_device, torch_flags, vendor_headers
from test_run_time_compilers import LIBRARIES
from toolchains import CUDA, ROCM, ROOT, WARNINGS, run, toolchain

NEIGHBOURS = COMPAT / "neighbours"
OLD_AND_NEW = ["cuda-11.8", "cuda-13.2", "rocm-5.2", "rocm-7.2"]

PROGRAMS = {
    "own_fallbacks": ["cuda-11.8", "cuda-12.9", "rocm-5.7", "rocm-7.2"],
    "generic_operator": ["cuda-11.8"],
    "flags_in_the_source": OLD_AND_NEW,
    "newer_toolkit": ["cuda-11.8", "rocm-7.2"],
    "hip_as_cuda": ROCM,
    "own_type_names": ROCM,
    "half_alone": ["cuda-11.8", "cuda-12.9", "rocm-5.7", "rocm-7.2"],
    "bfloat16_times_float": ["cuda-11.8", "cuda-12.0"],
    "wrapper_arguments": OLD_AND_NEW,
    "hip_libraries": ["rocm-6.4", "rocm-7.2"],
    "vendor_spellings": ["cuda-11.8", "cuda-13.2", *ROCM],
}


@pytest.mark.parametrize(("program", "name"), [(program, name) for program in PROGRAMS for name in PROGRAMS[program]])
def test_a_program_compiles_through_the_shim_folder(program, name):
    compiler = toolchain(name)
    compile_for_device(compiler, NEIGHBOURS / f"{program}.cu", *SHIM, *torch_flags(compiler))


def test_a_projects_own_pascal_atomic_add_compiles_after_the_forced_header(tmp_path):
    compiler = toolchain("cuda-12.9")
    (tmp_path / "own.cu").write_text(
        "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700\n"
        "__device__ inline void atomicAdd(half* total, half step) { *total = __hadd(*total, step); }\n"
        "#endif\n"
        "__global__ void add(half* total, half step) { atomicAdd(total, step); }\n"
    )
    assert (
        "atom"
        not in compile_for_device(compiler, tmp_path / "own.cu", *FORCED, architecture="sm_61").stdout.split(".entry")[
            1
        ]
    )
    compiler(*FORCED, *compiler.target("sm_61", "sm_90"), "-c", tmp_path / "own.cu", "-o", tmp_path / "o")


@pytest.mark.parametrize("program", ["own_operators", "wrapper_comparison", "wrapper_arguments"])
@pytest.mark.parametrize(
    ("name", "architecture"), [("cuda-12.0", "sm_52"), ("cuda-12.9", "sm_90"), ("rocm-6.4", "gfx90a")]
)
def test_under_pytorchs_flags(program, name, architecture):
    compiler = toolchain(name)
    flags = [*SHIM, *FORCED, *compiler.pytorch_flags, *torch_flags(compiler)]
    compile_for_device(compiler, NEIGHBOURS / f"{program}.cu", *flags, architecture=architecture)


@pytest.mark.parametrize("name", ["rocm-5.7", "rocm-7.2"])
def test_corrected_operators_leave_wrappers_unambiguous(name):
    compiler = toolchain(name)
    compile_for_device(compiler, NEIGHBOURS / "wrapper_comparison.cu", *SHIM, *torch_flags(compiler))


@pytest.mark.parametrize("name", ["gcc-16", "rocm-5.2"])
def test_the_stand_in_types_convert_as_cudas_do(name):
    compiler, source = toolchain(name), COMPAT / "stand_ins.cu"
    if compiler.is_rocm:
        compile_for_device(compiler, source, *SHIM, *WARNINGS)
    else:
        compiler(*SHIM, *WARNINGS, "-fsyntax-only", *compiler.source(source), std=23)


def test_the_toolkits_libraries():
    compile_for_device(toolchain("cuda-12.9"), NEIGHBOURS / "cuda_libraries.cu", *SHIM, *FORCED, architecture="sm_70")


@pytest.mark.parametrize("name", CUDA + ROCM)
def test_the_header_may_come_before_or_after_the_vendors(name, tmp_path):
    compiler = toolchain(name)
    vendor = "".join(f"#include <{header}>\n" for header in vendor_headers(compiler)[1::2])
    ours = "#include <halfway/compat.h>\n"
    orders = [ours + vendor] if name == "rocm-5.7" else [ours + vendor, vendor + ours]
    for includes in orders:
        programs = "".join(f'#include "{COMPAT}/cured/{program}.cu"\n' for program in ("packed_fma", "bfloat16_fma"))
        (tmp_path / "order.cu").write_text(includes + programs)
        compile_for_device(compiler, tmp_path / "order.cu", *compiler.warnings)


@pytest.mark.parametrize("name", ["cuda-11.8", "rocm-5.7", "rocm-7.2"])
def test_two_files_link_unoptimised_with_relocatable_device_code(name, tmp_path):
    compiler = toolchain(name)
    flags = (
        ["-rdc=true", "-arch=sm_75", "-Xcompiler=-fPIC"]
        if compiler.is_cuda
        else ["-fgpu-rdc", *compiler.target("gfx90a"), "-fPIC"]
    )
    objects = []
    for program in "bfloat16_fma", "atomic_add_bfloat16":
        objects.append(tmp_path / f"{program}.o")
        compiler(*FORCED, *flags, "-c", *compiler.source(COMPAT / f"cured/{program}.cu"), "-o", objects[-1])
    link = ["-dlink"] if compiler.is_cuda else ["--hip-link", "-shared"]
    compiler(*flags, *link, *objects, "-o", tmp_path / "linked")


@pytest.mark.parametrize("architecture", ["sm_52", "sm_90"])
def test_clang_as_a_cuda_compiler(architecture):
    cuda = f"--cuda-path={toolchain('cuda-12.9').prefix}/targets/x86_64-linux"
    flags = [
        cuda,
        "-Wno-unknown-cuda-version",
        f"--cuda-gpu-arch={architecture}",
        "--cuda-device-only",
        "-fsyntax-only",
    ]
    toolchain("clang-22")(*SHIM, *WARNINGS, *flags, "-x", "cuda", COMPAT / "digests.cu")


@pytest.mark.parametrize("name", LIBRARIES)
def test_nvrtc(name, tmp_path):
    prefix = toolchain(name).prefix
    library = prefix / LIBRARIES[name][0]
    headers = f"-I{prefix}/{'usr' if name == 'cuda-11.8' else 'targets/x86_64-linux'}/include"
    toolchain("gcc-12")(headers, COMPAT / "run_time_compile.cpp", library, "-o", tmp_path / "compile")
    programs = ("bfloat16_fma", "bfloat16_lanes", "atomic_add_bfloat16", "half_max_and_mask")
    text = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n" + "".join(
        f'#include "{COMPAT}/cured/{program}.cu"\n' for program in programs
    )
    environment = {**os.environ, "LD_LIBRARY_PATH": str(library.parent)}
    assert run(tmp_path / "compile", text, "-std=c++17", "-arch=sm_75", *SHIM, headers, env=environment).stdout == ""


def test_c_passes_through_and_old_c_plus_plus_is_told(tmp_path):
    (tmp_path / "file").write_text("#include <cuda_fp16.h>\n__half_raw raw;\n")
    flags = [*SHIM, "-isystem", toolchain("cuda-12.9").prefix / "targets/x86_64-linux/include", "-fsyntax-only"]
    run("gcc-12", *flags, "-x", "c", tmp_path / "file")
    assert "needs C++17" in toolchain("gcc-12")(*flags, "-x", "c++", tmp_path / "file", std=14, check=False).stdout


@pytest.mark.parametrize("way", [SHIM, ["-include", "cuda_bf16.h", *FORCED]], ids=["shim", "late"])
def test_one_macro_routes_the_scalar_atomic_add(way, tmp_path):
    compiler = toolchain("cuda-13.2")
    usual = compiler.assembly(COMPAT / "fast_atomics.cu", "sm_90", tmp_path, *way)
    routed = compiler.assembly(COMPAT / "fast_atomics.cu", "sm_90", tmp_path, *way, "-DHALFWAY_COMPAT_FAST_ATOMICS")
    for kind in "half", "bfloat16":
        assert routed[f"add_{kind}"] == routed[f"core_{kind}"] != usual[f"add_{kind}"]


@pytest.mark.parametrize("name", ["cuda-11.8", "rocm-7.2"])
def test_routing_compiles_where_there_is_nothing_to_route(name):
    compiler = toolchain(name)
    compile_for_device(compiler, COMPAT / "fast_atomics.cu", *SHIM, "-DHALFWAY_COMPAT_FAST_ATOMICS")


@pytest.mark.parametrize("installed", [False, True], ids=["subdirectory", "installed"])
def test_linking_the_target_is_enough(installed, tmp_path):
    options = [f"-DFROM={ROOT}", "-DHALFWAY_COMPAT_FAST_ATOMICS=ON"]
    if installed:
        run(
            "cmake",
            "-S",
            ROOT,
            "-B",
            tmp_path / "halfway",
            "-DHALFWAY_BUILD_PROGRAM=OFF",
            "-DHALFWAY_BUILD_KERNELS=OFF",
        )
        run("cmake", "--install", tmp_path / "halfway", "--prefix", tmp_path / "prefix")
        options = [f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix"]
    cuda = [f"-DCMAKE_CUDA_COMPILER={toolchain('cuda-12.9').compiler}", "-DCMAKE_CUDA_ARCHITECTURES=52"]
    run("cmake", "-S", COMPAT / "consumer", "-B", tmp_path / "build", "-G", "Ninja", *cuda, *options)
    commands = run("cmake", "--build", tmp_path / "build", "--verbose", "-j1").stdout
    assert ("-DHALFWAY_COMPAT_FAST_ATOMICS" in commands) != installed
