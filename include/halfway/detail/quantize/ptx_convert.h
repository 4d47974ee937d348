// NVIDIA's 8-bit float conversions. Needs the complete types, so float8.h includes it last.
#pragma once

#include "convert.h"

namespace halfway::detail {

#define HALFWAY_PTX_FLOAT8_CONVERSIONS(T, type)                                      \
  HALFWAY_INLINE vec<T, 2> native(convert_op<T, float>, vec<float, 2> x) noexcept {  \
    u16 r;                                                                           \
    asm("cvt.rn.satfinite." type ".f32 %0, %1, %2;" : "=h"(r) : "f"(x.y), "f"(x.x)); \
    return copy_bits<vec<T, 2>>(r);                                                  \
  }                                                                                  \
  HALFWAY_INLINE vec<T, 2> native(convert_op<T, half>, half2 x) noexcept {           \
    u16 r;                                                                           \
    asm("cvt.rn.satfinite." type ".f16x2 %0, %1;" : "=h"(r) : "r"(x.bits()));        \
    return copy_bits<vec<T, 2>>(r);                                                  \
  }                                                                                  \
  HALFWAY_INLINE half2 native(convert_op<half, T>, vec<T, 2> x) noexcept {           \
    u32 r;                                                                           \
    asm("cvt.rn.f16x2." type " %0, %1;" : "=r"(r) : "h"(copy_bits<u16>(x)));         \
    return half2::from_bits(r);                                                      \
  }

HALFWAY_PTX_FLOAT8_CONVERSIONS(float8_e4m3, "e4m3x2")
HALFWAY_PTX_FLOAT8_CONVERSIONS(float8_e5m2, "e5m2x2")
#undef HALFWAY_PTX_FLOAT8_CONVERSIONS

// The instructions take only pairs.
template <
    class To, class From,
    require<(is_float8<To> && is_one_of<From, float, half>) || (is_same<To, half> && is_same<From, float8_e4m3>)> = 0>
HALFWAY_INLINE To native(convert_op<To, From> op, identity<From> x) noexcept {
  return native(op, vec<From, 2>{x, x}).x;
}

}  // namespace halfway::detail
