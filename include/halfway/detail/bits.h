// Bit casts and integer helpers.
#pragma once

#include "meta.h"

#if !HALFWAY_GNU_EXTENSIONS && HALFWAY_STANDARD_LIBRARY
#include <cstring>
#endif

namespace halfway::detail {

// The first bytes of `from` as a `To`, padded with zeros. Unlike bit_cast it takes the vendors' non-trivial types.
// By value, because nvcc would read a reference to global memory byte by byte.
template <class To, class From>
HALFWAY_INLINE To copy_bits(From from) noexcept {
  constexpr size_type size = sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From);
  To to{};
#if HALFWAY_GNU_EXTENSIONS
  __builtin_memcpy(static_cast<void*>(&to), &from, size);
#else
  memcpy(static_cast<void*>(&to), &from, size);
#endif
  return to;
}

template <class To, class From>
HALFWAY_INLINE constexpr To bit_cast(const From& from) noexcept {
  static_assert(sizeof(To) == sizeof(From));
#if HALFWAY_BUILTIN_BIT_CAST
  return __builtin_bit_cast(To, from);
#else
  return copy_bits<To>(from);
#endif
}

template <class T>
HALFWAY_INLINE constexpr T smaller(T a, T b) noexcept {
  return b < a ? b : a;
}

template <class T>
HALFWAY_INLINE constexpr T larger(T a, T b) noexcept {
  return a < b ? b : a;
}

// The position of the highest set bit of a nonzero value.
HALFWAY_INLINE constexpr int highest_bit(u32 value) noexcept {
#if HALFWAY_GNU_EXTENSIONS && !HALFWAY_COMPILER_NVIDIA
  return 31 - __builtin_clz(value);
#else
#if HALFWAY_COMPILER_NVIDIA && HALFWAY_ON_NVIDIA
  if (!__builtin_is_constant_evaluated()) return 31 - __clz(static_cast<int>(value));
#endif
  int position = 0;
  for (int step = 16; step != 0; step /= 2) position += (value >> (position + step)) != 0 ? step : 0;
  return position;
#endif
}

HALFWAY_INLINE constexpr int highest_bit(u64 value) noexcept {
  const auto high = static_cast<u32>(value >> 32);
  return high != 0 ? 32 + highest_bit(high) : highest_bit(static_cast<u32>(value));
}

// Shifts right and sets the lowest bit if any set bit was lost, which is all that a later rounding needs to know.
template <class Unsigned>
HALFWAY_INLINE constexpr Unsigned shift_right_sticky(Unsigned value, int count) noexcept {
  const int shift = smaller(count, static_cast<int>(8 * sizeof(Unsigned)) - 1);
  const Unsigned kept = value >> shift;
  return kept | static_cast<Unsigned>((kept << shift) != value);
}

}  // namespace halfway::detail
