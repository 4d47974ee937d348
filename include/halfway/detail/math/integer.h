// The functions that integers compute exactly: hypot, fmod, nextafter, ldexp and frexp.
#pragma once

#include "../portable/round.h"
#include "operations.h"

namespace halfway::detail {

template <class T>
HALFWAY_INLINE constexpr bool is_finite_nonzero(T x) noexcept {
  return magnitude_of(x) - 1 < format<T>::infinity - 1;
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, hypot_op, T a, T b) noexcept {
  const u32 big = larger(magnitude_of(a), magnitude_of(b));
  const u32 little = smaller(magnitude_of(a), magnitude_of(b));
  // An infinity wins over a NaN.
  if (big >= format<T>::infinity || little == 0) return make<T>(little == format<T>::infinity ? little : big);
  const unpacked x = normalize(unpack(make<T>(big)), 14);
  const unpacked y = normalize(unpack(make<T>(little)), 14);
  u32 rest = x.significand * x.significand;
  rest += shift_right_sticky(y.significand * y.significand, 2 * (x.exponent - y.exponent));
  // The root digit by digit. A tie's square is even, so the sticky bit cannot be mistaken for one.
  u32 root = 0;
  for (u32 bit = 1U << 30; bit != 0; bit >>= 2) {
    const bool fits = rest >= root + bit;
    rest -= fits ? root + bit : 0;
    root = (root >> 1) + (fits ? bit : 0);
  }
  return round_and_pack<T>({false, root | u32{rest != 0}, x.exponent});
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, fmod_op, T a, T b) noexcept {
  if (magnitude_of(a) >= format<T>::infinity || is_nan(b) || magnitude_of(b) == 0) return make<T>(format<T>::quiet_nan);
  if (magnitude_of(a) < magnitude_of(b)) return a;
  const unpacked x = unpack(a);
  const unpacked y = unpack(b);
  constexpr int stride = 31 - format<T>::fraction_bits;
  u32 rest = x.significand;
  for (int gap = x.exponent - y.exponent; gap >= 0; gap -= stride) {
    rest = (rest << smaller(gap, stride)) % y.significand;
  }
  return round_and_pack<T>({x.negative, rest, y.exponent});
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, nextafter_op, T from, T to) noexcept {
  if (is_nan(from) || is_nan(to)) return make<T>(format<T>::quiet_nan);
  if (magnitude_of(from) == 0) return with_sign<T>(is_negative(to), smaller(magnitude_of(to), 1U));
  if (from.bits() == to.bits()) return to;
  const bool grows = is_negative(from) == is_negative(to) && magnitude_of(from) < magnitude_of(to);
  return make<T>(grows ? from.bits() + 1U : from.bits() - 1U);
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, ldexp_op, T x, int exponent) noexcept {
  if (!is_finite_nonzero(x)) return x;
  unpacked parts = unpack(x);
  parts.exponent += smaller(larger(exponent, -512), 512);
  return round_and_pack<T>(parts);
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, fraction_op, T x) noexcept {
  using f = format<T>;
  if (!is_finite_nonzero(x)) return x;
  return with_sign<T>(is_negative(x), f::one - 2 * f::min_normal + normalize(unpack(x), f::fraction_bits).significand);
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr int portable(Run, exponent_op, T x) noexcept {
  const unpacked parts = unpack(x);
  return is_finite_nonzero(x) ? parts.exponent + highest_bit(parts.significand) + 1 : 0;
}

}  // namespace halfway::detail
