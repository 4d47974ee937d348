// Conversions, and rounding to whole numbers.
#pragma once

#include "types.h"

namespace halfway {

/// Converts a value, or each lane of a vector, rounding once. An integer result saturates, and is 0 for NaN.
/// For a vector, `To` is the new lane type or the new vector type.
template <class To, rounding Mode = rounding::nearest_even, class From>
HALFWAY_INLINE constexpr auto convert(From value) noexcept {
  using to = detail::lane_type<To>;
  using from = detail::lane_type<From>;
  static_assert(detail::lane_count<To> == 1 || detail::lane_count<To> == detail::lane_count<From>,
                "halfway: convert keeps the number of lanes");
  static_assert(!detail::is_foreign<to> && !detail::is_foreign<from>,
                "halfway: convert takes halfway's types; pass another library's through interop_cast");
  static_assert(detail::is_float16<to> || detail::is_float16<from> || detail::is_float8<to> ||
                    detail::is_float8<from> || detail::is_same<to, from>,
                "halfway: convert needs half or bfloat16 on one side; use static_cast");
  return detail::convert_lanes<to, Mode>(value);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V floor(V x) noexcept {
  return detail::evaluate(detail::round_op<rounding::downward>{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V ceil(V x) noexcept {
  return detail::evaluate(detail::round_op<rounding::upward>{}, x);
}

template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V trunc(V x) noexcept {
  return detail::evaluate(detail::round_op<rounding::toward_zero>{}, x);
}

/// The nearest whole number, with ties to even.
template <class V, detail::require<detail::has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V rint(V x) noexcept {
  return detail::evaluate(detail::round_op<rounding::nearest_even>{}, x);
}

}  // namespace halfway
