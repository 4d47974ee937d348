// Conversions, and rounding to whole numbers.
#pragma once

#include "../vector.h"
#include "round.h"

namespace halfway::detail {

// 16 bits to float or double.
template <class Run, class To, class T, require<is_one_of<To, float, double> && is_float16<T>> = 0>
HALFWAY_INLINE constexpr To portable(Run, convert_op<To, T>, identity<T> x) noexcept {
  using from = format<T>;
  using to = format<To>;
  using wide = typename to::bits;
  constexpr int shift = to::fraction_bits - from::fraction_bits;
  if constexpr (to::exponent_bits == from::exponent_bits) {
    return bit_cast<To>(wide{x.bits()} << shift);
  } else {
    constexpr wide rebias = static_cast<wide>(to::bias - from::bias) << to::fraction_bits;
    constexpr wide ulp_of_zero = rebias - (wide{from::fraction_bits - 1} << to::fraction_bits);
    const u32 magnitude = magnitude_of(x);
    // This product is exact and normal, whatever the flags and modes. Masks, not branches, let loops vectorise.
    const auto subnormal = bit_cast<wide>(static_cast<To>(static_cast<int>(magnitude)) * bit_cast<To>(ulp_of_zero));
    const wide normal = (wide{magnitude} << shift) + rebias + (magnitude >= from::infinity ? rebias : 0);
    const wide is_normal = wide{0} - wide{magnitude >= from::min_normal};
    const wide sign = wide{x.bits() & from::sign} << (8 * sizeof(wide) - 16);
    return bit_cast<To>(sign | (normal & is_normal) | (subnormal & ~is_normal));
  }
}

template <class Run>
HALFWAY_INLINE constexpr vec<float, 2> portable(Run, convert_op<float, bfloat16>, bfloat162 x) noexcept {
  return {bit_cast<float>(x.bits() << 16), bit_cast<float>(x.bits() & 0xffff0000U)};
}

// Float or double to 16 bits.
template <class Run, class T, class From, rounding Mode, require<is_float16<T> && is_one_of<From, float, double>> = 0>
HALFWAY_INLINE constexpr T portable(Run, convert_op<T, From, Mode>, identity<From> x) noexcept {
  using from = format<From>;
  using to = format<T>;
  using wide = typename from::bits;
  constexpr int shift = from::fraction_bits - to::fraction_bits;
  const auto bits = bit_cast<wide>(x);
  const bool negative = (bits & from::sign) != 0;
  const wide magnitude = bits & from::magnitude;
  if constexpr (to::exponent_bits == from::exponent_bits) {
    // The sign rides along: only a NaN could carry into it.
    return make<T>(magnitude > from::infinity ? to::quiet_nan : shift_right_rounded<Mode>(negative, bits, shift));
  } else {
    constexpr wide rebias = static_cast<wide>(from::bias - to::bias) << from::fraction_bits;
    if (HALFWAY_LIKELY(magnitude >= rebias + from::min_normal && magnitude < from::infinity)) {
      const wide rounded = shift_right_rounded<Mode>(negative, magnitude - rebias, shift);
      return with_sign<T>(negative, static_cast<u32>(smaller<wide>(rounded, overflow_magnitude<T, Mode>(negative))));
    }
    if (magnitude >= from::infinity) {
      return with_sign<T>(negative, magnitude == from::infinity ? to::infinity : to::quiet_nan);
    }
    const int below_normal = from::bias - to::bias + 1 - static_cast<int>(magnitude >> from::fraction_bits);
    const wide significand = (magnitude & from::fraction) | (magnitude != 0 ? from::min_normal : 0);
    const int count = smaller(shift + below_normal, from::fraction_bits + 2);
    return with_sign<T>(negative, static_cast<u32>(shift_right_rounded<Mode>(negative, significand, count)));
  }
}

// A long double rounds to odd in double first, which a second rounding cannot tell from the exact value.
template <class Run, class T, class From, rounding Mode, require<is_float16<T> && is_same<From, long double>> = 0>
HALFWAY_INLINE constexpr T portable(Run run, convert_op<T, From, Mode>, identity<From> x) noexcept {
  const auto nearest = static_cast<double>(x);
  auto bits = bit_cast<u64>(nearest);
  if ((bits & format<double>::magnitude) <= format<double>::infinity && (nearest < x || x < nearest)) {
    bits = (bits - ((x < nearest) == (x > 0) ? 1 : 0)) | 1;
  }
  return run(convert_op<T, double, Mode>{}, bit_cast<double>(bits));
}

template <class Run, class To, class T, require<is_same<To, long double> && is_float16<T>> = 0>
HALFWAY_INLINE constexpr To portable(Run run, convert_op<To, T>, identity<T> x) noexcept {
  return run(convert_op<double, T>{}, x);
}

// One 16-bit format to the other, through a float that holds either exactly.
template <class Run, class To, class From, rounding Mode, class V, require<is_float16<To> && is_float16<From>> = 0>
HALFWAY_INLINE constexpr with_lanes<V, To> portable(Run run, convert_op<To, From, Mode>, V x) noexcept {
  return run(convert_op<To, float, Mode>{}, run(convert_op<float, From>{}, x));
}

// An integer to 16 bits.
template <class Run, class T, class From, rounding Mode, require<is_float16<T> && is_integer<From>> = 0>
HALFWAY_INLINE constexpr T portable(Run, convert_op<T, From, Mode>, identity<From> x) noexcept {
  using wide = conditional<(sizeof(From) > 4), u64, u32>;
  const auto bits = static_cast<wide>(+x);
  const bool negative = is_signed<From> && (bits >> (8 * sizeof(wide) - 1)) != 0;
  return round_and_pack<T, Mode>(negative, negative ? 0 - bits : bits, 0);
}

template <class Run, rounding Mode, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, round_op<Mode>, T x) noexcept {
  using f = format<T>;
  const unpacked parts = unpack(x);
  if (parts.exponent >= 0) return x;
  const u32 whole = shift_right_rounded<Mode>(parts.negative, parts.significand, smaller(-parts.exponent, 31));
  if (magnitude_of(x) < f::one) return with_sign<T>(parts.negative, whole * f::one);
  return make<T>(x.bits() - parts.significand + (whole << -parts.exponent));
}

