// AMD's float unit, as real.h describes a unit. Its approximations are documented as good to 1 ulp, and flush.
#pragma once

#include "../amdgcn/pin.h"
#include "real.h"

namespace halfway::detail {

struct amd_math_unit : amd_unit<float> {
  using scalar = float;
  static constexpr bool fuses = true;
  static constexpr bool rounds_up = false;
  static constexpr bool saturates = false;
  static constexpr bool has_tanh = false;

  HALFWAY_INLINE static float splat(float x) noexcept { return x; }
  HALFWAY_INLINE static float negate(float x) noexcept { return -pin_operand(x); }
  HALFWAY_INLINE static float abs(float x) noexcept { return __builtin_fabsf(x); }
  HALFWAY_INLINE static float if_less(float a, float b, float then, float otherwise) noexcept {
    return a < b ? pin_operand(then) : pin_operand(otherwise);
  }
  HALFWAY_INLINE static float at_most(float x, float limit) noexcept { return __builtin_fminf(x, limit); }

#if __has_builtin(__builtin_amdgcn_exp2f)
  HALFWAY_INLINE static float exp2(float x) noexcept { return __builtin_amdgcn_exp2f(x); }
  HALFWAY_INLINE static float log2(float x) noexcept { return __builtin_amdgcn_logf(x); }
#else  // before clang 17, these are the bare instructions
  HALFWAY_INLINE static float exp2(float x) noexcept { return __builtin_exp2f(x); }
  HALFWAY_INLINE static float log2(float x) noexcept { return __builtin_log2f(x); }
#endif
  HALFWAY_INLINE static float rcp(float x) noexcept { return __builtin_amdgcn_rcpf(pin_operand(x)); }
  HALFWAY_INLINE static float sqrt(float x) noexcept { return __builtin_amdgcn_sqrtf(x); }
  HALFWAY_INLINE static float rsqrt(float x) noexcept { return __builtin_amdgcn_rsqf(x); }
};

using gpu_math_unit = amd_math_unit;

}  // namespace halfway::detail
