// NVIDIA's float unit, in PTX so that -ftz, -fmad and -prec-div cannot touch it.
#pragma once

#include "../operations.h"

namespace halfway::detail {

template <class Op>
HALFWAY_INLINE constexpr bool float_keeps_subnormals(Op) noexcept {
  return true;
}

#define HALFWAY_PTX_FLOAT(Op, instruction)                                     \
  template <class T>                                                           \
  HALFWAY_INLINE float native(in_float_op<Op, T>, float a, float b) noexcept { \
    float r;                                                                   \
    asm(instruction ".f32 %0, %1, %2;" : "=f"(r) : "f"(a), "f"(b));            \
    return r;                                                                  \
  }

#define HALFWAY_PTX_FLOAT_COMPARE(Op, relation)                                                               \
  template <class T>                                                                                          \
  HALFWAY_INLINE bool native(in_float_op<Op, T>, float a, float b) noexcept {                                 \
    u32 r;                                                                                                    \
    asm("{.reg .pred p; setp." relation ".f32 p, %1, %2; selp.u32 %0, 1, 0, p;}" : "=r"(r) : "f"(a), "f"(b)); \
    return r != 0;                                                                                            \
  }

HALFWAY_PTX_FLOAT(add_op, "add.rn")
HALFWAY_PTX_FLOAT(sub_op, "sub.rn")
HALFWAY_PTX_FLOAT(mul_op, "mul.rn")
HALFWAY_PTX_FLOAT(min_op, "min")
HALFWAY_PTX_FLOAT(max_op, "max")
HALFWAY_PTX_FLOAT_COMPARE(equal_op, "eq")
HALFWAY_PTX_FLOAT_COMPARE(not_equal_op, "neu")
HALFWAY_PTX_FLOAT_COMPARE(less_op, "lt")
HALFWAY_PTX_FLOAT_COMPARE(less_equal_op, "le")
HALFWAY_PTX_FLOAT_COMPARE(less_greater_op, "ne")
HALFWAY_PTX_FLOAT_COMPARE(unordered_op, "nan")

#undef HALFWAY_PTX_FLOAT
#undef HALFWAY_PTX_FLOAT_COMPARE

// Rounds to odd: of the two neighbours, the one whose last bit is set. An exact zero takes the upper one's sign.
template <class T>
HALFWAY_INLINE float native(in_float_op<fma_op, T>, float a, float b, float c) noexcept {
  float down;
  float up;
  asm("fma.rm.f32 %0, %1, %2, %3;" : "=f"(down) : "f"(a), "f"(b), "f"(c));
  asm("fma.rp.f32 %0, %1, %2, %3;" : "=f"(up) : "f"(a), "f"(b), "f"(c));
  return (bit_cast<u32>(down) & 1) != 0 ? down : up;
}

// One Newton step makes a quotient that lies on a tie exact. Zeros and infinities break it, and need none.
HALFWAY_INLINE float native(in_float_op<div_op, half>, float a, float b) noexcept {
  float r;
  asm("{.reg .f32 inverse, quotient, minus_b, rest; .reg .pred inexact;"
      "rcp.approx.ftz.f32 inverse, %2; mul.rn.f32 quotient, %1, inverse;"
      "neg.f32 minus_b, %2; fma.rn.f32 rest, minus_b, quotient, %1; setp.ne.f32 inexact, rest, 0f00000000;"
      "@inexact fma.rn.f32 quotient, rest, inverse, quotient; mov.f32 %0, quotient;}"
      : "=f"(r)
      : "f"(a), "f"(b));
  return r;
}

// Good to 2 ulp over the whole range, far closer than a bfloat16 quotient comes to a tie without lying on it.
HALFWAY_INLINE float native(in_float_op<div_op, bfloat16>, float a, float b) noexcept {
  float r;
  asm("div.full.f32 %0, %1, %2;" : "=f"(r) : "f"(a), "f"(b));
  return r;
}

}  // namespace halfway::detail
