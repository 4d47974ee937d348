"""The docs' examples compile, their links lead somewhere, and their generated table is current."""

import re
import sys

import pytest
from toolchains import INCLUDE, ROOT, run, toolchain

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.name}-{number}": example
    for page in PAGES
    for number, example in enumerate(re.findall(r"^```(cpp|cuda)\n(.*?)^```", page.read_text(), re.M | re.S), 1)
}


@pytest.mark.parametrize(("language", "code"), EXAMPLES.values(), ids=EXAMPLES.keys())
def test_example_compiles(language, code, tmp_path):
    source = tmp_path / "example.cu"
    source.write_text(code)
    compat = [f"-I{INCLUDE}/halfway/compat/shim"] if "<cuda_" in code else []
    if language == "cpp":
        toolchain("gcc-12")(*compat, "-Wall", "-Werror", "-fsyntax-only", "-x", "c++", source)
        return
    toolchain("cuda-12.9")(*compat, "-arch=sm_52", "-ptx", source, "-o", tmp_path / "out")
    if not re.search(r"\bcuda[A-Z]", code):
        hip = ["--offload-arch=gfx90a", "--cuda-device-only", "-fsyntax-only", "-include", "hip/hip_runtime.h"]
        toolchain("rocm-5.7")(*compat, *hip, "-x", "hip", source)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    assert [link for link in re.findall(r"\]\(([^)#:]+)[)#]", prose) if not (page.parent / link).exists()] == []


def test_the_table_of_targets_is_current():
    table = run(sys.executable, ROOT / "tools/support_table.py").stdout
    assert "| sm_90 and up |" in table and table in (ROOT / "docs/targets.md").read_text()
