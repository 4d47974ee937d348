// What only a GPU's queue does: streams, graphs, and arrays of more than 2^32 elements.
#include "kernel_arrays.h"

namespace halfway::program {
namespace {

template <class Handle>
using owner = std::shared_ptr<std::remove_pointer_t<Handle>>;

template <class T>
T element_of(const T* array, std::size_t position) {
  T value;
  device::copy(&value, array + position, sizeof(T));
  return value;
}

template <class T>
void set_element(T* array, std::size_t position, T value) {
  device::copy(array + position, &value, sizeof(T));
}

template <class T>
void expect_value(check_result& result, const char* call, const T* array, std::size_t position, double expected) {
  const auto got = static_cast<double>(element_of(array, position));
  expect_element(result, got == expected, call, position, got, expected);
}

bool reports_bad_index(kernels::queue& queue) {
  try {
    queue.synchronize();
  } catch (const kernels::error& failure) {
    return failure.cause() == kernels::fault::index_out_of_range;
  }
  return false;
}

// A new queue's first calls, with their scratch memory, go into a graph under the strictest capture mode.
void check_graph(kernels::queue&, check_result& result) {
  constexpr std::size_t rows = 2000;
  constexpr std::size_t width = 64;
  constexpr std::size_t count = rows * width;
  const device::buffer<float> floats(std::vector<float>(count, 0x1p-7F));
  const device::buffer<std::int32_t> indices(std::vector<std::int32_t>(rows, 0));
  const device::buffer<half> halves(count);
  const device::buffer<half> out(std::vector<half>(width + 2, 0));
  const device::buffer<std::uint8_t> weights(std::vector<std::uint8_t>(width, 0x33));
  const device::buffer<std::uint8_t> zero_point(std::vector<std::uint8_t>{1});
  const device::buffer<half> y(1);
  device::synchronize();

  gpu::stream stream = nullptr;
  HALFWAY_GPU_CALL(StreamCreateWithFlags, &stream, HALFWAY_GPU(StreamNonBlocking));
  const owner<gpu::stream> stream_owner(stream, HALFWAY_GPU(StreamDestroy));
  kernels::queue queue = kernels::queue::HALFWAY_BACKEND(stream);
  HALFWAY_GPU_CALL(StreamBeginCapture, stream, HALFWAY_GPU(StreamCaptureModeGlobal));
  kernels::convert(queue, floats.data(), halves.data(), count);
  kernels::index_add(queue, out.data(), 1, width, indices.data(), halves.data(), rows);
  kernels::scatter_add(queue, out.data() + width, 1, indices.data(), halves.data(), rows);
  kernels::sum(queue, halves.data(), out.data() + width + 1, count);
  kernels::matvec(queue, {weights.data(), halves.data(), zero_point.data(), 1, 128}, halves.data(), y.data());
  HALFWAY_GPU(Graph_t) graph = nullptr;
  HALFWAY_GPU_CALL(StreamEndCapture, stream, &graph);
  const owner<decltype(graph)> graph_owner(graph, HALFWAY_GPU(GraphDestroy));
  HALFWAY_GPU(GraphExec_t) runnable = nullptr;
  HALFWAY_GPU_CALL(GraphInstantiateWithFlags, &runnable, graph, 0);
  const owner<decltype(runnable)> runnable_owner(runnable, HALFWAY_GPU(GraphExecDestroy));

  expect_value(result, "before the graph runs", out.data(), 0, 0);
  for (int run = 1; run <= 2; ++run) {
    HALFWAY_GPU_CALL(GraphLaunch, runnable, stream);
    queue.synchronize();
    expect_value(result, "index_add", out.data(), width - 1, run * 0x1p-7 * rows);
    expect_value(result, "scatter_add", out.data(), width, run * 0x1p-7 * rows);
    expect_value(result, "sum", out.data(), width + 1, 0x1p-7 * count);
    expect_value(result, "matvec", y.data(), 0, 0x1p-6);
  }
  set_element(indices.data(), 5, -1);
  device::synchronize();
  HALFWAY_GPU_CALL(GraphLaunch, runnable, stream);
  result.expect(reports_bad_index(queue), [] { return "a graph's bad index went unreported"; });
  result.expect(!reports_bad_index(queue), [] { return "a bad index was reported twice"; });
}

// Zeros but for the last element, which a 32-bit position would miss.
void check_huge_arrays(kernels::queue& queue, check_result& result) {
  constexpr std::size_t width = 4096;
  constexpr std::size_t rows = (std::size_t{1} << 20) + 1;
  constexpr std::size_t count = rows * width;
  std::size_t free_bytes = 0;
  std::size_t total_bytes = 0;
  HALFWAY_GPU_CALL(MemGetInfo, &free_bytes, &total_bytes);
  if (free_bytes < std::size_t{26} << 30) return;
  const device::buffer<half> halves(count);
  const device::buffer<std::int32_t> zeros(count);
  const device::buffer<half> out(std::vector<half>(count / 128, 0));
  device::fill_bytes(halves.data(), 0, halves.bytes());
  device::fill_bytes(zeros.data(), 0, zeros.bytes());
  set_element<half>(halves.data(), count - 1, 3);

  kernels::sum(queue, halves.data(), out.data(), count);
  expect_value(result, "sum", out.data(), 0, 3);
  kernels::dot(queue, halves.data(), halves.data(), out.data(), count);
  expect_value(result, "dot", out.data(), 0, 9);
  kernels::scatter_add(queue, out.data(), 1, zeros.data(), halves.data(), count);
  expect_value(result, "scatter_add", out.data(), 0, 12);
  kernels::index_add(queue, out.data(), 1, width, zeros.data(), halves.data(), rows);
  expect_value(result, "index_add", out.data(), width - 1, 3);

  // The last weight is 2, in a group whose scale is the last of the halves.
  auto* bytes = reinterpret_cast<std::uint8_t*>(zeros.data());
  set_element<std::uint8_t>(bytes, zeros.bytes() - 1, 0x20);
  kernels::matvec(queue,
                  {bytes + zeros.bytes() - count / 2, halves.data() + count - count / 128, bytes, count / 128, 128},
                  halves.data() + count - 128, out.data());
  expect_value(result, "matvec", out.data(), count / 128 - 1, 18);

  auto* floats = reinterpret_cast<float*>(zeros.data());
  kernels::convert(queue, halves.data(), floats, count);
  expect_value(result, "convert", floats, count - 1, 3);
  const device::buffer<std::int64_t> last(std::vector<std::int64_t>(2000, count - 1));
  const device::buffer<half> ones(std::vector<half>(last.size(), 1));
  kernels::scatter_add(queue, halves.data(), count, last.data(), ones.data(), last.size());
  expect_value(result, "scatter_add to the last slot", halves.data(), count - 1, 2003);
}

void add_checks(backend& to) {
  add_kernel_check(to, "graph capture", check_graph);
  add_kernel_check(to, "over 2^32 elements, given 26 GiB", check_huge_arrays);
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
