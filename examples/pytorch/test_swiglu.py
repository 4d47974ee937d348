"""Builds swiglu.cu as a PyTorch extension, with default flags, and compares it with PyTorch. Needs a GPU."""

from pathlib import Path

import pytest

torch = pytest.importorskip("torch")
halfway = pytest.importorskip("halfway", reason="install halfway's headers: pip install .")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.fixture(scope="module")
def swiglu():
    from torch.utils.cpp_extension import load

    source = str(Path(__file__).with_name("swiglu.cu"))
    load("halfway_example", [source], extra_include_paths=[halfway.get_include()], is_python_module=False)
    return torch.ops.halfway_example.swiglu


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_matches_pytorch(swiglu, dtype):
    torch.manual_seed(0)
    gate, up = (3 * torch.randn(2, 1001, 513, device="cuda")).to(dtype).transpose(1, 2)
    ours, theirs = swiglu(gate, up), torch.nn.functional.silu(gate) * up
    # PyTorch's silu goes through float, so a few inputs round the other way.
    info = torch.finfo(dtype)
    torch.testing.assert_close(ours, theirs, rtol=2 * info.eps, atol=info.tiny * info.eps * 16)
    assert (ours == theirs).float().mean() > 0.999
    assert swiglu(gate[:0], up[:0]).shape == (0, 1001)


def test_refuses_floats(swiglu):
    with pytest.raises(RuntimeError, match="half or bfloat16"):
        swiglu(*torch.ones(2, 4, device="cuda"))
