// The half conversions of F16C and AArch64, to nearest even. They keep half subnormals in every flushing mode, but
// may read a float subnormal as zero, so the directed modes stay with the portable code. AArch64's half arithmetic
// goes unused, because FPCR.FZ16 flushes it.
#pragma once

#include "registers.h"

namespace halfway::detail {

template <class V, require<is_same<lane_type<V>, half> && fits_float_register<V>> = 0>
HALFWAY_INLINE with_lanes<V, float> native(convert_op<float, half>, V x) noexcept {
  float_register<V> wide;
#if HALFWAY_X86
  asm("vcvtph2ps {%1, %0|%0, %1}" : "=x"(wide) : "x"(to_register<u16x8>(x)));
#else
  asm("fcvtl %0.4s, %1.4h" : "=w"(wide) : "w"(to_register<u16x8>(x)));
#endif
  return from_register<with_lanes<V, float>>(wide);
}

template <class V, require<is_same<lane_type<V>, float> && fits_float_register<V>> = 0>
HALFWAY_INLINE with_lanes<V, half> native(convert_op<half, float>, V x) noexcept {
  u16x8 narrow;
#if HALFWAY_X86
  asm("vcvtps2ph {$0, %1, %0|%0, %1, 0}" : "=x"(narrow) : "x"(to_register<float_register<V>>(x)));
#else
  asm("fcvtn %0.4h, %1.4s" : "=w"(narrow) : "w"(to_register<float_register<V>>(x)));
#endif
  return from_register<with_lanes<V, half>>(narrow);
}

}  // namespace halfway::detail
