// The worst error of a function in halfway::fast, over all inputs.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "device/device.h"
#include "math_functions.h"

namespace halfway::program::math {

// What docs/math.md promises.
constexpr double error_bound(detail::function id) {
  using f = detail::function;
  return id == f::sin || id == f::cos ? 1e-6 : id == f::tanh || id == f::sigmoid ? 1e-5 : id == f::gelu ? 5e-5 : 3e-5;
}

// The error beyond the half ulp of rounding: relative for tanh, relative to max(1, |x|) for sin and cos, else absolute.
template <detail::function F, class T>
double excess_error(T x, T result) {
  using format = detail::format<T>;
  const auto rounded = static_cast<double>(detail::evaluate_portable(detail::math_op<F>{}, x));
  const auto got = static_cast<double>(result);
  if (std::isnan(rounded) ? std::isnan(got) : got == rounded) return 0;
  if (!std::isfinite(rounded) || !std::isfinite(got)) return std::numeric_limits<double>::infinity();
  const double argument = detail::finite_stand_in(x);
  const double exact = detail::precise_value<F>(argument);
  const double half_ulp = std::ldexp(0.5, std::max(std::ilogb(got), 1 - format::bias) - format::fraction_bits);
  const double scale = F == detail::function::tanh ? std::abs(exact)
                       : detail::is_periodic<F>    ? std::max(std::abs(argument), 1.0)
                                                   : 1;
  return (std::abs(got - exact) - half_ulp) / scale;
}

// Each input as a scalar and in both lanes.
template <class Function, class T>
struct every_input {
  vec<T, 4>* results;

  HALFWAY_INLINE void operator()(std::uint32_t bits) const {
    const T x = detail::make<T>(bits);
    const vec<T, 2> pair = Function::call(vec<T, 2>{x, detail::make<T>(~bits)});
    results[bits] = {Function::call(x), pair.x, pair.y, x};
  }
};

struct worst_case {
  double error = 0;
  std::uint32_t input = 0;
};

inline namespace HALFWAY_BACKEND {

template <class Function, class T>
worst_case worst_error() {
  constexpr std::uint32_t count = 0x10000;
  const device::buffer<vec<T, 4>> on_device(count);
  device::for_each(count, every_input<Function, T>{on_device.data()});
  const std::vector<vec<T, 4>> results = on_device.download();
  worst_case worst;
  for (std::uint32_t bits = 0; bits < count; ++bits) {
    const T forms[] = {results[bits].x, results[bits].y, results[count - 1 - bits].z};
    for (const T result : forms) {
      const double error = excess_error<Function::id>(detail::make<T>(bits), result);
      if (error > worst.error) worst = {error, bits};
    }
  }
  return worst;
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program::math
