// Arithmetic on eight bfloat16 lanes. Each word of the register holds two, which a shift and a mask make floats.
#pragma once

#include "../float_unit/emulate.h"
#include "float_unit.h"

namespace halfway::detail {

using bfloat16x8 = vec<bfloat16, 8>;

// The result for each word's upper lane, rounded to nearest even, above 16 bits of no meaning.
template <class Op, class... Words>
HALFWAY_INLINE u32x4 on_upper_lanes(Words... words) noexcept {
  using floats = vec<float, 4>;
  const auto bits = copy_bits<u32x4>(native(in_float_op<Op, bfloat16>{}, copy_bits<floats>(words)...));
  return bits + 0x7fffU + (bits >> 16 & 1U);
}

template <class Op, class... Rest, require<is_one_of<Op, add_op, sub_op, mul_op, div_op, fma_op>> = 0>
HALFWAY_INLINE bfloat16x8 emulated(Op op, bfloat16x8 first, Rest... rest) noexcept {
  constexpr u32 upper = 0xffff0000U;
  if (!HALFWAY_LIKELY(float_unit_serves(op, first, rest...))) return evaluate_portable(op, first, rest...);
  const u32x4 even = on_upper_lanes<Op>(copy_bits<u32x4>(first) << 16, copy_bits<u32x4>(rest) << 16 ...);
  const u32x4 odd = on_upper_lanes<Op>(copy_bits<u32x4>(first) & upper, (copy_bits<u32x4>(rest) & upper)...);
  return copy_bits<bfloat16x8>(even >> 16 | (odd & upper));
}

}  // namespace halfway::detail
