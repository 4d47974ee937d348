// kernels::convert on one CPU thread, in cache, beside Eigen's cast as this build's flags compile it.
#include <halfway/kernels.h>

#include <Eigen/Core>
#include <vector>

#include "bench/throughput.h"
#include "registry/registry.h"

namespace halfway::program {
namespace {

constexpr int count = 16384;

// Both sides use the same arrays.
template <class T, class EigenType>
void measure(std::vector<measurement>& rows) {
  Eigen::ArrayXf floats = 4 * Eigen::ArrayXf::Random(count);
  Eigen::Array<EigenType, Eigen::Dynamic, 1> narrow = floats.cast<EigenType>();
  auto* ours = reinterpret_cast<T*>(narrow.data());
  kernels::queue queue = kernels::queue::cpu(1);
  rows.push_back({"kernel float to " + format_name<T>() + ", in cache", "G values/s", better::higher,
                  values_in_cache(count, [&] { kernels::convert(queue, floats.data(), ours, count); }), "Eigen",
                  values_in_cache(count, [&] { narrow = floats.cast<EigenType>(); })});
  rows.push_back({"kernel " + format_name<T>() + " to float, in cache", "G values/s", better::higher,
                  values_in_cache(count, [&] { kernels::convert(queue, ours, floats.data(), count); }), "Eigen",
                  values_in_cache(count, [&] { floats = narrow.template cast<float>(); })});
}

std::vector<measurement> measure_both() {
  std::vector<measurement> rows;
  measure<half, Eigen::half>(rows);
  measure<bfloat16, Eigen::bfloat16>(rows);
  return rows;
}

void add_benchmarks(backend& to) { to.benchmarks.push_back({"kernels in cache", measure_both}); }

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
