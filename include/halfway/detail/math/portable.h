// The functions of one argument, in double. No result comes near enough to a tie for double's error to matter.
#pragma once

#include "../portable/round.h"
#include "operations.h"
#include "series.h"

namespace halfway::detail {

// Stands in for infinity, and its reciprocal for zero. Each function then finds its own limits and signs of zero.
constexpr double vast = 0x1p450;

// silu and both gelus are x times a gate, or max(x, 0) - |x| * gate(-|x|). This is the gate at -t, for 0 < t <= 200.
template <function F, class Real>
HALFWAY_INLINE constexpr Real precise_gate(Real t) noexcept {
  using s = series<Real>;
  if constexpr (F == function::silu) {
    return s::sigmoid(-t);
  } else if constexpr (F == function::gelu) {
    return s::erfc(smaller<Real>(t * 0.70710678118654752440, 20)) / 2;
  } else {
    return s::sigmoid(-1.59576912160573071176 * t * (1 + 0.044715 * t * t));  // 2 sqrt(2/pi)
  }
}

template <function F, class Real>
HALFWAY_INLINE constexpr Real precise_activation(Real x) noexcept {
  using s = series<Real>;
  if constexpr (F == function::sigmoid) {
    return s::sigmoid(x);
  } else if constexpr (F == function::softplus) {
    return larger<Real>(x, 0) + s::log1p(s::exp(-s::abs(x)));
  } else {
    // x/2 can be a tie, which the gate's slope breaks upward. The lower limit keeps that slope visible.
    const Real t = smaller<Real>(s::abs(x), 200);
    return larger<Real>(x, 0) - t * precise_gate<F>(larger<Real>(t, 0x1p-32));
  }
}

// For t > 0. sqrt and rsqrt count as odd, which gives -0 its results.
template <function F, class Real>
HALFWAY_INLINE constexpr Real precise_odd(Real t) noexcept {
  using s = series<Real>;
  using f = function;
  if constexpr (F == f::sqrt) return s::exp2(s::log2(t) / 2);
  if constexpr (F == f::rsqrt) return s::exp2(s::log2(t) / -2);
  if constexpr (F == f::cbrt) return s::exp2(s::log2(t) * (1.0 / 3));
  if constexpr (F == f::rcp) return 1 / t;
  if constexpr (F == f::sin) return s::sin(t, 0);
  if constexpr (F == f::tan) return s::sin(t, 0) / s::sin(t, 1);
  if constexpr (F == f::atan) return s::atan(t);
  if constexpr (F == f::tanh) return s::tanh(t);
  if constexpr (F == f::erf) return s::erf(smaller<Real>(t, 20));
}

template <function F, class Real>
HALFWAY_INLINE constexpr Real precise_value(Real x) noexcept {
  using s = series<Real>;
  using f = function;
  [[maybe_unused]] constexpr Real log2_of_base = is_among<F, f::exp, f::log>     ? s::log2e
                                                 : is_among<F, f::exp2, f::log2> ? 1
                                                                                 : s::log2_10;
  if constexpr (F >= f::sigmoid) {
    return precise_activation<F>(x);
  } else if constexpr (is_among<F, f::exp, f::exp2, f::exp10>) {
    return s::exp2(x * log2_of_base);
  } else if constexpr (F == f::expm1) {
    return s::expm1(x);
  } else if constexpr (is_among<F, f::log, f::log2, f::log10>) {
    return x >= vast ? vast : x <= 1 / vast ? -vast : s::log2(x) * (1 / log2_of_base);
  } else if constexpr (F == f::log1p) {
    return x >= vast || x <= -1 ? x * vast : s::log1p(x);
  } else if constexpr (F == f::cos) {
    return s::sin(s::abs(x), 1);
  } else {
    return precise_odd<F>(s::abs(x)) * (x < 0 ? -1 : 1);
  }
}

template <function F, class T>
HALFWAY_INLINE constexpr bool is_in_domain(T x) noexcept {
  using f = function;
  if constexpr (is_among<F, f::sqrt, f::rsqrt, f::log, f::log2, f::log10, f::log1p>) {
    if (is_negative(x)) return magnitude_of(x) <= (F == f::log1p ? format<T>::one : 0);
  }
  return magnitude_of(x) <= format<T>::infinity - (is_periodic<F> ? 1 : 0);
}

// Built from integers, because a float unit may flush a small bfloat16.
template <class T>
HALFWAY_INLINE constexpr double finite_stand_in(T x) noexcept {
  const unpacked parts = unpack(x);
  const double exact =
      static_cast<int>(parts.significand) * bit_cast<double>(static_cast<u64>(parts.exponent + 1023) << 52);
  const double size = magnitude_of(x) == format<T>::infinity ? vast : larger(exact, 1 / vast);
  return parts.negative ? -size : size;
}

template <class Run, function F, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run run, math_op<F>, T x) noexcept {
  if (!is_in_domain<F>(x)) return make<T>(format<T>::quiet_nan);
  return run(convert_op<T, double>{}, precise_value<F>(finite_stand_in(x)));
}

// Where nothing quicker exists, the fast form is the exact one.
template <class Run, function F, class V, require<has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, fast_op<F>, V x) noexcept {
  return run(math_op<F>{}, x);
}

}  // namespace halfway::detail
