// Math functions over arrays in cache on one CPU thread, beside Eigen's, which are not correctly rounded.
#include <Eigen/Core>
#include <vector>

#include "bench/throughput.h"
#include "check/math_functions.h"
#include "registry/registry.h"

namespace halfway::program {
namespace {

template <class Function, class T, class Theirs>
measurement speed(const std::string& name, Theirs theirs) {
  constexpr std::uint32_t count = 4096;
  using eigen_lane = detail::conditional<detail::is_same<T, half>, Eigen::half, Eigen::bfloat16>;
  Eigen::Array<eigen_lane, Eigen::Dynamic, 1> in(count);
  std::vector<vec<T, 8>> vectors(count / 8);
  for (std::uint32_t i = 0; i < count; ++i) {
    const T value(2.125F + 2 * device::random_unit(i, 0));
    vectors[i / 8][static_cast<int>(i % 8)] = value;
    in[i] = eigen_lane(float{value});
  }
  auto out = in;
  auto results = vectors;
  const double ours = values_in_cache(count, [from = vectors.data(), to = results.data()] {
    for (std::uint32_t i = 0; i < count / 8; ++i) to[i] = Function::call(from[i]);
  });
  return {
      name + " " + format_name<T>() + " x8", "G values/s", better::higher, ours, "Eigen", values_in_cache(count, [&] {
        out = theirs(in);
      })};
}

#define HALFWAY_TIME(name, method) speed<math::name, T>(#name, [](const auto& x) { return x.method(); })

template <class T>
std::vector<measurement> measure_all() {
  return {HALFWAY_TIME(sqrt, sqrt), HALFWAY_TIME(exp, exp),   HALFWAY_TIME(log, log),
          HALFWAY_TIME(sin, sin),   HALFWAY_TIME(tanh, tanh), HALFWAY_TIME(sigmoid, logistic)};
}

void add_benchmarks(backend& to) {
  to.benchmarks.push_back({"math half", measure_all<half>});
  to.benchmarks.push_back({"math bfloat16", measure_all<bfloat16>});
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
