#!/usr/bin/env python3
"""Times halfway::kernels beside PyTorch's fastest way to do each job, on one NVIDIA GPU.

    cmake --build build --target halfway_pytorch_shim
    python3 tools/pytorch/compare.py build/libhalfway_pytorch_shim.so

Both sides replay a CUDA graph of back-to-back calls, so Python's overhead counts for neither.
"""

import argparse
import ctypes
import importlib
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

torch: Any = importlib.import_module("torch")  # it ships no complete type information
functional = torch.nn.functional
Tensor = Any
Call = Callable[[], object]

LARGE = 1 << 28
GROUP = 128


def median_microseconds(call: Call) -> float:
    times: list[float] = []
    for _ in range(7):
        start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        call()  # keeps the GPU busy while the timed call is queued
        start.record()
        call()
        stop.record()
        stop.synchronize()
        times.append(start.elapsed_time(stop) * 1e3)
    return statistics.median(times)


def microseconds(calls: Sequence[Call]) -> float:
    """The median time of one of the calls, which run one after another."""
    calls[0]()
    graph = torch.cuda.CUDAGraph()
    graph.capture_begin()
    for call in calls:
        call()
    graph.capture_end()
    return median_microseconds(graph.replay) / len(calls)


def repeated(call: Call, elements: int) -> float:
    return microseconds([call] * (2 if elements > 1 << 22 else 20))


