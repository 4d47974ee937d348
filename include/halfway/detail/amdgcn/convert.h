// AMD's conversions.
#pragma once

#include "arithmetic.h"
#include "float_unit.h"

namespace halfway::detail {

// Under fast math, a narrowing and a widening that meet would cancel.
HALFWAY_INLINE float native(convert_op<float, half>, half x) noexcept {
  return static_cast<float>(pin_operand(to_amd(x)));
}

HALFWAY_INLINE half native(convert_op<half, float>, float x) noexcept {
  return from_amd<half>(static_cast<_Float16>(pin_unless_constant(x)));
}

HALFWAY_INLINE half2 native(convert_op<half, float>, vec<float, 2> x) noexcept {
  return from_amd<half2>(
      __builtin_convertvector((amd_float2{pin_unless_constant(x.x), pin_unless_constant(x.y)}), amd_half2));
}

HALFWAY_INLINE half2 native(convert_op<half, float, rounding::toward_zero>, vec<float, 2> x) noexcept {
  return half2::from_bits(bit_cast<u32>(__builtin_amdgcn_cvt_pkrtz(x.x, x.y)));
}

HALFWAY_INLINE half native(convert_op<half, float, rounding::toward_zero> op, float x) noexcept {
  return native(op, vec<float, 2>{x, 0.0F}).x;
}

#if HALFWAY_AMDGCN_BF16_CONVERT
HALFWAY_INLINE bfloat162 native(convert_op<bfloat16, float> op, vec<float, 2> x) noexcept {
  using amd_bfloat162 = __bf16 __attribute__((ext_vector_type(2)));
  if (!float_keeps_subnormals(op)) return evaluate_portable(op, x);
  const amd_float2 pinned = {pin_unless_constant(x.x), pin_unless_constant(x.y)};
  return bfloat162::from_bits(pin_operand(bit_cast<u32>(__builtin_convertvector(pinned, amd_bfloat162))));
}

HALFWAY_INLINE bfloat16 native(convert_op<bfloat16, float> op, float x) noexcept {
  if (!float_keeps_subnormals(op)) return evaluate_portable(op, x);
  return bfloat16::from_bits(pin_operand(bit_cast<u16>(static_cast<__bf16>(pin_unless_constant(x)))));
}
#endif

}  // namespace halfway::detail
