// The floating-point formats and the names of halfway's types.
#pragma once

#include "bits.h"

namespace halfway {

// Carries the ABI version alone, so the types are the same under every compiler and flag.
inline namespace v1 {

enum class rounding { nearest_even, toward_zero, upward, downward };

template <int ExponentBits, int FractionBits>
class basic_float;

template <class T, int N>
struct vec;

}  // namespace v1

/// IEEE 754 binary16.
using half = basic_float<5, 10>;
/// The upper 16 bits of a float.
using bfloat16 = basic_float<8, 7>;
using half2 = vec<half, 2>;
using bfloat162 = vec<bfloat16, 2>;

/// One truth value per lane: what comparing vectors gives.
template <int N>
using mask = vec<bool, N>;

namespace detail {

template <class Bits, int ExponentBits, int FractionBits>
struct format_fields {
  using bits = Bits;
  static constexpr int exponent_bits = ExponentBits;
  static constexpr int fraction_bits = FractionBits;
  static constexpr int bias = (1 << (ExponentBits - 1)) - 1;
  static constexpr Bits sign = Bits{1} << (ExponentBits + FractionBits);
  static constexpr Bits magnitude = sign - 1;
  static constexpr Bits min_normal = Bits{1} << FractionBits;
  static constexpr Bits fraction = min_normal - 1;
  static constexpr Bits infinity = magnitude - fraction;
  static constexpr Bits quiet_nan = infinity | min_normal >> 1;
  static constexpr Bits one = static_cast<Bits>(bias) << FractionBits;
};

// The 16-bit formats compute in u32, which spares casts after integer promotion.
template <class T>
struct format;
template <int E, int F>
struct format<basic_float<E, F>> : format_fields<u32, E, F> {};
template <>
struct format<float> : format_fields<u32, 8, 23> {};
template <>
struct format<double> : format_fields<u64, 11, 52> {};

template <class T>
constexpr bool is_float16 = is_same<T, half> || is_same<T, bfloat16>;

// float8.h adds its types.
template <class T>
constexpr bool is_float8 = false;

// A scalar is a shape of one lane.
template <class V>
struct shape {
  using lane = V;
  static constexpr int lanes = 1;
  template <class U>
  using with = U;
};
template <class T, int N>
struct shape<vec<T, N>> {
  using lane = T;
  static constexpr int lanes = N;
  template <class U>
  using with = vec<U, N>;
};

template <class V>
using lane_type = typename shape<V>::lane;
template <class V>
constexpr int lane_count = shape<V>::lanes;
template <class V, class U>
using with_lanes = typename shape<V>::template with<U>;

// One of the two vectors, or scalars, that make up V.
template <class V>
using split_type = conditional<(lane_count<V> > 2), vec<lane_type<V>, lane_count<V> / 2>, lane_type<V>>;

// half, bfloat16, or a vector of them.
template <class V>
constexpr bool has_float16_lanes = is_float16<lane_type<V>>;

// A scalar or a pair: what fits one 32-bit register.
template <class V>
constexpr bool is_word = has_float16_lanes<V> && lane_count<V> <= 2;

// Multiplies a 16-bit pattern into each lane of a word.
template <class V>
constexpr u32 each_lane = lane_count<V> == 1 ? 1U : 0x10001U;

template <class T>
HALFWAY_INLINE constexpr T make(u32 bits) noexcept {
  return T::from_bits(static_cast<conditional<lane_count<T> == 1, u16, u32>>(bits));
}

}  // namespace detail
}  // namespace halfway
