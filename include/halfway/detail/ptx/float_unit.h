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
HALFWAY_PTX_FLOAT_COMPARE(greater_op, "gt")
HALFWAY_PTX_FLOAT_COMPARE(greater_equal_op, "ge")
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

HALFWAY_INLINE float approximate_inverse(float x) noexcept {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// a times the reciprocal rounds right for all pairs, unless the quotient is a tie, which only a subnormal can be. So
// the product is taken where subnormal halves are subnormal floats, whose coarser rounding lands on the tie.
HALFWAY_INLINE float native(in_float_op<div_op, half>, float a, float b) noexcept {
  constexpr in_float_op<mul_op, half> mul{};
  return native(mul, native(mul, native(mul, a, 0x1p-112F), approximate_inverse(b)), 0x1p112F);
}

// The same holds here. Scaling both operands, which is exact, keeps the divisor and its reciprocal normal.
HALFWAY_INLINE float native(in_float_op<div_op, bfloat16>, float a, float b) noexcept {
  constexpr in_float_op<mul_op, bfloat16> mul{};
  float scale;
  asm("{.reg .f32 size; .reg .pred tiny; abs.f32 size, %1; setp.lt.f32 tiny, size, %2; selp.f32 %0, %3, %4, tiny;}"
      : "=f"(scale)
      : "f"(b), "f"(0x1p-64F), "f"(0x1p24F), "f"(0.25F));
  return native(mul, native(mul, a, scale), approximate_inverse(native(mul, b, scale)));
}

}  // namespace halfway::detail
