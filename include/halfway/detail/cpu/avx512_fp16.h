// AVX512-FP16's half arithmetic, which ignores the flush-to-zero and denormals-are-zero modes.
#pragma once

#include "registers.h"

namespace halfway::detail {

#define HALFWAY_X86_BINARY(Op, instruction)                                                                         \
  template <class V, require<is_same<lane_type<V>, half>> = 0>                                                      \
  HALFWAY_INLINE V native(Op, V a, V b) noexcept {                                                                  \
    u16x8 r;                                                                                                        \
    asm(instruction " {%2, %1, %0|%0, %1, %2}" : "=v"(r) : "v"(to_register<u16x8>(a)), "v"(to_register<u16x8>(b))); \
    return from_register<V>(r);                                                                                     \
  }

HALFWAY_X86_BINARY(add_op, "vaddph")
HALFWAY_X86_BINARY(sub_op, "vsubph")
HALFWAY_X86_BINARY(mul_op, "vmulph")
HALFWAY_X86_BINARY(div_op, "vdivph")

#undef HALFWAY_X86_BINARY

template <class V, require<is_same<lane_type<V>, half>> = 0>
HALFWAY_INLINE V native(fma_op, V a, V b, V c) noexcept {
  auto r = to_register<u16x8>(c);
  asm("vfmadd231ph {%2, %1, %0|%0, %1, %2}" : "+v"(r) : "v"(to_register<u16x8>(a)), "v"(to_register<u16x8>(b)));
  return from_register<V>(r);
}

}  // namespace halfway::detail
