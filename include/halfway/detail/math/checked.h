// Runs a kernel whose exact bits are unknown, and hands any doubtful result to the portable code.
#pragma once

#include "../attributes.h"
#include "doubt.h"
#include "tuned.h"

namespace halfway::detail {

// What V travels as in a call. A GPU would pass a struct of two 16-bit members in pieces.
template <class V>
using passed = conditional<is_word<V>, u32, V>;

template <class Op, class V, class... Operands>
HALFWAY_RARE passed<V> portable_call(Operands... operands) noexcept;

// The portable code, kept out of the caller.
template <class Op, class V, class... Rest>
HALFWAY_INLINE V settle(Op, V first, Rest... rest) noexcept {
  if constexpr (is_word<V>) {
    return make<V>(portable_call<Op, V>(u32{first.bits()}, u32{rest.bits()}...));
  } else {
    return portable_call<Op, V>(first, rest...);
  }
}

template <class Op, class V, class... Operands>
HALFWAY_RARE passed<V> portable_call(Operands... operands) noexcept {
  if constexpr (lane_count<V> == 1) {
    return portable(evaluator{}, Op{}, make<V>(operands)...).bits();
  } else if constexpr (lane_count<V> == 2) {
    using T = lane_type<V>;
    return portable_call<Op, T>(operands...) | portable_call<Op, T>(operands >> 16 ...) << 16;
  } else {
    return join(settle(Op{}, low_part(operands)...), settle(Op{}, high_part(operands)...));
  }
}

template <class Real>
struct attempt {
  Real result;
  doubt<Real> doubts;
};

template <class T, function F, class Real>
HALFWAY_INLINE attempt<Real> try_in_float(math_op<F>, Real x) noexcept {
  const Real result = approximate<F, T>(x);
  return {result, either(if_unusual<F, T>(x, result), if_near_tie<T, tuned<F, T>::margin>(result))};
}

template <class T, class Real>
HALFWAY_INLINE attempt<Real> try_in_float(hypot_op, Real x, Real y) noexcept {
  using f = format<float>;
  const Real first = x * x;
  const Real second = y * y;
  const Real root = (first + second).sqrt();
  // Below this, a half has other ties, and a bfloat16's square may have underflowed.
  constexpr u32 smallest = f::one - (is_same<T, half> ? 14 : 48) * f::min_normal;
  const auto size = root.bits();
  // In a vector, the second test catches a NaN that has a sign.
  const auto doubts = either(if_at_least(size, f::infinity), if_below(size, smallest));
  if constexpr (is_same<T, half>) {
    // Too many halves are near a tie to leave them in doubt. The squares are exact, and so is the sign of the excess.
    const Real tie = Real::from_bits((size & ~0x1fffU) | 0x1000U);
    const Real excess = tie.mul_add(-tie, -(-first).at_most(-second)) + first.at_most(second);
    return {tie + (excess * 0x1p60F).clamp_size(tie * 0x1p-13F), doubts};
  } else {
    return {root, either(doubts, if_near_tie<T, 4>(root))};  // a root good to 2 ulp, of a sum good to 1
  }
}

}  // namespace halfway::detail
