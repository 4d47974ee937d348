// Comparison, classification and selection. Scalars answer with bool, vectors with a mask.
#pragma once

#include "detail/common_type.h"
#include "mask.h"
#include "types.h"

namespace halfway {

#define HALFWAY_COMPARISON_OPERATOR(symbol, Op)                                             \
  template <class A, class B, class R = detail::common_type<A, B>>                          \
  HALFWAY_INLINE constexpr detail::with_lanes<R, bool> operator symbol(A a, B b) noexcept { \
    if constexpr (detail::is_builtin_float<R>) {                                            \
      return static_cast<R>(a) symbol static_cast<R>(b);                                    \
    } else {                                                                                \
      return detail::evaluate_mixed(detail::Op{}, a, b);                                    \
    }                                                                                       \
  }

HALFWAY_COMPARISON_OPERATOR(==, equal_op)
HALFWAY_COMPARISON_OPERATOR(!=, not_equal_op)
HALFWAY_COMPARISON_OPERATOR(<, less_op)
HALFWAY_COMPARISON_OPERATOR(<=, less_equal_op)
HALFWAY_COMPARISON_OPERATOR(>, greater_op)
HALFWAY_COMPARISON_OPERATOR(>=, greater_equal_op)

#undef HALFWAY_COMPARISON_OPERATOR

/// Whether either is NaN.
template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> isunordered(A a, B b) noexcept HALFWAY_PREFERRED {
  return detail::evaluate_mixed(detail::unordered_op{}, a, b);
}

/// Like `!=`, but false for NaN.
template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> islessgreater(A a, B b) noexcept HALFWAY_PREFERRED {
  return detail::evaluate_mixed(detail::less_greater_op{}, a, b);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> isnan(V x) noexcept {
  using f = detail::format<detail::lane_type<V>>;
  if constexpr (detail::runs_natively<detail::unordered_op, V, V>()) {
    return isunordered(x, x);
  } else {
    return detail::evaluate(detail::magnitude_in_op<f::infinity + 1, f::magnitude>{}, x);
  }
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> isinf(V x) noexcept {
  using f = detail::format<detail::lane_type<V>>;
  return detail::evaluate(detail::magnitude_in_op<f::infinity, f::infinity>{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> isfinite(V x) noexcept {
  using f = detail::format<detail::lane_type<V>>;
  return detail::evaluate(detail::magnitude_in_op<0, f::infinity - 1>{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> isnormal(V x) noexcept {
  using f = detail::format<detail::lane_type<V>>;
  return detail::evaluate(detail::magnitude_in_op<f::min_normal, f::infinity - 1>{}, x);
}

/// Not `issubnormal`, which is a macro in glibc.
template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> is_subnormal(V x) noexcept {
  using f = detail::format<detail::lane_type<V>>;
  return detail::evaluate(detail::magnitude_in_op<1, f::fraction>{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr detail::with_lanes<V, bool> signbit(V x) noexcept {
  return detail::evaluate(detail::signbit_op{}, x);
}

/// Lane by lane, `a` where the condition holds and `b` elsewhere.
template <class A, class B, class V = detail::common_float16<A, B>>
HALFWAY_INLINE constexpr V select(detail::with_lanes<detail::common_float16<A, B>, bool> condition, A a, B b) noexcept {
  return detail::evaluate(detail::select_op{}, condition, detail::promote<V>(a), detail::promote<V>(b));
}

// Unqualified calls also find HIP's global `template <class T> min(T, T)`, which mishandles NaN and the zeros; the
// first two overloads are more specialised than that. The parentheses get past <windows.h>'s macros.
#define HALFWAY_EXTREMUM(name, Op)                                                                     \
  template <int E, int F>                                                                              \
  HALFWAY_INLINE constexpr basic_float<E, F> name(basic_float<E, F> a, basic_float<E, F> b) noexcept { \
    return detail::evaluate(detail::Op{}, a, b);                                                       \
  }                                                                                                    \
  template <class T, int N>                                                                            \
  HALFWAY_INLINE constexpr vec<T, N> name(vec<T, N> a, vec<T, N> b) noexcept {                         \
    return detail::evaluate(detail::Op{}, a, b);                                                       \
  }                                                                                                    \
  template <class A, class B, class V = detail::common_float16<A, B>>                                  \
  HALFWAY_INLINE constexpr V name(A a, B b) noexcept {                                                 \
    return detail::evaluate_mixed(detail::Op{}, a, b);                                                 \
  }

/// `min` and `max` ignore a NaN, `min_nan` and `max_nan` return it. All put -0 below +0.
HALFWAY_EXTREMUM((min), min_op)
HALFWAY_EXTREMUM((max), max_op)
HALFWAY_EXTREMUM(min_nan, min_nan_op)
HALFWAY_EXTREMUM(max_nan, max_nan_op)

#undef HALFWAY_EXTREMUM

/// min(max(x, low), high), so a NaN `x` gives `low`.
template <class X, class Low, class High, class V = detail::common_float16<X, Low, High>>
HALFWAY_INLINE constexpr V clamp(X x, Low low, High high) noexcept {
  return (halfway::min)((halfway::max)(detail::promote<V>(x), low), high);
}

}  // namespace halfway
