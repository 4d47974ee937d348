// NVIDIA's 16-bit arithmetic and comparisons. `.rn` keeps ptxas from fusing, and no `.ftz` keeps subnormals.
#pragma once

#include "../vector.h"

namespace halfway::detail {

// Each macro defines the scalar and the packed form of one instruction.
#define HALFWAY_PTX_SHAPES(define, Op, T, instruction) \
  define(Op, T, u16, "h", instruction) define(Op, T##2, u32, "r", instruction "x2")

#define HALFWAY_PTX_UNARY(Op, V, Bits, reg, instruction)      \
  HALFWAY_INLINE V native(Op, V a) noexcept {                 \
    Bits r;                                                   \
    asm(instruction " %0, %1;" : "=" reg(r) : reg(a.bits())); \
    return V::from_bits(r);                                   \
  }

#define HALFWAY_PTX_BINARY(Op, V, Bits, reg, instruction)                        \
  HALFWAY_INLINE V native(Op, V a, V b) noexcept {                               \
    Bits r;                                                                      \
    asm(instruction " %0, %1, %2;" : "=" reg(r) : reg(a.bits()), reg(b.bits())); \
    return V::from_bits(r);                                                      \
  }

#define HALFWAY_PTX_TERNARY(Op, V, Bits, reg, instruction)                                          \
  HALFWAY_INLINE V native(Op, V a, V b, V c) noexcept {                                             \
    Bits r;                                                                                         \
    asm(instruction " %0, %1, %2, %3;" : "=" reg(r) : reg(a.bits()), reg(b.bits()), reg(c.bits())); \
    return V::from_bits(r);                                                                         \
  }

#define HALFWAY_PTX_COMPARE(Op, T, relation, type)                                               \
  HALFWAY_INLINE bool native(Op, T a, T b) noexcept {                                            \
    u16 r;                                                                                       \
    asm("{.reg .pred p; setp." relation "." type " p, %1, %2; selp.u16 %0, 1, 0, p;}"            \
        : "=h"(r)                                                                                \
        : "h"(a.bits()), "h"(b.bits()));                                                         \
    return r != 0;                                                                               \
  }                                                                                              \
  HALFWAY_INLINE mask<2> native(Op, T##2 a, T##2 b) noexcept {                                   \
    u32 r;                                                                                       \
    asm("set." relation ".u32." type "x2 %0, %1, %2;" : "=r"(r) : "r"(a.bits()), "r"(b.bits())); \
    return mask<2>::from_bits(r);                                                                \
  }

#define HALFWAY_PTX_FMA_AND_NEG(T, type)                             \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_TERNARY, fma_op, T, "fma.rn." type) \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_UNARY, neg_op, T, "neg." type)      \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_UNARY, abs_op, T, "abs." type)

#define HALFWAY_PTX_ARITHMETIC(T, type)                             \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, add_op, T, "add.rn." type) \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, sub_op, T, "sub.rn." type) \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, mul_op, T, "mul.rn." type) \
  HALFWAY_PTX_COMPARE(equal_op, T, "eq", type)                      \
  HALFWAY_PTX_COMPARE(not_equal_op, T, "neu", type)                 \
  HALFWAY_PTX_COMPARE(less_op, T, "lt", type)                       \
  HALFWAY_PTX_COMPARE(less_equal_op, T, "le", type)                 \
  HALFWAY_PTX_COMPARE(greater_op, T, "gt", type)                    \
  HALFWAY_PTX_COMPARE(greater_equal_op, T, "ge", type)              \
  HALFWAY_PTX_COMPARE(less_greater_op, T, "ne", type)               \
  HALFWAY_PTX_COMPARE(unordered_op, T, "nan", type)

#define HALFWAY_PTX_EXTREMA(T, type)                                     \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, min_op, T, "min." type)         \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, max_op, T, "max." type)         \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, min_nan_op, T, "min.NaN." type) \
  HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, max_nan_op, T, "max.NaN." type)

#if HALFWAY_PTX_HALF_ARITHMETIC
HALFWAY_PTX_FMA_AND_NEG(half, "f16")
HALFWAY_PTX_ARITHMETIC(half, "f16")
HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, saturated_op<add_op>, half, "add.rn.sat.f16")
HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, saturated_op<sub_op>, half, "sub.rn.sat.f16")
HALFWAY_PTX_SHAPES(HALFWAY_PTX_BINARY, saturated_op<mul_op>, half, "mul.rn.sat.f16")
HALFWAY_PTX_SHAPES(HALFWAY_PTX_TERNARY, saturated_op<fma_op>, half, "fma.rn.sat.f16")
#endif

#if HALFWAY_PTX_BF16_FMA
HALFWAY_PTX_FMA_AND_NEG(bfloat16, "bf16")
#endif

#if HALFWAY_PTX_BF16_ARITHMETIC
HALFWAY_PTX_ARITHMETIC(bfloat16, "bf16")
#endif

#if HALFWAY_PTX_MIN_MAX
HALFWAY_PTX_EXTREMA(half, "f16")
HALFWAY_PTX_EXTREMA(bfloat16, "bf16")
#endif

#if HALFWAY_PTX_RELU
HALFWAY_PTX_SHAPES(HALFWAY_PTX_TERNARY, fma_relu_op, half, "fma.rn.relu.f16")
HALFWAY_PTX_SHAPES(HALFWAY_PTX_TERNARY, fma_relu_op, bfloat16, "fma.rn.relu.bf16")
#endif

#undef HALFWAY_PTX_SHAPES
#undef HALFWAY_PTX_UNARY
#undef HALFWAY_PTX_BINARY
#undef HALFWAY_PTX_TERNARY
#undef HALFWAY_PTX_COMPARE
#undef HALFWAY_PTX_FMA_AND_NEG
#undef HALFWAY_PTX_ARITHMETIC
#undef HALFWAY_PTX_EXTREMA

}  // namespace halfway::detail
