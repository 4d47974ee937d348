// The bandwidth of halfway::kernels beside that of a copy, on data far larger than the caches.
#include <cstdint>
#include <string>
#include <vector>

#include "device/device.h"
#include "device/queue.h"
#include "device/random.h"
#include "registry/registry.h"

namespace halfway::program {
namespace {

constexpr std::size_t elements = std::size_t{1} << (HALFWAY_LANGUAGE_GPU ? 28 : 25);

template <class T>
struct random_filler {
  T* array;
  float scale;

  HALFWAY_INLINE void operator()(std::uint32_t i) const {
    if constexpr (detail::is_integer<T>) {
      array[i] = device::random_bits(i, 0);
    } else {
      array[i] = static_cast<T>(scale * device::random_unit(i, 0));
    }
  }
};

template <class T>
device::buffer<T> random_buffer(std::size_t count, float scale = 4) {
  device::buffer<T> values(count);
  device::for_each(static_cast<std::uint32_t>(count), random_filler<T>{values.data(), scale});
  return values;
}

class bandwidth_table {
 public:
  bandwidth_table() {
    const auto from = random_buffer<std::uint32_t>(elements);
    const device::buffer<std::uint32_t> to(elements);
    copy_ = rate(2 * from.bytes(), [&] { device::copy(to.data(), from.data(), from.bytes()); });
  }

  // `bytes` counts what `work` must read and write.
  void add(const std::string& name, std::size_t bytes, const std::function<void()>& work) {
    rows_.push_back({name, "GB/s", better::higher, rate(bytes, work),
                     HALFWAY_LANGUAGE_GPU ? "device copy" : "memcpy on one thread", copy_});
  }

  const std::vector<measurement>& rows() const { return rows_; }

 private:
  // An untimed run keeps a GPU busy while the timed one is queued.
  static double rate(std::size_t bytes, const std::function<void()>& work) {
    return 1e-3 * static_cast<double>(bytes) / device::median_microseconds(work, [&] {
             if constexpr (HALFWAY_LANGUAGE_GPU != 0) work();
           });
  }

  double copy_ = 0;
  std::vector<measurement> rows_;
};

// One matrix after another, as in a model, so that none is still in the cache when its turn comes again.
template <class T>
void time_matvec(bandwidth_table& table, std::size_t rows, std::size_t columns) {
  const std::size_t groups = rows * columns / kernels::q4_group_size;
  const std::size_t weight_bytes = rows * columns / 2;
  const std::size_t matrices = std::max<std::size_t>(4 * elements / weight_bytes, 1);
  const auto weights = random_buffer<std::uint32_t>(matrices * weight_bytes / 4);
  const auto zero_points = random_buffer<std::uint32_t>(matrices * groups / 4);
  const auto scales = random_buffer<T>(matrices * groups, 0.01F);
  const auto x = random_buffer<T>(columns);
  const device::buffer<T> y(rows);
  kernels::queue queue = device::make_queue();
  table.add("matvec " + format_name<T>() + " " + std::to_string(rows) + "x" + std::to_string(columns),
            weights.bytes() + zero_points.bytes() + scales.bytes() + matrices * (x.bytes() + y.bytes()), [&] {
              for (std::size_t i = 0; i < matrices; ++i) {
                kernels::matvec(queue,
                                {reinterpret_cast<const std::uint8_t*>(weights.data()) + i * weight_bytes,
                                 scales.data() + i * groups,
                                 reinterpret_cast<const std::uint8_t*>(zero_points.data()) + i * groups, rows, columns},
                                x.data(), y.data());
              }
            });
  queue.synchronize();
}

std::vector<measurement> matvec_rows() {
  bandwidth_table table;
  time_matvec<half>(table, 4096, 11008);
  time_matvec<bfloat16>(table, 4096, 11008);
  time_matvec<half>(table, 8192, 28672);
  time_matvec<bfloat16>(table, 8192, 28672);
  return table.rows();
}

template <class T>
std::vector<measurement> array_rows() {
  bandwidth_table table;
  const auto floats = random_buffer<float>(elements);
  const auto a = random_buffer<T>(elements);
  const auto b = random_buffer<T>(elements);
  const device::buffer<T> out(elements);
  const device::buffer<float8_e4m3> bytes(elements);
  kernels::queue queue = device::make_queue();
  const auto time = [&](const char* name, std::size_t element_bytes, const std::function<void()>& work) {
    table.add("kernel " + format_name<T>() + " " + name, element_bytes * elements, work);
  };
  time("from float", 6, [&] { kernels::convert(queue, floats.data(), out.data(), elements); });
  time("from float, stochastic", 6,
       [&] { kernels::convert_stochastic(queue, floats.data(), out.data(), elements, 1); });
  time("to float", 6, [&] { kernels::convert(queue, a.data(), floats.data(), elements); });
  time("to e4m3", 3, [&] { kernels::convert(queue, a.data(), bytes.data(), elements); });
  time("from e4m3", 3, [&] { kernels::convert(queue, bytes.data(), out.data(), elements); });
  time("sigmoid", 4, [&] { kernels::sigmoid(queue, a.data(), out.data(), elements); });
  time("silu", 4, [&] { kernels::silu(queue, a.data(), out.data(), elements); });
  time("silu, unaligned", 4, [&] { kernels::silu(queue, a.data() + 1, out.data(), elements - 1); });
  time("gelu", 4, [&] { kernels::gelu(queue, a.data(), out.data(), elements); });
  time("gelu_tanh", 4, [&] { kernels::gelu_tanh(queue, a.data(), out.data(), elements); });
  time("softplus", 4, [&] { kernels::softplus(queue, a.data(), out.data(), elements); });
  time("silu_mul", 6, [&] { kernels::silu_mul(queue, a.data(), b.data(), out.data(), elements); });
  time("sum", 2, [&] { kernels::sum(queue, a.data(), out.data(), elements); });
  time("dot", 4, [&] { kernels::dot(queue, a.data(), b.data(), out.data(), elements); });
  queue.synchronize();
  return table.rows();
}

void add_benchmarks(backend& to) {
  to.benchmarks.push_back({"matvec", matvec_rows});
  to.benchmarks.push_back({"kernels half", array_rows<half>});
  to.benchmarks.push_back({"kernels bfloat16", array_rows<bfloat16>});
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
