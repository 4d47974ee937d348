"""A CuPy RawKernel that uses halfway, which NVRTC compiles at run time. Needs a GPU."""

import pytest

cupy = pytest.importorskip("cupy")
halfway = pytest.importorskip("halfway", reason="install halfway's headers: pip install .")
pytestmark = pytest.mark.skipif(not cupy.is_available(), reason="there is no GPU")

SOURCE = """
#include <halfway/halfway.h>

extern "C" __global__ void ratio(const halfway::half2* a, const halfway::half2* b, halfway::half2* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = sqrt(abs(a[i] * b[i] + 1)) / b[i];
}
"""


def test_matches_numpy_bit_for_bit():
    import numpy as np

    kernel = cupy.RawKernel(SOURCE, "ratio", options=("-std=c++17", f"-I{halfway.get_include()}"))
    a, b = np.random.default_rng(0).normal(size=(2, 1 << 16)).astype(np.float16)
    out = cupy.empty(a.size, np.float16)
    kernel((a.size // 2 // 256,), (256,), (cupy.asarray(a), cupy.asarray(b), out))
    with np.errstate(over="ignore", divide="ignore"):
        np.testing.assert_array_equal(out.get(), np.sqrt(np.abs(a * b + np.float16(1))) / b)
