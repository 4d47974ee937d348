// Loads and stores of whole values, chunk by chunk. A target without hints ignores them.
#pragma once

#include "chunk.h"

#if HALFWAY_PTX
#include "../ptx/memory.h"
#elif HALFWAY_AMDGCN
#include "../amdgcn/memory.h"
#endif

namespace halfway::detail {

template <cache Hint, size_type Bytes>
HALFWAY_INLINE chunk<Bytes> load_chunk(const chunk<Bytes>* source) noexcept {
#if HALFWAY_PTX || HALFWAY_AMDGCN
  if constexpr (Hint != cache::normal) {
    return load_with_hint<Hint>(source);
  } else
#endif
  {
    return *source;
  }
}

template <cache Hint, size_type Bytes>
HALFWAY_INLINE void store_chunk(chunk<Bytes>* target, chunk<Bytes> x) noexcept {
#if HALFWAY_PTX || HALFWAY_AMDGCN
  if constexpr (Hint != cache::normal) {
    store_with_hint<Hint>(target, x);
  } else
#endif
  {
    *target = x;
  }
}

template <cache Hint, class V>
HALFWAY_INLINE V load_value(const void* source) noexcept {
  using parts = chunks_of<V>;
  parts value;
  HALFWAY_UNROLL
  for (int i = 0; i < parts::count; ++i)
    value.at[i] = load_chunk<Hint>(static_cast<const chunk<parts::bytes>*>(source) + i);
  return copy_bits<V>(value);
}

template <cache Hint, class V>
HALFWAY_INLINE void store_value(void* target, V value) noexcept {
  static_assert(Hint != cache::read_only && Hint != cache::read_once && Hint != cache::last_use,
                "halfway: this cache hint is for loads only");
  using parts = chunks_of<V>;
  const auto split = copy_bits<parts>(value);
  HALFWAY_UNROLL
  for (int i = 0; i < parts::count; ++i) store_chunk<Hint>(static_cast<chunk<parts::bytes>*>(target) + i, split.at[i]);
}

HALFWAY_INLINE void prefetch_line([[maybe_unused]] const void* address) noexcept {
#if HALFWAY_PTX
  asm volatile("prefetch.global.L2 [%0];" ::"l"(__cvta_generic_to_global(address)));
#elif HALFWAY_CPU
  __builtin_prefetch(address);
#endif
}

}  // namespace halfway::detail
