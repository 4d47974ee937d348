// Loads and stores of up to 16 bytes an instruction, with cache hints.
#pragma once

#include "detail/memory/access.h"
#include "types.h"

namespace halfway {

/// `*source`, for any trivially copyable type, in the widest accesses that its alignment allows.
template <cache Hint = cache::normal, class V>
HALFWAY_INLINE V load(const V* source) noexcept {
  return detail::load_value<Hint, V>(source);
}

/// The N elements from `source` on, which must be aligned as `vec<T, N>` is.
template <int N, cache Hint = cache::normal, class T>
HALFWAY_INLINE vec<T, N> load(const T* source) noexcept {
  return detail::load_value<Hint, vec<T, N>>(source);
}

/// `*target = value`.
template <cache Hint = cache::normal, class V>
HALFWAY_INLINE void store(V* target, detail::identity<V> value) noexcept {
  detail::store_value<Hint>(target, value);
}

/// Writes the lanes from `target` on, which must be aligned as `vec<T, N>` is.
template <cache Hint = cache::normal, class T, int N>
HALFWAY_INLINE void store(T* target, vec<T, N> value) noexcept {
  detail::store_value<Hint>(target, value);
}

}  // namespace halfway
