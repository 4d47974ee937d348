// Atomic operations on scalars and vectors, in global, shared and host memory. Their ordering is relaxed, and a vector
// is atomic per element.
#pragma once

#include "detail/atomic/add.h"
#include "detail/atomic/backend.h"
#include "types.h"

namespace halfway {

/// Adds `value` and returns the old value.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE V atomic_add(V* pointer, detail::atomic_operand<V> value) noexcept {
  return detail::run_atomic<Scope, detail::atomic_add_exact>(pointer, value);
}

/// `atomic_add` with no result, so that the thread need not wait for one.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE void atomic_accumulate(V* pointer, detail::atomic_operand<V> value) noexcept {
  detail::run_atomic<Scope, detail::atomic_add_blind>(pointer, value);
}

/// Adds `value` to `base[index]` in an array of `size` elements, or does nothing if `index` lies outside it. The
/// fastest scalar add: a NaN next to the element may become another NaN, and a warp may first sum its adds to one
/// element in float.
template <scope Scope = scope::device, class T, class Size, class Index>
HALFWAY_INLINE void atomic_add_at(T* base, Size size, Index index, detail::atomic_operand<T> value) noexcept {
  static_assert(detail::is_float16<T>, "halfway: atomic_add_at takes an array of half or bfloat16");
  static_assert(detail::is_integer<Size> && detail::is_integer<Index>, "halfway: a size and an index are integers");
  // Narrow arithmetic where it will do: at full speed a GPU has time for few instructions an add.
  using word = detail::conditional<sizeof(Size) <= 4 && sizeof(Index) <= 4, detail::u32, detail::u64>;
  const auto count = static_cast<word>(detail::larger(size, Size{0}));
  const auto at = static_cast<word>(index);
  if (static_cast<detail::i64>(index) < 0 || at >= count) return;
  detail::run_atomic<Scope, detail::atomic_add_in_array>(base + at, value, at, count);
}

/// Stores `min(*pointer, value)` and returns the old value.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE V atomic_min(V* pointer, detail::atomic_operand<V> value) noexcept {
  return detail::run_atomic<Scope, detail::atomic_update<detail::min_op>>(pointer, value);
}

/// Stores `max(*pointer, value)` and returns the old value.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE V atomic_max(V* pointer, detail::atomic_operand<V> value) noexcept {
  return detail::run_atomic<Scope, detail::atomic_update<detail::max_op>>(pointer, value);
}

/// Stores `value` and returns the old value.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE V atomic_exchange(V* pointer, detail::atomic_operand<V> value) noexcept {
  return detail::run_atomic<Scope, detail::atomic_update<detail::replace_op>>(pointer, value);
}

/// Stores `desired` and returns true if `*pointer` has the bits of `expected`; otherwise copies it to `expected`.
/// A vector is compared and stored as a whole. It never fails spuriously.
template <scope Scope = scope::device, class V>
HALFWAY_INLINE bool atomic_compare_exchange(V* pointer, V& expected, detail::atomic_operand<V> desired) noexcept {
  static_assert(sizeof(V) <= 8, "halfway: atomic_compare_exchange takes at most four lanes");
  const auto wanted = detail::copy_bits<detail::bits_of<V>>(expected);
  expected = detail::run_atomic<Scope, detail::atomic_swap_if>(pointer, expected, desired);
  return detail::copy_bits<detail::bits_of<V>>(expected) == wanted;
}

}  // namespace halfway
