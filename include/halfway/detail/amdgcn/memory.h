// AMD's loads and stores with cache hints. Clang offers two: non-temporal, and volatile, which misses the near caches.
#pragma once

#include "../memory/chunk.h"

namespace halfway::detail {

template <size_type Bytes>
struct amd_chunk {
  typedef conditional<Bytes == 2, u16, u32> type  // NOLINT(modernize-use-using): an alias would drop may_alias
      __attribute__((ext_vector_type((Bytes + 3) / 4), may_alias));
};

template <cache Hint, size_type Bytes>
HALFWAY_INLINE chunk<Bytes> load_with_hint(const chunk<Bytes>* source) noexcept {
  using words = typename amd_chunk<Bytes>::type;
  if constexpr (Hint == cache::read_once || Hint == cache::streaming || Hint == cache::last_use) {
    return copy_bits<chunk<Bytes>>(__builtin_nontemporal_load(reinterpret_cast<const words*>(source)));
  } else if constexpr (Hint == cache::bypass) {
    return copy_bits<chunk<Bytes>, words>(*reinterpret_cast<const volatile words*>(source));
  } else {
    return *source;
  }
}

template <cache Hint, size_type Bytes>
HALFWAY_INLINE void store_with_hint(chunk<Bytes>* target, chunk<Bytes> x) noexcept {
  using words = typename amd_chunk<Bytes>::type;
  if constexpr (Hint == cache::streaming) {
    __builtin_nontemporal_store(copy_bits<words>(x), reinterpret_cast<words*>(target));
  } else if constexpr (Hint == cache::bypass) {
    *reinterpret_cast<volatile words*>(target) = copy_bits<words>(x);
  } else {
    *target = x;
  }
}

}  // namespace halfway::detail