// What a whole number outside Integer's range converts to.
template <class Integer, class T>
HALFWAY_INLINE constexpr Integer saturated_integer(T x) noexcept {
  constexpr u64 lowest = is_signed<Integer> ? ~integer_max<Integer> : 0;
  return static_cast<Integer>(is_nan(x) ? 0 : is_negative(x) ? lowest : integer_max<Integer>);
}

// Whether a whole number converts to Integer without saturating. The lowest value counts as saturated.
template <class Integer, class T>
HALFWAY_INLINE constexpr bool fits_integer(T x) noexcept {
  using f = format<T>;
  constexpr u32 digits = 8 * sizeof(Integer) - (is_signed<Integer> ? 1 : 0);
  constexpr u32 limit = smaller(f::one + (digits << f::fraction_bits), f::infinity);
  return (is_signed<Integer> ? magnitude_of(x) : x.bits()) < limit;
}

// 16 bits to an integer.
template <class Run, class To, class T, rounding Mode, require<is_integer<To> && is_float16<T>> = 0>
HALFWAY_INLINE constexpr To portable(Run run, convert_op<To, T, Mode>, identity<T> x) noexcept {
  if constexpr (is_same<To, bool>) {
    return magnitude_of(x) != 0;
  } else {
    using wide = conditional<(sizeof(To) > 4), u64, u32>;
    const T whole = run(round_op<Mode>{}, x);
    if (!fits_integer<To>(whole)) return saturated_integer<To>(whole);
    const unpacked parts = unpack(whole);
    const wide magnitude = parts.exponent >= 0 ? wide{parts.significand} << parts.exponent
                                               : parts.significand >> smaller(-parts.exponent, 31);
    return static_cast<To>(parts.negative ? 0 - magnitude : magnitude);
  }
}

}  // namespace halfway::detail
