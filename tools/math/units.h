// Models of the targets' float units, for running the kernels on this CPU. Build with -ffp-contract=off.
#pragma once

#include <halfway/detail/math/software.h>

#include <cmath>
#include <cstdint>
#include <limits>

#include "special_function_unit.h"

namespace generator {

using halfway::detail::real;

template <class Float, bool Fuses = true>
struct ieee_unit {
  using scalar = Float;
  using floats = Float;
  using words = typename halfway::detail::format<Float>::bits;
  static constexpr bool fuses = Fuses;
  static constexpr bool rounds_up = false;
  static constexpr bool saturates = false;
  static constexpr bool has_tanh = false;

  static Float splat(Float x) { return x; }
  static Float negate(Float x) { return -x; }
  static Float abs(Float x) { return std::abs(x); }
  static Float add(Float a, Float b) { return a + b; }
  static Float mul(Float a, Float b) { return a * b; }
  static Float div(Float a, Float b) { return a / b; }
  static Float mul_add(Float a, Float b, Float c) { return Fuses ? std::fma(a, b, c) : a * b + c; }
  static Float if_less(Float a, Float b, Float then, Float otherwise) { return a < b ? then : otherwise; }
  static Float at_most(Float x, Float limit) { return limit < x ? limit : x; }
  static Float exp2(Float x) { return std::exp2(x); }
  static Float log2(Float x) { return std::log2(x); }
  static Float rcp(Float x) { return 1 / x; }
  static Float sqrt(Float x) { return std::sqrt(x); }
  static Float rsqrt(Float x) { return 1 / std::sqrt(x); }
};

// Without rounding errors to speak of: what the constants are first fitted on.
using ideal_unit = ieee_unit<double>;

template <bool Fuses>
struct cpu_unit : ieee_unit<float, Fuses> {
  static float exp2(float x) { return software_exp2(real<cpu_unit>(x)).value(); }
  static float log2(float x) { return software_log2(real<cpu_unit>(x)).value(); }
};

struct nvidia_unit : ieee_unit<float> {
  static constexpr bool rounds_up = true;
  static constexpr bool saturates = true;
  static inline const special_function_unit* recorded = nullptr;

  static float mul_add_up(float a, float b, float c) {
    const float nearest = std::fma(a, b, c);
    // Knuth's two-sum, on a product that double holds exactly.
    const double product = double{a} * b;
    const double sum = product + c;
    const double part = sum - product;
    const double error = (product - (sum - part)) + (c - part);
    const bool is_low = sum > nearest || (sum == nearest && error > 0);
    return is_low ? std::nextafter(nearest, std::numeric_limits<float>::infinity()) : nearest;
  }
  static float mul_add_sat(float a, float b, float c) { return std::fmin(std::fmax(std::fma(a, b, c), 0.0F), 1.0F); }
  static float positive_part(float x) { return x < 0 ? -0.0F : x; }
  static float clamp_size(float x, float limit) { return std::copysign(at_most(abs(x), limit), x); }
  static float exp2(float x) { return recorded->exp2(x); }
  static float log2(float x) { return recorded->log2(x); }
  static float rcp(float x) { return recorded->reciprocal(x); }
  static float sqrt(float x) { return recorded->look_up(instruction::sqrt, x); }
  static float rsqrt(float x) { return recorded->look_up(instruction::rsqrt, x); }
};

// AMD documents its approximations as good to 1 ulp. Each call takes the next base-3 digit of `errors` as its error.
struct amd_unit : ieee_unit<float> {
  static constexpr int error_patterns = 9;  // no kernel has more than two approximations
  static inline int errors = 0;

  static float exp2(float x) { return approximate(std::exp2(double{x})); }
  static float log2(float x) { return approximate(std::log2(double{flushed(x)})); }
  static float rcp(float x) { return approximate(1 / double{flushed(x)}); }
  static float sqrt(float x) { return approximate(std::sqrt(double{flushed(x)})); }
  static float rsqrt(float x) { return approximate(1 / std::sqrt(double{flushed(x)})); }

 private:
  static float approximate(double exact) {
    const float nearest = flushed(static_cast<float>(exact));
    const int error = errors % 3 - 1;
    errors /= 3;
    return std::isnormal(nearest) ? float_of(bits_of(nearest) + static_cast<std::uint32_t>(error)) : nearest;
  }
};

}  // namespace generator
