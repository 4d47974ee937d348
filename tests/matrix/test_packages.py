"""Each way to get halfway works from outside the checkout."""

import os
import shutil
import sys
import zipfile

import pytest
from toolchains import HOME, ROOT, SOURCES, run, toolchain

CMAKES = {"cmake-3.25": "cmake", "cmake-4": HOME / "cmake-4/bin/cmake"}
CONSUMER = SOURCES / "consumer"
ANSWER = "0.299805\n"
each_cmake = pytest.mark.parametrize("cmake", CMAKES.values(), ids=CMAKES.keys())


def build_consumer(cmake, folder, *options):
    run(cmake, "-S", CONSUMER, "-B", folder, "-G", "Ninja", *options)
    run(cmake, "--build", folder)
    assert run(folder / "consumer").stdout == ANSWER
    assert [path.name for path in folder.rglob("*.o")] == ["main.cpp.o"]


def compile_consumer(folder, *flags):
    run("g++", "-std=c++17", *flags, CONSUMER / "main.cpp", "-o", folder / "consumer")
    assert run(folder / "consumer").stdout == ANSWER


@pytest.fixture
def copy(tmp_path):
    """The checkout's files, as a repository of their own."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).stdout.splitlines():
        (tmp_path / "copy" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "copy" / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in ["init", "-b", "main"], ["add", "."], [*identity, "commit", "-m", "Copy"]:
        run("git", *command, cwd=tmp_path / "copy")
    return tmp_path / "copy"


def install_and_move(cmake, copy, folder):
    run(cmake, "-S", copy, "-B", folder / "build", "-DHALFWAY_BUILD_PROGRAM=OFF", "-DHALFWAY_BUILD_KERNELS=OFF")
    run(cmake, "--install", folder / "build", "--prefix", folder / "first")
    shutil.rmtree(copy)
    return (folder / "first").rename(folder / "moved")


@each_cmake
def test_add_subdirectory(cmake, copy, tmp_path):
    build_consumer(cmake, tmp_path / "consumer", "-DWAY=subdirectory", f"-DFROM={copy}")


@each_cmake
def test_fetch_content(cmake, copy, tmp_path):
    build_consumer(cmake, tmp_path / "consumer", "-DWAY=fetch", f"-DFROM={copy.as_uri()}")


@each_cmake
def test_find_package_from_a_moved_prefix(cmake, copy, tmp_path):
    prefix = f"-DCMAKE_PREFIX_PATH={install_and_move(cmake, copy, tmp_path)}"
    build_consumer(cmake, tmp_path / "consumer", prefix, "-DWANTED=0.1;COMPONENTS;halfway;compat")
    for wanted, cause in ("9.0", "compatible"), ("COMPONENTS;kernels", "HALFWAY_BUILD_KERNELS"):
        refusal = run(cmake, tmp_path / "consumer", f"-DWANTED={wanted}", check=False)
        assert refusal.returncode != 0 and cause in refusal.stdout


def test_pkg_config(copy, tmp_path):
    environment = {**os.environ, "PKG_CONFIG_PATH": str(install_and_move("cmake", copy, tmp_path) / "share/pkgconfig")}
    compile_consumer(tmp_path, *run("pkg-config", "--cflags", "halfway", env=environment).stdout.split())
    compat = run("pkg-config", "--cflags", "halfway-compat", env=environment).stdout.split()
    compile_consumer(tmp_path, *compat, "-include", "cuda_fp16.h")


def test_wheel(copy, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-build-isolation", "--no-deps", "-w", tmp_path, copy)
    (wheel,) = tmp_path.glob("halfway-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if name.endswith((".cpp", ".cu", ".a", ".so"))]
    shutil.rmtree(copy)
    run(sys.executable, "-m", "pip", "install", "--no-index", "--target", tmp_path / "site", wheel)
    script = "import halfway as h; print(h.get_include(), h.get_compat_include(), h.get_cmake_dir())"
    include, compat, package = run(sys.executable, "-c", script, cwd=tmp_path / "site").stdout.split()
    compile_consumer(tmp_path, f"-I{compat}", f"-I{include}", "-include", "cuda_fp16.h")
    build_consumer("cmake", tmp_path / "from-cmake", f"-Dhalfway_DIR={package}")


def test_single_header(tmp_path):
    (tmp_path / "halfway").mkdir()
    run(sys.executable, ROOT / "tools/single_header.py", tmp_path / "halfway/halfway.h")
    compile_consumer(tmp_path, f"-I{tmp_path}", "-mf16c")
    for name, architecture in ("cuda-13.2", "sm_90"), ("rocm-7.2", "gfx942"):
        gpu = toolchain(name)
        source = gpu.source(SOURCES / "everything.cu")
        run(gpu.compiler, "-std=c++17", f"-I{tmp_path}", *gpu.target(architecture), "-O1", "-c", *source, cwd=tmp_path)


def test_a_missing_back_end_is_an_error_at_configure_time(tmp_path):
    refusal = run(
        "cmake",
        "-S",
        ROOT,
        "-B",
        tmp_path,
        "-DHALFWAY_HIP=ON",
        "-DHALFWAY_CUDA=OFF",
        "-DCMAKE_HIP_COMPILER=NOTFOUND",
        check=False,
    )
    assert refusal.returncode != 0 and "no working HIP compiler" in refusal.stdout


def test_gdb_prints_numbers(tmp_path):
    (tmp_path / "values.cpp").write_text(
        "#include <halfway/halfway.h>\nnamespace hw = halfway;\n"
        "hw::half h{1.5f}; hw::bfloat162 v{-2.5f, 3.0f}; hw::vec<hw::half, 8> w{0, 1, 2, 3, 4, 5, 6, 7};\n"
        "hw::mask<2> m{false, true};\nint main() {}\n"
    )
    toolchain("gcc-12")("-g", tmp_path / "values.cpp", "-o", tmp_path / "values")
    prints = [word for name in "hvwm" for word in ("-ex", f"output {name}")]
    shown = run("gdb", "-batch", "-x", ROOT / "tools/halfway_gdb.py", *prints, tmp_path / "values").stdout
    assert shown == "1.5{-2.5, 3}{0, 1, 2, 3, 4, 5, 6, 7}{false, true}"
