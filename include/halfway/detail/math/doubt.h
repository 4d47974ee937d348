// Says when a kernel's result cannot be trusted on a unit whose exact bits are unknown. A doubt is a word's top bit.
#pragma once

#include "kernels.h"

namespace halfway::detail {

// Infinities and NaNs, which compilers may assume away, and bfloat16 values so small that a unit may have flushed them.
template <function F, class T, class Real>
HALFWAY_INLINE typename Real::words is_unusual(Real x, Real result) noexcept {
  using f = format<float>;
  constexpr u32 end = is_periodic<F> ? f::one + 16 * f::min_normal : f::infinity;
  const auto in = x.bits() & f::magnitude;
  const auto out = result.bits() & f::magnitude;
  const auto is_large = (end - 1 - in) | (f::infinity - 1 - out);
  constexpr u32 tiny = 27 * f::min_normal;  // 2^-100
  return is_same<T, half> ? is_large : is_large | (((in - tiny) | (out - tiny)) & (0U - in));
}

// Results within Margin float ulp of a tie.
template <class T, u32 Margin, class Real>
HALFWAY_INLINE typename Real::words is_near_tie(Real result) noexcept {
  if constexpr (Margin == 0) {
    return typename Real::words{};
  } else {
    // A subnormal half has the last place of the first normal binade.
    if constexpr (is_same<T, half>) result = result.abs() + result.abs().if_below(0x1p-14F, 0x1p-14F, 0);
    constexpr u32 ulp = format<float>::min_normal / format<T>::min_normal;
    return ((result.bits() + (ulp / 2 + Margin)) & (ulp - 1)) - (2 * Margin + 1);
  }
}

}  // namespace halfway::detail
