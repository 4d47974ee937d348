"""What the tests of the drop-in header share."""

import pytest
from toolchains import HOME, INCLUDE, ROOT, toolchain

COMPAT = ROOT / "tests/compat"
SHIM = [f"-I{INCLUDE}/halfway/compat/shim"]
FORCED = ["-include", "halfway/compat.h"]

# Where the most is missing.
OLDEST = {
    "cuda-11.8": "sm_35",
    "cuda-12.0": "sm_50",
    "cuda-12.9": "sm_52",
    "cuda-13.0": "sm_75",
    "cuda-13.2": "sm_75",
    "rocm-5.2": "gfx803",
    "rocm-5.7": "gfx90a",
    "rocm-6.4": "gfx1100",
    "rocm-7.2": "gfx950",
}


def torch_flags(compiler):
    folder = HOME / "torch/include"
    if not folder.is_dir():
        pytest.fail("PyTorch's headers are missing: run tests/compat/install-torch-headers")
    return ["-isystem", folder, *(["-DUSE_ROCM"] if compiler.is_rocm else ["--expt-relaxed-constexpr"])]


def vendor_headers(compiler):
    """The flags that stand for a file's own includes."""
    if compiler.is_cuda:
        return ["-include", "cuda_fp16.h", "-include", "cuda_bf16.h"]
    bfloat16 = [] if compiler.name == "rocm-5.2" else ["-include", "hip/hip_bf16.h"]
    return ["-include", "hip/hip_runtime.h", "-include", "hip/hip_fp16.h", *bfloat16]


def compile_for_device(compiler, source, *flags, architecture=None, check=True):
    """Compiles the device side as far as shows an error; under CUDA the output is the PTX."""
    architecture = architecture or OLDEST[compiler.name]
    if compiler.is_cuda:
        mode = [f"-arch={architecture}", "-ptx", "-o", "/dev/stdout"]
    else:
        mode = [*compiler.target(architecture), "--cuda-device-only", "-fsyntax-only"]
    return compiler(*flags, *mode, *compiler.source(source), check=check)


def headers_under_newest_clang(name):
    """The flags that put an older ROCm's headers under the compiler whose device code can run as x86 code."""
    if name == "rocm-7.2":
        return []
    builtins_since_removed = ["-D__AMDGCN_WAVEFRONT_SIZE=64"]
    if name == "rocm-5.2":  # in the bodies of hrcp and h2rcp, which the drop-in header replaces
        builtins_since_removed += ["-D__llvm_amdgcn_rcp_f16=", "-D__llvm_amdgcn_rcp_2f16="]
    return [f"-I{toolchain(name).prefix}/include", *builtins_since_removed]
