// Splits a 16-bit float into integers, and rounds integers into one. No float operation, so no flag or mode matters.
#pragma once

#include "../format.h"

namespace halfway::detail {

// The value (-1)^negative * significand * 2^exponent.
struct unpacked {
  bool negative;
  u32 significand;
  int exponent;
};

template <class T>
HALFWAY_INLINE constexpr u32 magnitude_of(T x) noexcept {
  return x.bits() & format<T>::magnitude;
}

template <class T>
HALFWAY_INLINE constexpr bool is_negative(T x) noexcept {
  return (x.bits() & format<T>::sign) != 0;
}

template <class T>
HALFWAY_INLINE constexpr bool is_nan(T x) noexcept {
  return magnitude_of(x) > format<T>::infinity;
}

template <class T>
HALFWAY_INLINE constexpr T with_sign(bool negative, u32 magnitude) noexcept {
  return make<T>((negative ? format<T>::sign : 0) | magnitude);
}

// Reads an infinity as the power of two after the largest finite value.
template <class T>
HALFWAY_INLINE constexpr unpacked unpack(T x) noexcept {
  using f = format<T>;
  const u32 binade = larger(magnitude_of(x) >> f::fraction_bits, 1U) - 1;
  return {is_negative(x), magnitude_of(x) - (binade << f::fraction_bits),
          static_cast<int>(binade) + 1 - f::bias - f::fraction_bits};
}

// The same nonzero value with its highest bit, which must not lie above `position`, moved there.
HALFWAY_INLINE constexpr unpacked normalize(unpacked x, int position) noexcept {
  const int shift = position - highest_bit(x.significand);
  return {x.negative, x.significand << shift, x.exponent - shift};
}

template <rounding Mode>
HALFWAY_INLINE constexpr bool rounds_away(bool negative) noexcept {
  return Mode == (negative ? rounding::downward : rounding::upward);
}

// magnitude / 2^count, rounded. The top bit of `magnitude` must be clear, and 0 < count < its width.
template <rounding Mode, class Unsigned>
HALFWAY_INLINE constexpr Unsigned shift_right_rounded(bool negative, Unsigned magnitude, int count) noexcept {
  const Unsigned lost_bits = (Unsigned{1} << count) - 1;
  if constexpr (Mode == rounding::nearest_even) {
    return (magnitude + (lost_bits >> 1) + ((magnitude >> count) & 1)) >> count;
  } else {
    return (magnitude + (rounds_away<Mode>(negative) ? lost_bits : 0)) >> count;
  }
}

// The magnitude that a finite result which is too large rounds to.
template <class T, rounding Mode>
HALFWAY_INLINE constexpr u32 overflow_magnitude(bool negative) noexcept {
  return format<T>::infinity - (Mode == rounding::nearest_even || rounds_away<Mode>(negative) ? 0 : 1);
}

// Rounds once. The significand must be under 2^30; if its lowest bit is sticky, it must have 14 bits or more.
template <class T, rounding Mode = rounding::nearest_even>
HALFWAY_INLINE constexpr T round_and_pack(unpacked x) noexcept {
  using f = format<T>;
  if (x.significand == 0) return with_sign<T>(x.negative, 0);
  constexpr int top = 29;
  x = normalize(x, top);
  const int binade = smaller(x.exponent + top + f::bias - 1, 2 * f::bias);
  const int shift = smaller(top - f::fraction_bits + larger(-binade, 0), 31);
  // The leading bit, and a carry out of the fraction, both add to the exponent field.
  const u32 magnitude = (static_cast<u32>(larger(binade, 0)) << f::fraction_bits) +
                        shift_right_rounded<Mode>(x.negative, x.significand, shift);
  return with_sign<T>(x.negative, smaller(magnitude, overflow_magnitude<T, Mode>(x.negative)));
}

// The same for a significand of any size.
template <class T, rounding Mode = rounding::nearest_even, class Unsigned>
HALFWAY_INLINE constexpr T round_and_pack(bool negative, Unsigned significand, int exponent) noexcept {
  const int excess = larger(highest_bit(significand | 1) - 29, 0);
  return round_and_pack<T, Mode>(
      {negative, static_cast<u32>(shift_right_sticky(significand, excess)), exponent + excess});
}

}  // namespace halfway::detail
