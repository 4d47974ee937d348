// The activations of halfway::fast. Their gate is (1 + tanh(z)) / 2: one approximation where tanh is an instruction.
#pragma once

#include "real.h"

namespace halfway::detail {

template <class Real>
HALFWAY_INLINE Real fast_gate(Real z) noexcept {
  if constexpr (Real::unit::has_tanh) {
    return Real::of(Real::unit::tanh(z.value())).mul_add(0.5F, 0.5F);
  } else {
    return ((z * -2.88539008F).exp2() + 1).rcp();  // -2 / ln 2
  }
}

// x times the gate. The limit keeps -infinity from meeting a gate of 0.
template <class Real>
HALFWAY_INLINE Real fast_gated(Real x, Real z) noexcept {
  if constexpr (Real::unit::has_tanh) {
    const Real half_x = -(-(x * 0.5F)).at_most(16);
    return half_x.mul_add(Real::of(Real::unit::tanh(z.value())), half_x);
  } else {
    return -(-x).at_most(32) * fast_gate(z);
  }
}

// Past the limit on the square, the polynomial would turn back.
template <class Real, class Constants>
HALFWAY_INLINE Real fast_gelu(Real x, const Constants& k) noexcept {
  return fast_gated(x, (x * x).at_most(49).template polynomial<0, 3>(k) * x);
}

template <class Real>
HALFWAY_INLINE Real fast_gelu_tanh(Real x) noexcept {
  constexpr float slope = 0.797884561F;  // sqrt(2/pi)
  return fast_gated(x, (x * x).mul_add(0.044715F * slope, slope) * x);
}

}  // namespace halfway::detail
