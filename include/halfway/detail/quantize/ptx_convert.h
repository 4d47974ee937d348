// NVIDIA's 8-bit float conversions. Templates, so that a file which uses none of them instantiates nothing.
#pragma once

#include "../vector.h"
#include "format.h"

// `cvt` with the name of T's pair between `before` and `after`.
#define HALFWAY_PTX_FLOAT8_CVT(T, before, after, result, ...)    \
  if constexpr (is_same<T, float8_e4m3>) {                       \
    asm("cvt.rn." before "e4m3x2" after : result : __VA_ARGS__); \
  } else {                                                       \
    asm("cvt.rn." before "e5m2x2" after : result : __VA_ARGS__); \
  }

namespace halfway::detail {

template <class T, class From, require<is_float8<T> && is_one_of<From, float, half>> = 0>
HALFWAY_INLINE vec<T, 2> native(convert_op<T, From>, vec<From, 2> x) noexcept {
  u16 r;
  if constexpr (is_same<From, float>) {
    HALFWAY_PTX_FLOAT8_CVT(T, "satfinite.", ".f32 %0, %1, %2;", "=h"(r), "f"(x.y), "f"(x.x))
  } else {
    HALFWAY_PTX_FLOAT8_CVT(T, "satfinite.", ".f16x2 %0, %1;", "=h"(r), "r"(x.bits()))
  }
  return copy_bits<vec<T, 2>>(r);
}

template <class To, class T, require<is_same<To, half> && is_float8<T>> = 0>
HALFWAY_INLINE vec<To, 2> native(convert_op<To, T>, vec<T, 2> x) noexcept {
  u32 r;
  HALFWAY_PTX_FLOAT8_CVT(T, "f16x2.", " %0, %1;", "=r"(r), "h"(copy_bits<u16>(x)))
  return vec<To, 2>::from_bits(r);
}

// The instructions take only pairs.
template <
    class To, class From,
    require<(is_float8<To> && is_one_of<From, float, half>) || (is_same<To, half> && is_same<From, float8_e4m3>)> = 0>
HALFWAY_INLINE To native(convert_op<To, From> op, identity<From> x) noexcept {
  return native(op, vec<From, 2>{x, x}).x;
}

}  // namespace halfway::detail

#undef HALFWAY_PTX_FLOAT8_CVT
