// Moving lanes within and between vectors.
#pragma once

#include "types.h"

namespace halfway {

/// The first half of the lanes: a scalar for a pair, else a vector.
template <class T, int N>
HALFWAY_INLINE constexpr auto low(vec<T, N> v) noexcept {
  return detail::low_part(v);
}

/// The second half of the lanes.
template <class T, int N>
HALFWAY_INLINE constexpr auto high(vec<T, N> v) noexcept {
  return detail::high_part(v);
}

/// The vector whose first half is `low` and whose second is `high`.
template <class V, detail::require<detail::is_float16<V> || (detail::lane_count<V> > 1)> = 0>
HALFWAY_INLINE constexpr auto pack(V low, V high) noexcept {
  return detail::join(low, high);
}

/// The lanes at the given indices. Indices from N on are `b`'s.
template <int... Indices, class T, int N>
HALFWAY_INLINE constexpr vec<T, sizeof...(Indices)> permute(vec<T, N> a, vec<T, N> b) noexcept {
  static_assert(((Indices >= 0 && Indices < 2 * N) && ...), "halfway: a permute index is out of range");
  return {(Indices < N ? a : b)[Indices % N]...};
}

template <int... Indices, class T, int N>
HALFWAY_INLINE constexpr vec<T, sizeof...(Indices)> permute(vec<T, N> v) noexcept {
  static_assert(((Indices < N) && ...), "halfway: a permute index is out of range");
  return halfway::permute<Indices...>(v, v);
}

/// Exchanges the two halves: {y, x} for a pair.
template <class T, int N>
HALFWAY_INLINE constexpr vec<T, N> swap_halves(vec<T, N> v) noexcept {
  return detail::join(detail::high_part(v), detail::low_part(v));
}

}  // namespace halfway
