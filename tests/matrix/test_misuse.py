"""Common mistakes give one short error that says what is wrong."""

import re

import pytest
from toolchains import toolchain

MISTAKES = {
    "implicit narrowing": ("hw::half x = 1.0f; (void)x;", r"conver\w+ from .?float|constructor exists to convert"),
    "half with bfloat16": ("h = h + b;", "no common type"),
    "comparing half with bfloat16": ("(void)(h < b);", "no common type"),
    "vectors of two sizes": ("v = v + hw::vec<hw::half, 4>{};", "no common type"),
    "three lanes": ("hw::vec<hw::half, 3> x; (void)x;", "a vec has 2, 4 or 8 lanes"),
    "a mask as a condition": ("if (v < v) return;", "bool"),
    "interop across formats": ("hw::interop_cast<hw::half>(b);", "use convert to change format"),
    "a lane that is not there": ("hw::permute<0, 2>(v);", "index is out of range"),
}


def compile_body(compiler, body, folder):
    source = folder / "mistake.cu"
    source.write_text(
        "#include <halfway/halfway.h>\nnamespace hw = halfway;\n"
        f"void f(hw::half& h, hw::bfloat16 b, hw::half2& v) {{ {body} }}\n"
    )
    mode = ["-ptx", "-o", folder / "out"] if compiler.is_cuda else ["-fsyntax-only"]
    return compiler(*mode, *compiler.source(source), check=False)


@pytest.mark.parametrize("name", ["gcc-12", "clang-19", "cuda-13.0"])
def test_mistakes(name, tmp_path):
    compiler = toolchain(name)
    assert compile_body(compiler, "h = h + hw::half(b); v = v + h;", tmp_path).returncode == 0
    for mistake, (body, cause) in MISTAKES.items():
        output = compile_body(compiler, body, tmp_path).stdout
        errors = re.findall(r"error: .*", output)
        assert len(errors) == 1 and re.search(cause, errors[0]), f"{mistake}:\n{output[:3000]}"
        assert len(output.splitlines()) <= 25, f"{mistake}:\n{output[:3000]}"
