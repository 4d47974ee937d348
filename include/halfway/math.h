// Math functions on scalars and vectors. Each is correctly rounded, with the special values of C's Annex F.
#pragma once

#include "detail/common_type.h"
#include "detail/math/backend.h"
#include "types.h"

namespace halfway {

HALFWAY_MATH_FUNCTION(sqrt, math_op)
/// 1 / sqrt(x), rounded once.
HALFWAY_MATH_FUNCTION(rsqrt, math_op)
/// 1 / x.
HALFWAY_MATH_FUNCTION(rcp, math_op)
HALFWAY_MATH_FUNCTION(cbrt, math_op)
HALFWAY_MATH_FUNCTION(exp, math_op)
HALFWAY_MATH_FUNCTION(exp2, math_op)
HALFWAY_MATH_FUNCTION(exp10, math_op)
HALFWAY_MATH_FUNCTION(expm1, math_op)
HALFWAY_MATH_FUNCTION(log, math_op)
HALFWAY_MATH_FUNCTION(log2, math_op)
HALFWAY_MATH_FUNCTION(log10, math_op)
HALFWAY_MATH_FUNCTION(log1p, math_op)
HALFWAY_MATH_FUNCTION(sin, math_op)
HALFWAY_MATH_FUNCTION(cos, math_op)
HALFWAY_MATH_FUNCTION(tan, math_op)
HALFWAY_MATH_FUNCTION(atan, math_op)
HALFWAY_MATH_FUNCTION(tanh, math_op)
HALFWAY_MATH_FUNCTION(erf, math_op)

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr void sincos(V x, V* sine, V* cosine) noexcept {
  *sine = halfway::sin(x);
  *cosine = halfway::cos(x);
}

#define HALFWAY_BINARY_FUNCTION(name)                                    \
  template <class A, class B, class V = detail::common_float16<A, B>>    \
  HALFWAY_INLINE constexpr V name(A a, B b) noexcept HALFWAY_PREFERRED { \
    return detail::evaluate_mixed(detail::name##_op{}, a, b);            \
  }

HALFWAY_BINARY_FUNCTION(hypot)
HALFWAY_BINARY_FUNCTION(fmod)
HALFWAY_BINARY_FUNCTION(nextafter)

#undef HALFWAY_BINARY_FUNCTION

/// x * 2^exponent, rounded once. A vector takes one exponent for all lanes, or a vec<int, N>.
template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V ldexp(V x, int exponent) noexcept {
  return detail::evaluate(detail::ldexp_op{}, x, detail::with_lanes<V, int>(exponent));
}

template <class T, int N, detail::require<detail::is_float16<T>> = 0>
HALFWAY_INLINE constexpr vec<T, N> ldexp(vec<T, N> x, vec<int, N> exponents) noexcept {
  return detail::evaluate(detail::ldexp_op{}, x, exponents);
}

/// Splits x into a fraction of size [1/2, 1) and an exponent, which is a vec<int, N> for a vector. A zero, an infinity
/// or a NaN comes back as it is, with exponent 0.
template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V frexp(V x, detail::with_lanes<V, int>* exponent) noexcept {
  *exponent = detail::evaluate(detail::exponent_op{}, x);
  return detail::evaluate(detail::fraction_op{}, x);
}

}  // namespace halfway