class Comparison:
    def __init__(self, shim: ctypes.CDLL, dtype: Any, copy_rate: float) -> None:
        self.shim, self.dtype, self.copy_rate = shim, dtype, copy_rate

    def kernel(self, name: str, arrays: Sequence[Tensor], *sizes: int) -> Call:
        pointers = (ctypes.c_void_p * 5)(*(array.data_ptr() for array in arrays))
        is_bfloat16 = ctypes.c_bool(self.dtype == torch.bfloat16)
        return partial(self.shim.run_kernel, name.encode(), is_bfloat16, pointers, (ctypes.c_size_t * 3)(*sizes))

    def random(self, *shape: int) -> Tensor:
        return torch.randn(shape, dtype=self.dtype)

    def row(self, name: str, ours: float, theirs: float, moved: int = 0) -> float:
        share = f"{moved / ours / self.copy_rate:9.0%}" if moved else ""
        print(f"{str(self.dtype)[6:]:9}{name:42}{ours:9.1f}{theirs:9.1f}{theirs / ours:8.2f}x{share}", flush=True)
        return theirs / ours

    def arrays(self, count: int) -> None:
        a, b, out, floats = self.random(count), self.random(count), self.random(count), torch.randn(count)
        narrow = torch.empty(count, dtype=torch.float8_e4m3fn)
        jobs: list[tuple[str, list[Tensor], int, Call]] = [
            ("from float", [out, floats], 6, lambda: out.copy_(floats)),
            ("to float", [floats, a], 6, lambda: floats.copy_(a)),
            ("to e4m3", [narrow, a], 3, lambda: narrow.copy_(a)),
            ("sigmoid", [out, a], 4, lambda: torch.sigmoid(a, out=out)),
            ("silu", [out, a], 4, lambda: functional.silu(a)),
            ("gelu", [out, a], 4, lambda: functional.gelu(a)),
            ("gelu_tanh", [out, a], 4, lambda: functional.gelu(a, approximate="tanh")),
            ("softplus", [out, a], 4, lambda: functional.softplus(a)),
            ("silu_mul", [out, a, b], 6, lambda: functional.silu(a).mul_(b)),
            ("sum", [out, a], 2, a.sum),
            ("dot", [out, a, b], 4, lambda: torch.dot(a, b)),
        ]
        for name, arrays, element_bytes, theirs in jobs:
            ours = repeated(self.kernel(name, arrays, count), count)
            self.row(f"{name} {count}", ours, repeated(theirs, count), element_bytes * count * (count == LARGE))

    def add(self, count: int, width: int, slots: int, *, skewed: bool = False) -> float:
        values, out = self.random(count, width).squeeze(1), self.random(slots, width).squeeze(1)
        # With the logarithm uniform, slot k is drawn about 1/k as often as slot 1.
        indices = (slots ** torch.rand(count)).long() - 1 if skewed else torch.randint(slots, (count,))
        spread = indices if width == 1 else indices[:, None].expand_as(values)
        ours = self.kernel("index_add", [out, values, indices], count, slots, width)
        theirs = [partial(out.index_add_, 0, indices, values), partial(out.scatter_add_, 0, spread, values)]
        name = f"scatter_add {count}" if width == 1 else f"index_add {count}x{width}"
        return self.row(
            f"{name} into {slots}{', Zipf' if skewed else ''}",
            repeated(ours, count * width),
            min(repeated(call, count * width) for call in theirs),
        )

    def adds(self) -> None:
        ratios = [self.add(1 << 24, 1, slots) for slots in (256, 1 << 16, 1 << 22)]
        ratios += [self.add(1 << 17, 1024, slots) for slots in (64, 4096, 1 << 17)]
        print(f"geometric mean of these six: {statistics.geometric_mean(ratios):.2f}x")
        self.add(1 << 15, 4096, 32000, skewed=True)
        for count, width in ((1000, 1), (10**6, 1), (10, 100), (1000, 1000), (8000, 128)):
            for slots in (max(count // 16, 2), count):
                self.add(count, width, slots)

    def matvec(self, rows: int, columns: int) -> None:
        """Each call has a matrix of its own, so that none is in the cache."""
        x, y, groups = self.random(columns), self.random(rows), columns // GROUP
        copies = range(max(LARGE * 4 // (rows * columns), 4))
        weights = [torch.randint(256, (rows, columns // 2), dtype=torch.uint8) for _ in copies]
        parts = [[self.random(rows, groups), w, torch.randint(16, (rows, groups), dtype=torch.uint8)] for w in weights]
        ours = microseconds([self.kernel("matvec", [y, x, *part], rows, columns) for part in parts])
        dense = [self.random(rows, columns) for _ in copies]
        cublas = min(
            microseconds([partial(torch.mv, matrix, x) for matrix in dense]),
            microseconds([partial(functional.linear, x[None], matrix) for matrix in dense]),
        )
        self.row(
            f"matvec {rows}x{columns}, cuBLAS 16-bit", ours, cublas, sum(part.nbytes for part in [x, y, *parts[0]])
        )
        if self.dtype == torch.bfloat16:  # the only type that PyTorch's product takes
            packed = [(torch._convert_weight_to_int4pack(w, 8), self.random(groups, rows, 2)) for w in weights]
            calls = [partial(torch._weight_int4pack_mm, x[None], w, GROUP, scales) for w, scales in packed]
            self.row(f"matvec {rows}x{columns}, PyTorch 4-bit", ours, microseconds(calls))


def copy_bytes_per_microsecond() -> float:
    """Not in a graph, where a copy goes to the slower copy engine."""
    source, target = torch.randn(LARGE), torch.empty(LARGE)
    return 8 * LARGE / median_microseconds(lambda: target.copy_(source))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shim", type=ctypes.CDLL, help="the path of libhalfway_pytorch_shim.so")
    shim = parser.parse_args().shim
    torch.set_default_device("cuda")
    torch.manual_seed(0)
    stream = torch.cuda.Stream()
    torch.cuda.set_stream(stream)
    scratch = torch.empty(64 << 20, dtype=torch.uint8)
    shim.open_queue(*map(ctypes.c_void_p, (stream.cuda_stream, scratch.data_ptr())), ctypes.c_size_t(scratch.nbytes))
    copy_rate = copy_bytes_per_microsecond()
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}; a copy moves {copy_rate / 1e6:.2f} TB/s")
    print(f"{'microseconds':51}{'halfway':>9}{'PyTorch':>9}{'speedup':>9}{'of copy':>9}")
    for dtype in (torch.float16, torch.bfloat16):
        comparison = Comparison(shim, dtype, copy_rate)
        for count in (LARGE, 10**6, 1000):
            comparison.arrays(count)
        comparison.adds()
        comparison.matvec(4096, 11008)
        comparison.matvec(8192, 28672)
    shim.close_queue()


if __name__ == "__main__":
    main()
