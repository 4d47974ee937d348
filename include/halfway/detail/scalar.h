// The class behind half and bfloat16.
#pragma once

#include "dispatch.h"
#include "foreign.h"

namespace halfway {
namespace detail {

template <class To, rounding Mode = rounding::nearest_even, class V>
HALFWAY_INLINE constexpr with_lanes<V, To> convert_lanes(V value) noexcept {
  if constexpr (is_same<To, lane_type<V>>) {
    return value;
  } else {
    // Widening is exact, so one implementation serves all modes.
    constexpr rounding mode = is_builtin_float<To> ? rounding::nearest_even : Mode;
#if HALFWAY_ASKS_IF_CONSTANT
    if constexpr (is_builtin_number<V>) {
      if (__builtin_constant_p(value)) return evaluate_portable(convert_op<To, V, mode>{}, value);
    }
#endif
    return evaluate(convert_op<To, lane_type<V>, mode>{}, value);
  }
}

}  // namespace detail

inline namespace v1 {

/// A 16-bit float. Widening is implicit and narrowing explicit; the default constructor leaves it uninitialised.
template <int ExponentBits, int FractionBits>
class basic_float {
 public:
  basic_float() = default;

  /// Rounds an integer to nearest even.
  template <class Integer, detail::require<detail::is_integer<Integer>> = 0>
  HALFWAY_INLINE constexpr basic_float(Integer value) noexcept
      : basic_float(detail::convert_lanes<basic_float>(value)) {}

  /// Rounds a float, a double or the other 16-bit format to nearest even.
  template <class Float, detail::require<detail::is_builtin_float<Float> || detail::is_float16<Float>> = 0>
  HALFWAY_INLINE constexpr explicit basic_float(Float value) noexcept
      : basic_float(detail::convert_lanes<basic_float>(value)) {}

  /// Takes another library's 16-bit float.
  template <class Foreign, detail::require<detail::is_foreign<Foreign> && sizeof(Foreign) == 2> = 0>
  HALFWAY_INLINE explicit basic_float(const Foreign& value) noexcept
      : basic_float(detail::copy_bits<interop_type<Foreign>>(value)) {}

  HALFWAY_INLINE static constexpr basic_float from_bits(unsigned short bits) noexcept { return {bits, raw{}}; }
  HALFWAY_INLINE constexpr unsigned short bits() const noexcept { return bits_; }

  HALFWAY_INLINE constexpr operator float() const noexcept { return detail::convert_lanes<float>(*this); }

  /// Casts as C++ does, toward zero for integers, but saturates and gives 0 for NaN.
  template <class To, detail::require<detail::is_builtin_number<To> && !detail::is_same<To, float>> = 0>
  HALFWAY_INLINE constexpr explicit operator To() const noexcept {
    return detail::convert_lanes<To, rounding::toward_zero>(*this);
  }

 private:
  struct raw {};
  HALFWAY_INLINE constexpr basic_float(unsigned short bits, raw) noexcept : bits_(bits) {}

  unsigned short bits_;
};

}  // namespace v1
}  // namespace halfway
