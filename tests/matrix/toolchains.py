"""The compilers that tools/install-toolchains sets up, and how to call them."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"
SOURCES = Path(__file__).with_name("sources")
HOME = Path(os.environ.get("HALFWAY_TOOLCHAINS", Path.home() / ".cache/halfway/toolchains"))

CUDA = ["cuda-11.8", "cuda-12.0", "cuda-12.9", "cuda-13.0", "cuda-13.2"]
ROCM = ["rocm-5.2", "rocm-5.7", "rocm-6.4", "rocm-7.2"]
# These come from Debian suites that move, so one that is gone is skipped by name; any other fails.
MOVING = {"rocm-6.4", "rocm-7.2"}

WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wpedantic", "-Werror"]
PYTORCH_CUDA_FLAGS = [
    "-D__CUDA_NO_HALF_OPERATORS__",
    "-D__CUDA_NO_HALF_CONVERSIONS__",
    "-D__CUDA_NO_BFLOAT16_CONVERSIONS__",
    "-D__CUDA_NO_HALF2_OPERATORS__",
    "--expt-relaxed-constexpr",
]
PYTORCH_HIP_FLAGS = ["-D__HIP_NO_HALF_OPERATORS__=1", "-D__HIP_NO_HALF_CONVERSIONS__=1"]

_HOST_COMPILERS = {
    "gcc-12": "g++-12",
    "gcc-16": HOME / "gcc-16/bin/x86_64-conda-linux-gnu-g++",
    "clang-19": "clang++-19",
    "clang-22": "clang++-22",
    "aarch64": "aarch64-linux-gnu-g++",
    "mingw": "x86_64-w64-mingw32-g++-posix",
}


def run(*command, check=True, **options):
    """Runs a command and returns it finished, with stderr merged into stdout."""
    words = [str(word) for word in command]
    done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options)
    assert not check or done.returncode == 0, f"{' '.join(words)}\n{done.stdout[-6000:]}"
    return done


@dataclass(frozen=True)
class Toolchain:
    name: str
    compiler: Path

    @property
    def prefix(self):
        return HOME / self.name

    @property
    def is_cuda(self):
        return self.name in CUDA

    @property
    def is_rocm(self):
        return self.name in ROCM

    @property
    def warnings(self):
        if self.is_cuda:  # -Wpedantic objects to the line markers in nvcc's own output
            return ["-Werror=all-warnings", "-Xcompiler=-Wall,-Wextra,-Wconversion,-Werror"]
        return WARNINGS

    @property
    def pytorch_flags(self):
        return PYTORCH_CUDA_FLAGS if self.is_cuda else PYTORCH_HIP_FLAGS

    def target(self, *architectures):
        """The flags for architectures such as sm_90 or gfx90a."""
        if self.is_cuda:
            return [f"-gencode=arch=compute_{name[3:]},code={name}" for name in architectures]
        return [f"--offload-arch={name}" for name in architectures]

    def source(self, path):
        """Names a source file, whatever its extension, as one in this toolchain's language."""
        return ["-x", "cu" if self.is_cuda else "hip" if self.is_rocm else "c++", path]

    def __call__(self, *arguments, check=True, std=17):
        """Runs the compiler with halfway on its include path."""
        quiet = ["-Wno-deprecated-gpu-targets"] if self.is_cuda else []
        return run(self.compiler, f"-std=c++{std}", f"-I{INCLUDE}", *quiet, *arguments, check=check)

    def assembly(self, source, architecture, folder, *flags):
        """Compiles device code, and returns each function's instructions: SASS for CUDA, the ISA for ROCm."""
        output = Path(folder) / f"{Path(source).stem}-{self.name}-{architecture}.out"
        common = ["-O3", *flags, *self.source(source), "-o", output]
        if self.is_rocm:
            self(*self.target(architecture), "--cuda-device-only", "-S", *common)
            return _functions(output.read_text(), r"^(\w+):\s*; @", r"^\t([a-z]\w*_\w+[^;]*)")
        self(f"-arch={architecture}", "-cubin", *common)
        tools = toolchain("cuda-13.2" if self.name.startswith("cuda-13") else "cuda-12.9").prefix / "bin"
        listing = run(tools / "cuobjdump", "-sass", output, env={**os.environ, "PATH": str(tools)}).stdout
        return _functions(listing, r"Function : (\w+)", r"^\s+/\*[0-9a-f]{4,}\*/\s+(?:\{\s+)?(?!NOP|\s)([^;/]+)")


def _functions(listing, heading, instruction):
    functions, current = {}, []
    for line in listing.splitlines():
        if match := re.search(heading, line):
            current = functions.setdefault(match[1], [])
        elif match := re.search(instruction, line):
            current.append(match[1].strip())
    return functions


def toolchain(name):
    """One of CUDA, ROCM, gcc-12, gcc-16, clang-19, clang-22, aarch64 or mingw."""
    wanted = _HOST_COMPILERS.get(name) or HOME / name / "bin" / ("nvcc" if name in CUDA else "hipcxx")
    if found := shutil.which(wanted):
        return Toolchain(name, Path(found))
    if name in MOVING:
        pytest.skip(f"{name} is missing: its Debian suite has moved on")
    pytest.fail(f"{name} is missing: run tools/install-toolchains")


def sweep_sources():
    """The checks of what one thread does alone, which need neither the kernels nor a real device."""
    sources = sorted((ROOT / "src/check").glob("*.cpp"))
    return [path for path in sources if re.search(r"\badd_(sweep|lanewise)<", path.read_text())]
