"""The core compiles under NVRTC and hipRTC with no header but halfway's."""

import ctypes
import os
import sys

import pytest
from toolchains import HOME, INCLUDE, SOURCES, run, toolchain

LIBRARIES = {
    "cuda-11.8": ("usr/lib/x86_64-linux-gnu/libnvrtc.so.11.2", "sm_52"),
    "cuda-12.9": ("lib/libnvrtc.so.12", "sm_61"),
    "cuda-13.2": ("lib/libnvrtc.so.13", "sm_90"),
}


def compile_in_child(library, prefix, *options):
    """In a process of its own, because the libraries find their parts by the loader's path."""
    environment = {**os.environ, "LD_LIBRARY_PATH": str(library.parent), "ROCM_PATH": str(library.parents[1])}
    run(sys.executable, __file__, library, prefix, "-std=c++17", f"-I{INCLUDE}", *options, env=environment)


@pytest.mark.parametrize("name", LIBRARIES)
def test_nvrtc(name):
    library, architecture = LIBRARIES[name]
    compile_in_child(toolchain(name).prefix / library, "nvrtc", f"-arch={architecture}")


def test_hiprtc():
    compile_in_child(HOME / "hip-runtime/lib/libhiprtc.so", "hiprtc", "--offload-arch=gfx90a")


def compile_everything(path, prefix, *options):
    library, program, size = ctypes.CDLL(path), ctypes.c_void_p(), ctypes.c_size_t()
    source = (SOURCES / "everything.cu").read_bytes()
    assert library[prefix + "CreateProgram"](ctypes.byref(program), source, b"everything.cu", 0, None, None) == 0
    words = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
    status = library[prefix + "CompileProgram"](program, len(options), words)
    library[prefix + "GetProgramLogSize"](program, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value + 1)
    library[prefix + "GetProgramLog"](program, log)
    assert status == 0 and b"): warning" not in log.value and b"warning generated" not in log.value, log.value.decode()[
        :4000
    ]


if __name__ == "__main__":
    compile_everything(*sys.argv[1:])
