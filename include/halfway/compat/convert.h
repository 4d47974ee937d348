// __float2half, __bfloat162int_rn, __half_as_ushort and their kin.
#pragma once

#include "../compare.h"
#include "../convert.h"
#include "../vec.h"
#include "fill.h"

namespace halfway::compat {

// The core's conversion to what the vendor calls `To`, but for CUDA's rule that NaN as a 64-bit integer is 2^63.
template <class To, rounding Mode = rounding::nearest_even, class From>
HALFWAY_INLINE auto rounded_to(From value) noexcept {
  using to = detail::conditional<detail::is_builtin_number<To>, To, interop_type<To>>;
  if constexpr (detail::is_integer<To> && sizeof(To) == 8) {
    if ((halfway::isnan)(value)) return static_cast<To>(1ULL << 63);
  }
  return halfway::convert<to, Mode>(value);
}

template <class T, class Bits>
HALFWAY_INLINE auto with_bits(Bits bits) noexcept {
  return interop_type<T>::from_bits(static_cast<unsigned short>(bits));
}

}  // namespace halfway::compat

// clang-format off
#define HALFWAY_FILL_ROUNDED(To, name, From, mode) \
  HALFWAY_FILL_1(To, name, From, halfway::compat::rounded_to<To, halfway::rounding::mode>(a))

#define HALFWAY_FILL_MODES(To, stem, From)                \
  HALFWAY_FILL_ROUNDED(To, stem##_rn, From, nearest_even) \
  HALFWAY_FILL_ROUNDED(To, stem##_rz, From, toward_zero)  \
  HALFWAY_FILL_ROUNDED(To, stem##_rd, From, downward)     \
  HALFWAY_FILL_ROUNDED(To, stem##_ru, From, upward)

// Calls row(Integer, name of the conversion to it, name of the conversion from it, T) for each integer type.
#define HALFWAY_COMPAT_EACH_INTEGER(row, format, T)                         \
  row(short, __##format##2short, __short2##format, T)                       \
  row(unsigned short, __##format##2ushort, __ushort2##format, T)            \
  row(int, __##format##2int, __int2##format, T)                             \
  row(unsigned, __##format##2uint, __uint2##format, T)                      \
  row(long long, __##format##2ll, __ll2##format, T)                         \
  row(unsigned long long, __##format##2ull, __ull2##format, T)

#define HALFWAY_FILL_INTEGER(Integer, to_integer, from_integer, T) \
  HALFWAY_FILL_MODES(Integer, to_integer, T)                       \
  HALFWAY_FILL_MODES(T, from_integer, Integer)

// `format` is the word in the functions' names: half or bfloat16.
#define HALFWAY_COMPAT_CONVERT(format, T, T2)                                                                \
  HALFWAY_COMPAT_EACH_INTEGER(HALFWAY_FILL_INTEGER, format, T)                                               \
  HALFWAY_FILL_ROUNDED(signed char, __##format##2char_rz, T, toward_zero)                                    \
  HALFWAY_FILL_ROUNDED(unsigned char, __##format##2uchar_rz, T, toward_zero)                                 \
  HALFWAY_FILL_MODES(T, __float2##format, float)                                                             \
  HALFWAY_FILL_ROUNDED(T, __float2##format, float, nearest_even)                                             \
  HALFWAY_FILL_ROUNDED(T, __double2##format, double, nearest_even)                                           \
  HALFWAY_FILL_ROUNDED(T2, __float22##format##2_rn, float2, nearest_even)                                    \
  HALFWAY_FILL_1(T2, __float2##format##2_rn, float, halfway::interop_type<T2>(a))                            \
  HALFWAY_FILL_2(T2, __floats2##format##2_rn, float, halfway::interop_type<T2>(a, b))                        \
  HALFWAY_FILL_1(float, __##format##2float, T, a)                                                            \
  HALFWAY_FILL_1(float, __low2float, T2, a.x)                                                                \
  HALFWAY_FILL_1(float, __high2float, T2, a.y)                                                               \
  HALFWAY_FILL_1(float2, __##format##22float2, T2, halfway::convert<float>(a))                               \
  HALFWAY_FILL_1(short, __##format##_as_short, T, a.bits())                                                  \
  HALFWAY_FILL_1(unsigned short, __##format##_as_ushort, T, a.bits())                                        \
  HALFWAY_FILL_1(T, __short_as_##format, short, halfway::compat::with_bits<T>(a))                            \
  HALFWAY_FILL_1(T, __ushort_as_##format, unsigned short, halfway::compat::with_bits<T>(a))
// clang-format on
