// Runs a kernel whose exact bits are unknown, and hands any doubtful result to the portable code.
#pragma once

#include "doubt.h"
#include "target.h"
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
  typename Real::words doubts;
};

template <class T, function F, class Real>
HALFWAY_INLINE attempt<Real> try_in_float(math_op<F>, Real x) noexcept {
  const Real result = approximate<F, T>(x);
  return {result, is_unusual<F, T>(x, result) | is_near_tie<T, tuned<F, T>::margin>(result)};
}

template <class T, class Real>
HALFWAY_INLINE attempt<Real> try_in_float(hypot_op, Real x, Real y) noexcept {
  using f = format<float>;
  // A root good to 2 ulp, of a sum good to 1.
  constexpr u32 margin = 4;
  const Real result = x.mul_add(x, y * y).sqrt();
  const auto size = result.bits() & f::magnitude;
  const auto doubts = (f::infinity - 1 - size) | is_near_tie<T, margin>(result);
  // Below 2^-48, a square may have underflowed.
  return {result, is_same<T, half> ? doubts : doubts | (size - (f::one - 48 * f::min_normal))};
}

}  // namespace halfway::detail
