// NVIDIA's float and special-function units, as real.h describes a unit. In PTX, so that no option changes a bit.
#pragma once

#include "../attributes.h"
#include "real.h"

namespace halfway::detail {

#define HALFWAY_PTX_OF_ONE(name, instruction)          \
  HALFWAY_INLINE static float name(float x) noexcept { \
    asm(instruction ".f32 %0, %0;" : "+f"(x));         \
    return x;                                          \
  }

#define HALFWAY_PTX_OF_TWO(name, instruction)                   \
  HALFWAY_INLINE static float name(float a, float b) noexcept { \
    asm(instruction ".f32 %0, %0, %1;" : "+f"(a) : "f"(b));     \
    return a;                                                   \
  }

#define HALFWAY_PTX_OF_THREE(name, instruction)                          \
  HALFWAY_INLINE static float name(float a, float b, float c) noexcept { \
    asm(instruction ".f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));  \
    return a;                                                            \
  }

// Without .ftz, ptxas spends three more instructions on scaling a subnormal argument.
#define HALFWAY_PTX_SPECIAL(name, instruction)              \
  HALFWAY_INLINE static float name(float x) noexcept {      \
    if constexpr (TakesSubnormals) {                        \
      asm(instruction ".approx.f32 %0, %0;" : "+f"(x));     \
    } else {                                                \
      asm(instruction ".approx.ftz.f32 %0, %0;" : "+f"(x)); \
    }                                                       \
    return x;                                               \
  }

template <bool TakesSubnormals>
struct ptx_math_unit {
  using scalar = float;
  using floats = float;
  using words = u32;
  static constexpr bool fuses = true;
  static constexpr bool rounds_up = true;
  static constexpr bool saturates = true;
  static constexpr bool has_tanh = HALFWAY_PTX_TANH;

  HALFWAY_INLINE static float splat(float x) noexcept { return x; }
  HALFWAY_PTX_OF_ONE(negate, "neg")
  HALFWAY_PTX_OF_ONE(abs, "abs")
  HALFWAY_PTX_OF_TWO(add, "add.rn")
  HALFWAY_PTX_OF_TWO(mul, "mul.rn")
  HALFWAY_PTX_OF_TWO(min_nan, "min.NaN")
  HALFWAY_PTX_OF_TWO(max_nan, "max.NaN")
  HALFWAY_PTX_OF_TWO(min_size, "min.NaN.xorsign.abs")
  HALFWAY_PTX_OF_THREE(mul_add, "fma.rn")
  HALFWAY_PTX_OF_THREE(mul_add_up, "fma.rp")
  HALFWAY_PTX_OF_THREE(mul_add_sat, "fma.rn.sat")
  HALFWAY_PTX_OF_ONE(exp2, "ex2.approx.ftz")
  HALFWAY_PTX_OF_ONE(rcp, "rcp.approx.ftz")
  HALFWAY_PTX_OF_ONE(sin, "sin.approx.ftz")
  HALFWAY_PTX_OF_ONE(cos, "cos.approx.ftz")
  HALFWAY_PTX_OF_ONE(tanh, "tanh.approx")
  HALFWAY_PTX_SPECIAL(log2, "lg2")
  HALFWAY_PTX_SPECIAL(sqrt, "sqrt")
  HALFWAY_PTX_SPECIAL(rsqrt, "rsqrt")

  HALFWAY_INLINE static float if_less(float a, float b, float then, float otherwise) noexcept {
    asm("{.reg .pred p; setp.lt.f32 p, %1, %2; selp.f32 %0, %0, %3, p;}" : "+f"(then) : "f"(a), "f"(b), "f"(otherwise));
    return then;
  }

  // These three keep a NaN.
  HALFWAY_INLINE static float at_most(float x, float limit) noexcept {
    if constexpr (HALFWAY_PTX_MIN_MAX) {
      return min_nan(x, limit);
    } else {
      return if_less(limit, x, limit, x);
    }
  }

  HALFWAY_INLINE static float positive_part(float x) noexcept {
    if constexpr (HALFWAY_PTX_MIN_MAX) {
      return max_nan(x, -0.0F);
    } else {
      return if_less(x, 0, -0.0F, x);
    }
  }

  HALFWAY_INLINE static float clamp_size(float x, float limit) noexcept {
    if constexpr (HALFWAY_PTX_XORSIGN) {
      return min_size(x, limit);
    } else {
      return negate(at_most(negate(at_most(x, limit)), limit));
    }
  }
};

#undef HALFWAY_PTX_OF_ONE
#undef HALFWAY_PTX_OF_TWO
#undef HALFWAY_PTX_OF_THREE
#undef HALFWAY_PTX_SPECIAL

using gpu_math_unit = ptx_math_unit<false>;

}  // namespace halfway::detail
