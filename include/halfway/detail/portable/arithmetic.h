// Arithmetic and sign operations.
#pragma once

#include "../operations.h"
#include "round.h"

namespace halfway::detail {

// Exact but for a sticky bit. Both significands must be nonzero and under 2^22, which leaves room for guard bits.
HALFWAY_INLINE constexpr unpacked sum_of(unpacked a, unpacked b) noexcept {
  a = normalize(a, 28);
  b = normalize(b, 28);
  const bool a_leads = a.exponent != b.exponent ? a.exponent > b.exponent : a.significand >= b.significand;
  const unpacked big = a_leads ? a : b;
  const unpacked little = a_leads ? b : a;
  const u32 aligned = shift_right_sticky(little.significand, big.exponent - little.exponent);
  const u32 sum = a.negative == b.negative ? big.significand + aligned : big.significand - aligned;
  return {big.negative && sum != 0, sum, big.exponent};
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, fma_op, T a, T b, T c) noexcept {
  using f = format<T>;
  const u32 big_factor = larger(magnitude_of(a), magnitude_of(b));
  const u32 small_factor = smaller(magnitude_of(a), magnitude_of(b));
  const bool negative = is_negative(a) != is_negative(b);
  if (big_factor >= f::infinity) {
    const bool cancels = magnitude_of(c) == f::infinity && is_negative(c) != negative;
    const bool invalid = big_factor > f::infinity || small_factor == 0 || is_nan(c) || cancels;
    return with_sign<T>(negative, invalid ? f::quiet_nan : f::infinity);
  }
  if (magnitude_of(c) >= f::infinity) return c;
  if (small_factor == 0) return magnitude_of(c) != 0 ? c : with_sign<T>(negative && is_negative(c), 0);
  const unpacked x = unpack(a);
  const unpacked y = unpack(b);
  const unpacked product{negative, x.significand * y.significand, x.exponent + y.exponent};
  return round_and_pack<T>(magnitude_of(c) == 0 ? product : sum_of(product, unpack(c)));
}

// Sums and products are an fma with a neutral operand, which is also how sm_80 does them for bfloat16.
template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, add_op, V a, V b) noexcept {
  return run(fma_op{}, a, make<V>(format<lane_type<V>>::one * each_lane<V>), b);
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, sub_op, V a, V b) noexcept {
  using f = format<lane_type<V>>;
  return run(fma_op{}, b, make<V>((f::sign | f::one) * each_lane<V>), a);
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, mul_op, V a, V b) noexcept {
  return run(fma_op{}, a, b, make<V>(format<lane_type<V>>::sign * each_lane<V>));
}

template <class Run, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, div_op, T a, T b) noexcept {
  using f = format<T>;
  const u32 top = magnitude_of(a);
  const u32 bottom = magnitude_of(b);
  const bool negative = is_negative(a) != is_negative(b);
  const bool is_infinite = top == f::infinity || bottom == 0;
  const bool is_zero = top == 0 || bottom == f::infinity;
  if (is_nan(a) || is_nan(b) || (is_infinite && is_zero)) return make<T>(f::quiet_nan);
  if (is_infinite || is_zero) return with_sign<T>(negative, is_zero ? 0 : f::infinity);
  const unpacked x = normalize(unpack(a), 30);
  const unpacked y = normalize(unpack(b), 10);
  const u32 quotient = x.significand / y.significand;
  const bool inexact = quotient * y.significand != x.significand;
  return round_and_pack<T>({negative, quotient | u32{inexact}, x.exponent - y.exponent});
}

template <class Run, class Op, class V, class... Rest, require<has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, saturated_op<Op>, V a, Rest... rest) noexcept {
  constexpr V one(make<lane_type<V>>(format<lane_type<V>>::one));
  return run(min_op{}, run(max_op{}, run(Op{}, a, rest...), V{}), one);
}

template <class Run, class V, require<has_float16_lanes<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run run, fma_relu_op, V a, V b, V c) noexcept {
  return run(max_nan_op{}, run(fma_op{}, a, b, c), V{});
}

template <class V>
constexpr u32 sign_bits = format<lane_type<V>>::sign * each_lane<V>;

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run, neg_op, V x) noexcept {
  return make<V>(x.bits() ^ sign_bits<V>);
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run, abs_op, V x) noexcept {
  return make<V>(x.bits() & ~sign_bits<V>);
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run, copysign_op, V magnitude, V sign) noexcept {
  return make<V>((magnitude.bits() & ~sign_bits<V>) | (sign.bits() & sign_bits<V>));
}

}  // namespace halfway::detail
