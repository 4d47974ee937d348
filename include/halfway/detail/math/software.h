// exp2 and log2 for a unit that has no instruction for them, as truncated Taylor series.
#pragma once

#include "real.h"

namespace halfway::detail {

// Infinite from 127.5 on, and never below 2^-126. A NaN gives NaN or infinity.
template <class Real>
HALFWAY_INLINE Real software_exp2(Real x) noexcept {
  constexpr constants<8> series = {
      {1, 0.693147181F, 0.240226507F, 0.0555041087F, 0.00961812911F, 0.00133335581F, 1.54035304e-4F, 1.52527338e-5F}};
  constexpr float biased_rounder = Real::rounder + Real::layout::bias;
  x = -(-x.at_most(128)).at_most(126);  // in this order, because x86 turns a NaN into the first limit
  const Real whole = x + biased_rounder;
  const Real rest = x + (-whole + biased_rounder);
  return rest.template polynomial<0, 8>(series) * Real::from_bits(whole.bits() << Real::layout::fraction_bits);
}

// For a finite, normal x. It is NaN unless x > 0.
template <class Real>
HALFWAY_INLINE Real software_log2(Real x) noexcept {
  using f = typename Real::layout;
  constexpr float c = 2.88539008F;  // 2 / ln 2
  constexpr constants<5> series = {{c, c / 3, c / 5, c / 7, c / 9}};
  constexpr u32 root_of_half = 0x3f3504f3;
  const auto shifted = x.bits() + (f::one - root_of_half);
  const Real near_one = Real::from_bits((shifted & f::fraction) + root_of_half);
  const Real whole = Real::from_bits(shifted >> f::fraction_bits | Real(Real::first_whole).bits());
  const Real z = Real::of(Real::unit::div((near_one + -1).value(), (near_one + 1).value()));
  const Real result = (z * z).template polynomial<0, 5>(series).mul_add(z, whole + -(Real::first_whole + f::bias));
  return Real::from_bits(result.bits() | (0U - ((x.bits() | (x.bits() - 1U)) >> 31)));
}

}  // namespace halfway::detail
