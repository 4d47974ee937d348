// Logic on the masks that comparing vectors gives.
#pragma once

#include "types.h"

namespace halfway {

#define HALFWAY_MASK_OPERATOR(symbol)                                               \
  template <int N>                                                                  \
  HALFWAY_INLINE constexpr mask<N> operator symbol(mask<N> a, mask<N> b) noexcept { \
    if constexpr (N == 2) {                                                         \
      return mask<N>::from_bits(a.bits() symbol b.bits());                          \
    } else {                                                                        \
      return detail::join(detail::low_part(a) symbol detail::low_part(b),           \
                          detail::high_part(a) symbol detail::high_part(b));        \
    }                                                                               \
  }

HALFWAY_MASK_OPERATOR(&)
HALFWAY_MASK_OPERATOR(|)
HALFWAY_MASK_OPERATOR(^)

#undef HALFWAY_MASK_OPERATOR

template <int N>
HALFWAY_INLINE constexpr mask<N> operator&&(mask<N> a, mask<N> b) noexcept {
  return a & b;
}

template <int N>
HALFWAY_INLINE constexpr mask<N> operator||(mask<N> a, mask<N> b) noexcept {
  return a | b;
}

template <int N>
HALFWAY_INLINE constexpr mask<N> operator!(mask<N> m) noexcept {
  if constexpr (N == 2) {
    return mask<N>::from_bits(~m.bits());
  } else {
    return detail::join(!detail::low_part(m), !detail::high_part(m));
  }
}

/// Whether some lane is true. `any`, `all` and `none` take a bool too, so one template serves scalars and vectors.
template <class Mask, detail::require<detail::is_same<detail::lane_type<Mask>, bool>> = 0>
HALFWAY_INLINE constexpr bool any(Mask m) noexcept {
  return detail::any_lane(m);
}

template <class Mask, detail::require<detail::is_same<detail::lane_type<Mask>, bool>> = 0>
HALFWAY_INLINE constexpr bool all(Mask m) noexcept {
  return !halfway::any(!m);
}

template <class Mask, detail::require<detail::is_same<detail::lane_type<Mask>, bool>> = 0>
HALFWAY_INLINE constexpr bool none(Mask m) noexcept {
  return !halfway::any(m);
}

}  // namespace halfway
