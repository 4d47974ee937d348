// Plain loops over arrays in cache on one CPU thread, beside Eigen's array expressions.
#include <halfway/halfway.h>

#include <Eigen/Core>
#include <vector>

#include "bench/throughput.h"
#include "registry/registry.h"

namespace halfway::program {
namespace {

constexpr int count = 4096;
constexpr int wide = 8;

template <class T>
using eigen_type = detail::conditional<detail::is_same<T, half>, Eigen::half, Eigen::bfloat16>;

template <class T>
using eigen_array = Eigen::Array<T, Eigen::Dynamic, 1>;

float input(int index, std::uint32_t seed) { return 4 * device::random_unit(static_cast<std::uint32_t>(index), seed); }

// Three operand arrays of scalars or vectors.
template <class V>
std::vector<V> make_operands() {
  std::vector<detail::lane_type<V>> lanes(3 * count);
  for (int i = 0; i < 3 * count; ++i) lanes[static_cast<std::size_t>(i)] = detail::lane_type<V>(input(i, 0));
  std::vector<V> operands(lanes.size() / detail::lane_count<V>);
  device::copy(operands.data(), lanes.data(), lanes.size() * sizeof(lanes[0]));
  return operands;
}

template <class V, class Function>
double our_rate(Function function) {
  constexpr std::size_t size = count / detail::lane_count<V>;
  const std::vector<V> in = make_operands<V>();
  std::vector<decltype(function(V{}, V{}, V{}))> out(size);
  return values_in_cache(count, [function, from = in.data(), to = out.data()] {
    for (std::size_t i = 0; i < size; ++i) to[i] = function(from[i], from[size + i], from[2 * size + i]);
  });
}

template <class T, class Function>
double eigen_rate(Function function) {
  const auto array = [](int offset) -> eigen_array<T> {
    return eigen_array<float>::NullaryExpr(count,
                                           [=](Eigen::Index i) { return input(static_cast<int>(i) + offset, 0); })
        .template cast<T>();
  };
  const eigen_array<T> a = array(0);
  const eigen_array<T> b = array(count);
  const eigen_array<T> c = array(2 * count);
  auto out = function(a, b, c).eval();
  return values_in_cache(count, [&] { out = function(a, b, c); });
}

template <class T>
struct comparison {
  std::vector<measurement> rows;

  // `From` is the operands' type.
  template <class From = T, class Ours, class Theirs>
  void add(const std::string& name, Ours ours, Theirs theirs) {
    const double peer = eigen_rate<detail::conditional<detail::is_same<From, T>, eigen_type<T>, From>>(theirs);
    const std::string label = name + " " + format_name<T>();
    rows.push_back({label, "G values/s", better::higher, our_rate<From>(ours), "Eigen", peer});
    rows.push_back({label + " x8", "G values/s", better::higher, our_rate<vec<From, wide>>(ours), "Eigen", peer});
  }
};

#define HALFWAY_EXPRESSION(expression) \
  [](const auto& a, [[maybe_unused]] const auto& b, [[maybe_unused]] const auto& c) { return expression; }

template <class T>
std::vector<measurement> measure_all() {
  comparison<T> all;
  all.add("add", HALFWAY_EXPRESSION(a + b), HALFWAY_EXPRESSION(a + b));
  all.add("div", HALFWAY_EXPRESSION(a / b), HALFWAY_EXPRESSION(a / b));
  all.add("fma", HALFWAY_EXPRESSION(halfway::fma(a, b, c)), HALFWAY_EXPRESSION(a * b + c));
  all.add("max", HALFWAY_EXPRESSION(halfway::max(a, b)), HALFWAY_EXPRESSION(a.max(b)));
  all.add("to float", HALFWAY_EXPRESSION(convert<float>(a)), HALFWAY_EXPRESSION(a.template cast<float>()));
  all.template add<float>("from float", HALFWAY_EXPRESSION(convert<T>(a)),
                          HALFWAY_EXPRESSION(a.template cast<eigen_type<T>>()));
  return all.rows;
}

void add_benchmarks(backend& to) {
  to.benchmarks.push_back({"arithmetic half", measure_all<half>});
  to.benchmarks.push_back({"arithmetic bfloat16", measure_all<bfloat16>});
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
