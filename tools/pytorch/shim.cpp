// A C interface to the kernels that compare.py times. An error ends the process with its message.
#include <halfway/kernels.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace {

namespace kernels = halfway::kernels;

std::optional<kernels::queue> queue;

template <class T>
void run(const std::string& name, void* const* arrays, const std::size_t* sizes) {
  auto* out = static_cast<T*>(arrays[0]);
  const auto* a = static_cast<const T*>(arrays[1]);
  const auto* b = static_cast<const T*>(arrays[2]);
  const std::size_t count = sizes[0];
  kernels::queue& on = queue.value();  // NOLINT(bugprone-unchecked-optional-access)
  if (name == "from float") return kernels::convert(on, static_cast<const float*>(arrays[1]), out, count);
  if (name == "to float") return kernels::convert(on, a, static_cast<float*>(arrays[0]), count);
  if (name == "to e4m3") return kernels::convert(on, a, static_cast<halfway::float8_e4m3*>(arrays[0]), count);
  if (name == "sigmoid") return kernels::sigmoid(on, a, out, count);
  if (name == "silu") return kernels::silu(on, a, out, count);
  if (name == "gelu") return kernels::gelu(on, a, out, count);
  if (name == "gelu_tanh") return kernels::gelu_tanh(on, a, out, count);
  if (name == "softplus") return kernels::softplus(on, a, out, count);
  if (name == "silu_mul") return kernels::silu_mul(on, a, b, out, count);
  if (name == "sum") return kernels::sum(on, a, out, count);
  if (name == "dot") return kernels::dot(on, a, b, out, count);
  if (name == "index_add") {
    return kernels::index_add(on, out, sizes[1], sizes[2], static_cast<const std::int64_t*>(arrays[2]), a, count);
  }
  if (name != "matvec") throw std::invalid_argument("no kernel is called " + name);
  const auto* weights = static_cast<const std::uint8_t*>(arrays[3]);
  kernels::matvec(on, {weights, b, static_cast<const std::uint8_t*>(arrays[4]), sizes[0], sizes[1]}, a, out);
}

}  // namespace

extern "C" {

void open_queue(CUstream_st* stream, void* scratch, std::size_t bytes) {
  queue.emplace(kernels::queue::cuda(stream)).use_scratch(scratch, bytes);
}

void close_queue() {
  if (queue) queue->synchronize();
  queue.reset();
}

// `arrays` has five entries, the output first.
void run_kernel(const char* name, bool is_bfloat16, void* const* arrays, const std::size_t* sizes) {
  (is_bfloat16 ? run<halfway::bfloat16> : run<halfway::half>)(name, arrays, sizes);
}
}
