// Conversions to and from the 8-bit floats.
#pragma once

#include "../backend.h"
#include "format.h"

#if HALFWAY_PTX_FLOAT8
#include "ptx_convert.h"
#endif

namespace halfway::detail {

template <class Run, class T, rounding Mode, require<is_float8<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, convert_op<T, float, Mode>, float x) noexcept {
  const auto bits = bit_cast<u32>(x);
  const unrounded value = align_to<T>(bits & format<float>::magnitude);
  return narrowed<T>(bits, shift_right_rounded<Mode>(bits >> 31 != 0, value.magnitude, smaller(value.lost, 31)));
}

template <class Run, class T, rounding Mode, class V, require<is_float8<T> && lane_count<V> <= 2> = 0>
HALFWAY_INLINE constexpr with_lanes<V, half> portable(Run run, convert_op<half, T, Mode>, V x) noexcept {
  using result = with_lanes<V, half>;
  u32 word = 0;
  if constexpr (lane_count<V> == 1) {
    word = u32{x.bits()} << 8;
  } else {
    word = u32{x.x.bits()} << 8 | u32{x.y.bits()} << 24;
  }
  if constexpr (is_same<T, float8_e5m2>) {
    return make<result>(word);
  } else {
    // Read as a half, the value is 2^8 too small, subnormals included. Only a NaN carries into the top exponent bit.
    const u32 magnitude = (word & 0x7f007f00U) >> 1;
    const u32 nan = (magnitude + 0x00800080U) & 0x40004000U;
    return run(mul_op{}, make<result>((word & 0x80008000U) | magnitude | nan), make<result>(0x5c005c00U));
  }
}

// Everything else widens exactly first: an 8-bit float to half, a 16-bit one to float.
template <class Run, class To, class From, rounding Mode, class V,
          require<(is_float8<From> && !is_same<To, half>) || (is_float8<To> && is_float16<From>)> = 0>
HALFWAY_INLINE constexpr with_lanes<V, To> portable(Run run, convert_op<To, From, Mode>, V x) noexcept {
  using wide = conditional<is_float8<From>, half, float>;
  return run(convert_op<To, wide, Mode>{}, run(convert_op<wide, From>{}, x));
}

}  // namespace halfway::detail
