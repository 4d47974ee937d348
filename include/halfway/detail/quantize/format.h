// The names and formats of the 8-bit floats, and what rounding a float to any narrow format starts from.
#pragma once

#include "../attributes.h"
#include "../portable/round.h"

namespace halfway {
inline namespace v1 {
template <int ExponentBits, int FractionBits>
class basic_float8;
}

/// OCP's E4M3: up to 448, with NaN but no infinity.
using float8_e4m3 = basic_float8<4, 3>;
/// OCP's E5M2, the upper byte of a half: up to 57344.
using float8_e5m2 = basic_float8<5, 2>;

namespace detail {

template <int E, int F>
struct format<basic_float8<E, F>> : format_fields<u32, E, F> {};

template <int E, int F>
constexpr bool is_float8<basic_float8<E, F>> = true;

// The magnitude that too large a value becomes: infinity in 16 bits, the largest finite value in 8.
template <class T>
constexpr u32 ceiling = is_same<T, float8_e4m3> ? 0x7e : format<T>::infinity - (is_float8<T> ? 1 : 0);

// A magnitude in T's encoding, followed by `lost` bits that T has no room for.
struct unrounded {
  u32 magnitude;
  int lost;
};

// Stops at T's ceiling. No branch, so that loops vectorise and warps stay together.
template <class T>
HALFWAY_INLINE constexpr unrounded align_to(u32 float_magnitude) noexcept {
  using from = format<float>;
  constexpr int shift = from::fraction_bits - format<T>::fraction_bits;
  constexpr u32 rebias = from::bias - format<T>::bias;
  const u32 magnitude = smaller(float_magnitude, (ceiling<T> << shift) + (rebias << from::fraction_bits));
  const u32 binade = smaller(larger(magnitude >> from::fraction_bits, 1U) - 1, rebias);
  return {magnitude - (binade << from::fraction_bits), shift + static_cast<int>(rebias - binade)};
}

// T with the sign of a float and the given magnitude, or NaN if the float is.
template <class T>
HALFWAY_INLINE constexpr T narrowed(u32 float_bits, u32 magnitude) noexcept {
  const u32 sign = (float_bits >> (32 - 8 * sizeof(T))) & format<T>::sign;
  const bool nan = (float_bits & format<float>::magnitude) > format<float>::infinity;
  return T::from_bits(static_cast<decltype(T{}.bits())>(nan ? format<T>::magnitude : sign | magnitude));
}

}  // namespace detail
}  // namespace halfway
