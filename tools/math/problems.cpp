// The functions to tune. The length of a first guess sets the degree of the kernel's polynomial.
#include "problems.h"

#include <halfway/detail/backend.h>
#include <halfway/detail/math/doubt.h>
#include <halfway/detail/math/fast_kernels.h>
#include <halfway/detail/math/portable.h>

#include <algorithm>

#include "units.h"

namespace generator {
namespace {

namespace detail = halfway::detail;
using detail::function;
using halfway::bfloat16;
using halfway::half;

template <class Scalar, int Size>
struct constants_view {
  static constexpr int size = Size;
  const Scalar* at;
};

template <function F, class T, int Size, class Unit, class Scalar = typename Unit::scalar>
Scalar run_kernel(Scalar x, const Scalar* constants) {
  if constexpr (std::is_same_v<Unit, nvidia_unit>) {
    // NVIDIA leaves these to the portable code.
    if (detail::is_periodic<F> && !(std::abs(x) < detail::reach<F, T>())) {
      return detail::evaluate_portable(detail::math_op<F>{}, T(x));
    }
  }
  return detail::kernel<T, real<Unit>, constants_view<Scalar, Size>>{{constants}}.template at<F>(x).value();
}

template <function F, class T>
sample sample_at(std::uint16_t input) {
  const T x = T::from_bits(input);
  const T expected = detail::evaluate_portable(detail::math_op<F>{}, x);
  sample point{input, expected.bits(), x, 0, 0};
  if (!(std::abs(point.x) <= detail::reach<F, T>()) || !std::isnormal(point.x) || !std::isnormal(float{expected})) {
    return point;
  }
  point.exact = detail::precise_value<F>(double{point.x});
  using format = detail::format<T>;
  const double ulp = std::ldexp(1, std::max(std::ilogb(point.exact), 1 - format::bias) - format::fraction_bits);
  // Where sin(x) is x or exp(x) is 1, whole binades would drown the other samples.
  if (std::abs(point.exact - float{expected}) > ulp / 256) point.ulp = ulp;
  return point;
}

template <function F, class T, int Size>
problem make_problem(const char* name, std::vector<double> guess) {
  guess.resize(Size);
  problem task{name,
               std::is_same_v<T, half> ? "half" : "bfloat16",
               guess,
               {},
               run_kernel<F, T, Size, ideal_unit>,
               run_kernel<F, T, Size, nvidia_unit>,
               run_kernel<F, T, Size, amd_unit>,
               run_kernel<F, T, Size, cpu_unit<true>>,
               run_kernel<F, T, Size, cpu_unit<false>>,
               [](float x) { return T(x).bits(); },
               [](std::uint16_t bits) { return float{T::from_bits(bits)}; },
               [](float x, float y) { return detail::if_unusual<F, T, real<amd_unit>>(x, y); }};
  for (std::uint32_t input = 0; input < (detail::is_symmetric<F> ? 0x8000U : 0x10000U); ++input) {
    task.samples.push_back(sample_at<F, T>(static_cast<std::uint16_t>(input)));
  }
  return task;
}

template <class Scalar>
Scalar run_fast_gelu(Scalar x, const Scalar* constants) {
  return detail::fast_gelu(real<ieee_unit<Scalar>>(x), constants_view<Scalar, 3>{constants}).value();
}

}  // namespace

// Equal weights, so that it is the absolute error that gets small.
problem fast_gelu_problem() {
  problem task{};
  task.first_guess = {0.8, 0.036, 0};
  task.ideal = run_fast_gelu<double>;
  task.nvidia = run_fast_gelu<float>;
  for (int step = 1; step <= 256; ++step) {
    const float x = static_cast<float>(step) / 64;
    task.samples.push_back({0, 0, x, detail::precise_value<function::gelu>(double{x}), 1});
  }
  return task;
}

// A guess is cut, or padded with zeros, to the number of constants.
#define PROBLEM(name, T, size, ...) make_problem<function::name, T, size>(#name, {__VA_ARGS__})
#define PROBLEMS(name, for_half, for_bfloat16, ...) \
  PROBLEM(name, half, for_half, __VA_ARGS__), PROBLEM(name, bfloat16, for_bfloat16, __VA_ARGS__)

std::vector<problem> all_problems() {
  const double log2e = 1 / std::log(2);
  const double log2_10 = std::log2(10);
  return {
      PROBLEMS(sqrt, 0, 0, ),
      PROBLEMS(rsqrt, 0, 0, ),
      PROBLEMS(rcp, 0, 0, ),
      PROBLEMS(cbrt, 3, 3, 0, 1.0 / 3, 1),
      PROBLEM(exp, half, 3, 0, log2e, 1),
      PROBLEM(exp, bfloat16, 2, 0, log2e / 2),
      PROBLEM(exp2, half, 3, 0, 1, 1),
      PROBLEM(exp2, bfloat16, 2, 0, 0.5),
      PROBLEM(exp10, half, 3, 0, log2_10, 1),
      PROBLEM(exp10, bfloat16, 2, 0, log2_10 / 2),
      PROBLEMS(expm1, 8, 7, 0, log2e, 1, 1, 0.5),
      PROBLEM(log, half, 2, 0, 1 / log2e),
      PROBLEM(log, bfloat16, 1, 1 / log2e),
      PROBLEM(log2, half, 2, 0, 1),
      PROBLEM(log2, bfloat16, 0, ),
      PROBLEM(log10, half, 2, 0, 1 / log2_10),
      PROBLEM(log10, bfloat16, 1, 1 / log2_10),
      PROBLEMS(log1p, 9, 7, 0, 1 / log2e, 1, -0.5),
      PROBLEM(sin, half, 5, 1, -1.0 / 6),
      PROBLEM(sin, bfloat16, 4, -14.9, 230, 1358, -1.86e-4),
      PROBLEM(cos, half, 5, 1, -1.0 / 6),
      PROBLEM(cos, bfloat16, 4, -14.9, 230, 1358, -1.86e-4),
      PROBLEMS(tan, 6, 5, 1, 1.0 / 3),
      PROBLEMS(atan, 8, 6, std::acos(0), 1, -0.2),
      PROBLEM(tanh, half, 6, 10395, 1260, 21, 10395, 4725, 210),
      PROBLEM(tanh, bfloat16, 5, 63, 7, 1.0 / 15, 63, 28),
      PROBLEM(erf, half, 7, 170, 25, 6, 0.2, 150, 70, 15),
      PROBLEM(erf, bfloat16, 6, 170, 25, 6, 150, 70, 15),
      PROBLEM(sigmoid, half, 5, 0, -log2e, 1, 1, 1),
      PROBLEM(sigmoid, bfloat16, 5, 0, -log2e / 2, 1, 1, 1),
      PROBLEM(silu, half, 5, 0, log2e, 1, 1, 1),
      PROBLEM(silu, bfloat16, 5, 0, log2e / 2, 1, 1, 1),
      PROBLEM(gelu, half, 9, 2, -1.15, -0.6),
      PROBLEM(gelu, bfloat16, 10, 11, -1.15, -0.64),
      PROBLEM(gelu_tanh, half, 6, 0, 2.3, 0.103, 1, 1, 1),
      PROBLEM(gelu_tanh, bfloat16, 6, 0, 1.15, 0.0515, 1, 1, 1),
      PROBLEM(softplus, half, 10, 0, -log2e, 1, -0.3),
      PROBLEM(softplus, bfloat16, 8, 0, -log2e / 2, 1, -0.3),
  };
}

}  // namespace generator
