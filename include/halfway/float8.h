// The OCP 8-bit floats, for storage: they convert, singly and in vectors, and have no arithmetic of their own.
#pragma once

#include "convert.h"
#include "detail/quantize/convert.h"

namespace halfway {
inline namespace v1 {

/// Narrowing saturates: whatever lies beyond the largest finite value, infinity too, becomes that value. NaN stays.
template <int ExponentBits, int FractionBits>
class basic_float8 {
 public:
  basic_float8() = default;

  /// Rounds a float, a half or a bfloat16 to nearest even.
  template <class Float, detail::require<detail::is_same<Float, float> || detail::is_float16<Float>> = 0>
  HALFWAY_INLINE constexpr explicit basic_float8(Float value) noexcept
      : basic_float8(detail::convert_lanes<basic_float8>(value)) {}

  HALFWAY_INLINE static constexpr basic_float8 from_bits(unsigned char bits) noexcept { return {bits, raw{}}; }
  HALFWAY_INLINE constexpr unsigned char bits() const noexcept { return bits_; }

  /// Widens exactly.
  template <class Float, detail::require<detail::is_one_of<Float, float, double, half, bfloat16>> = 0>
  HALFWAY_INLINE constexpr explicit operator Float() const noexcept {
    return detail::convert_lanes<Float>(*this);
  }

 private:
  struct raw {};
  HALFWAY_INLINE constexpr basic_float8(unsigned char bits, raw) noexcept : bits_(bits) {}

  unsigned char bits_;
};

}  // namespace v1

/// Whether T is float8_e4m3 or float8_e5m2.
template <class T>
constexpr bool is_float8_v = detail::is_float8<T>;

}  // namespace halfway
