"""Files from different compilers and flags share the types, and never one another's code."""

import pytest
from toolchains import CUDA, ROCM, SOURCES, run, toolchain

LINK = SOURCES / "link"


@pytest.mark.parametrize("relocatable", [False, True], ids=["whole", "relocatable"])
@pytest.mark.parametrize("pytorch", [False, True], ids=["plain", "pytorch"])
@pytest.mark.parametrize("name", CUDA + ROCM)
def test_two_device_files_and_a_gcc_file_link(name, pytorch, relocatable, tmp_path):
    compiler = toolchain(name)
    flags = compiler.target("gfx90a" if compiler.is_rocm else "sm_75" if name.startswith("cuda-13") else "sm_52")
    if relocatable:
        flags += ["-DRELOCATABLE", "-rdc=true" if compiler.is_cuda else "-fgpu-rdc"]
    objects = [tmp_path / f"{stem}.o" for stem in ("first", "second", "main")]
    for path in objects[:2]:
        source = compiler.source(LINK / f"{path.stem}.cu")
        compiler(*flags, *(compiler.pytorch_flags if pytorch else []), "-O1", "-c", *source, "-o", path)
    toolchain("gcc-12")("-c", LINK / "main.cpp", "-o", objects[2])
    compiler(*flags, *(["--hip-link", "-lamdhip64"] if compiler.is_rocm else []), *objects, "-o", tmp_path / "program")
    if compiler.is_cuda:  # not every ROCm's runtime starts here
        run(tmp_path / "program")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("name", ["gcc-12", "clang-19"])
def test_targets_share_no_function(name, level, tmp_path):
    compiler, seen = toolchain(name), set()
    for flag in "-march=x86-64", "-march=x86-64-v3", "-DHALFWAY_PORTABLE":
        compiler(level, flag, "-c", *compiler.source(SOURCES / "everything.cu"), "-o", tmp_path / "out.o")
        symbols = [line.split()[:2] for line in run("nm", "-P", tmp_path / "out.o").stdout.splitlines()]
        assert ["everything", "T"] in symbols
        shared = {
            symbol for symbol, kind in symbols if kind == "W" and symbol.startswith(("_ZN7halfway", "_ZNK7halfway"))
        }
        assert not shared & seen
        seen |= shared
