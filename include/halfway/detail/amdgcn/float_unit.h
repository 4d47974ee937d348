// AMD's float unit.
#pragma once

#include "../float_unit/unit.h"
#include "../portable/compare.h"
#include "pin.h"

namespace halfway::detail {

// gfx803 flushes float subnormals by default, and others on request. No macro says so, but this folds to a constant.
// v_rcp_f32 flushes in every mode.
template <class Op>
HALFWAY_INLINE bool float_keeps_subnormals(Op) noexcept {
  return !is_same<Op, div_op> && bit_cast<u32>(__builtin_canonicalizef(bit_cast<float>(1U))) != 0;
}

template <class Op, class T, require<is_one_of<Op, add_op, sub_op, mul_op>> = 0>
HALFWAY_INLINE float native(in_float_op<Op, T>, float a, float b) noexcept {
  return run_on<amd_unit<float>>(Op{}, a, b);
}

template <class T>
HALFWAY_INLINE float native(in_float_op<fma_op, T>, float a, float b, float c) noexcept {
  return fma_to_odd<amd_unit<float>>(a, b, c);
}

// v_rcp_f32 is good to 1 ulp. After one Newton step the quotient is within a rounding of the truth, and exact on a
// tie. Zeros and infinities break the step, and need none.
template <class T>
HALFWAY_INLINE float native(in_float_op<div_op, T>, float a, float b) noexcept {
  using unit = amd_unit<float>;
  const float inverse = __builtin_amdgcn_rcpf(pin_operand(b));
  const float quotient = unit::mul(a, inverse);
  const float rest = unit::mul_add(-b, quotient, a);
  const bool is_inexact = (bit_cast<u32>(rest) & format<float>::magnitude) - 1 < format<float>::infinity;
  return bit_cast<float>(is_inexact ? bit_cast<u32>(unit::mul_add(rest, inverse, quotient)) : bit_cast<u32>(quotient));
}

template <bool Greatest, class T>
HALFWAY_INLINE float native(in_float_op<extremum_op<Greatest, false>, T>, float a, float b) noexcept {
  return amd_unit<float>::extremum<Greatest>(a, b);
}

template <rounding Mode, class T>
HALFWAY_INLINE float native(in_float_op<round_op<Mode>, T>, float x) noexcept {
  return amd_unit<float>::round<Mode>(x);
}

#if HALFWAY_AMDGCN_SPECIAL_VALUES
template <unsigned Relations, class T>
HALFWAY_INLINE bool native(in_float_op<compare_op<Relations>, T>, float a, float b) noexcept {
  return holds<Relations>(a, b);
}
#endif

}  // namespace halfway::detail
