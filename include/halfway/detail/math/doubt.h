// Says when a kernel's result cannot be trusted on a unit whose exact bits are unknown.
#pragma once

#include "kernels.h"

namespace halfway::detail {

// For a scalar a bool, which a GPU joins for free; for a vector, each word's top bit. Comparisons take values under
// 2^31.
template <class Real>
using doubt = conditional<is_same<typename Real::words, u32>, bool, typename Real::words>;

HALFWAY_INLINE bool if_below(u32 word, u32 bound) noexcept { return word < bound; }
template <class Words>
HALFWAY_INLINE Words if_below(Words words, u32 bound) noexcept {
  return words - bound;
}

HALFWAY_INLINE bool if_at_least(u32 word, u32 bound) noexcept { return word >= bound; }
template <class Words>
HALFWAY_INLINE Words if_at_least(Words words, u32 bound) noexcept {
  return bound - 1 - words;
}

template <class Doubt>
HALFWAY_INLINE Doubt either(Doubt a, Doubt b) noexcept {
  return static_cast<Doubt>(a | b);
}

// Infinities and NaNs, which compilers may assume away, and bfloat16 values so small that a unit may have flushed them.
template <function F, class T, class Real>
HALFWAY_INLINE doubt<Real> if_unusual(Real x, Real result) noexcept {
  using f = format<float>;
  const auto in = x.bits() & f::magnitude;
  // Adding x * 0 makes the result a NaN unless x is finite. Within its reach, 2^16, a periodic function is finite.
  const auto out = x.mul_add(0, result).bits() & f::magnitude;
  const auto large = is_periodic<F> ? if_at_least(in, f::one + 16 * f::min_normal) : if_at_least(out, f::infinity);
  constexpr u32 tiny = f::one - 100 * f::min_normal;
  const auto little = either(if_below(in, tiny), if_below(out, tiny));
  return is_same<T, half> ? large : either(large, static_cast<doubt<Real>>(little & if_at_least(in, 1)));
}

// Results within Margin float ulp of a tie.
template <class T, u32 Margin, class Real>
HALFWAY_INLINE doubt<Real> if_near_tie([[maybe_unused]] Real result) noexcept {
  if constexpr (Margin == 0) {
    return doubt<Real>{};
  } else {
    // A subnormal half has the last place of the first normal binade.
    if constexpr (is_same<T, half>) result = result.abs() + result.abs().if_below(0x1p-14F, 0x1p-14F, 0);
    constexpr u32 ulp = format<float>::min_normal / format<T>::min_normal;
    return if_below((result.bits() + (ulp / 2 + Margin)) & (ulp - 1), 2 * Margin + 1);
  }
}

}  // namespace halfway::detail
