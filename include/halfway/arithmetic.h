// Arithmetic on scalars and vectors. Each result is rounded once, and nothing but fma fuses.
#pragma once

#include "detail/common_type.h"
#include "types.h"

namespace halfway {

// With a float or double operand, the language's own operator runs in that type.
#define HALFWAY_ARITHMETIC_OPERATOR(symbol, Op)                                  \
  template <class A, class B, class R = detail::common_type<A, B>>               \
  HALFWAY_INLINE constexpr R operator symbol(A a, B b) noexcept {                \
    if constexpr (detail::is_builtin_float<R>) {                                 \
      return static_cast<R>(a) symbol static_cast<R>(b);                         \
    } else {                                                                     \
      return detail::evaluate_mixed(detail::Op{}, a, b);                         \
    }                                                                            \
  }                                                                              \
  template <class A, class B, class R = detail::common_type<A, B>,               \
            detail::require<detail::lane_count<R> == detail::lane_count<A>> = 0> \
  HALFWAY_INLINE constexpr A& operator symbol##=(A & a, B b) noexcept {          \
    return a = static_cast<A>(a symbol b);                                       \
  }

HALFWAY_ARITHMETIC_OPERATOR(+, add_op)
HALFWAY_ARITHMETIC_OPERATOR(-, sub_op)
HALFWAY_ARITHMETIC_OPERATOR(*, mul_op)
HALFWAY_ARITHMETIC_OPERATOR(/, div_op)

#undef HALFWAY_ARITHMETIC_OPERATOR

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V operator+(V x) noexcept {
  return x;
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V operator-(V x) noexcept {
  return detail::evaluate(detail::neg_op{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V& operator++(V& x) noexcept {
  return x += 1;
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V& operator--(V& x) noexcept {
  return x -= 1;
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V operator++(V& x, int) noexcept {
  const V old = x;
  ++x;
  return old;
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V operator--(V& x, int) noexcept {
  const V old = x;
  --x;
  return old;
}

/// a * b + c, rounded once.
template <class A, class B, class C, class V = detail::common_float16<A, B, C>>
HALFWAY_INLINE constexpr V fma(A a, B b, C c) noexcept HALFWAY_PREFERRED {
  return detail::evaluate_mixed(detail::fma_op{}, a, b, c);
}

/// fma, with a negative result or -0 replaced by +0. A NaN stays.
template <class A, class B, class C, class V = detail::common_float16<A, B, C>>
HALFWAY_INLINE constexpr V fma_relu(A a, B b, C c) noexcept {
  return detail::evaluate_mixed(detail::fma_relu_op{}, a, b, c);
}

/// The `_sat` forms clamp their result to [+0, 1], and give +0 for NaN.
template <class A, class B, class C, class V = detail::common_float16<A, B, C>>
HALFWAY_INLINE constexpr V fma_sat(A a, B b, C c) noexcept {
  return detail::evaluate_mixed(detail::saturated_op<detail::fma_op>{}, a, b, c);
}

template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr V add_sat(A a, B b) noexcept {
  return detail::evaluate_mixed(detail::saturated_op<detail::add_op>{}, a, b);
}

template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr V sub_sat(A a, B b) noexcept {
  return detail::evaluate_mixed(detail::saturated_op<detail::sub_op>{}, a, b);
}

template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr V mul_sat(A a, B b) noexcept {
  return detail::evaluate_mixed(detail::saturated_op<detail::mul_op>{}, a, b);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V abs(V x) noexcept {
  return detail::evaluate(detail::abs_op{}, x);
}

template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr V copysign(A magnitude, B sign) noexcept HALFWAY_PREFERRED {
  return detail::evaluate_mixed(detail::copysign_op{}, magnitude, sign);
}

}  // namespace halfway
