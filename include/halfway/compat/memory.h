// __ldg, __stcs and the other loads and stores with a cache hint, and atomicAdd.
#pragma once

#include "../atomic.h"
#include "../memory.h"
#include "fill.h"

namespace halfway::compat {

template <class Deferred, class V>
HALFWAY_INLINE auto* as_ours(V* pointer) noexcept {
  return halfway::interop_cast<interop_type<typename detail::qualifiers<V>::plain>>(pointer);
}

}  // namespace halfway::compat

#define HALFWAY_FILL_LOAD(V, name, hint)                                                  \
  template <class Deferred = void>                                                        \
  HALFWAY_DEVICE_INLINE V(name)(const V* source) {                                        \
    return halfway::compat::theirs<V>(                                                    \
        halfway::load<halfway::cache::hint>(halfway::compat::as_ours<Deferred>(source))); \
  }

#define HALFWAY_FILL_STORE(V, name, hint)                                            \
  template <class Deferred = void>                                                   \
  HALFWAY_DEVICE_INLINE void(name)(V * target, V value) {                            \
    halfway::store<halfway::cache::hint>(halfway::compat::as_ours<Deferred>(target), \
                                         halfway::compat::ours<Deferred>(value));    \
  }

#define HALFWAY_FILL_ATOMIC_ADD(V)                                                                                 \
  template <class Deferred = void>                                                                                 \
  HALFWAY_DEVICE_INLINE V(atomicAdd)(V * address, V value) {                                                       \
    return halfway::compat::theirs<V>(                                                                             \
        halfway::atomic_add(halfway::compat::as_ours<Deferred>(address), halfway::compat::ours<Deferred>(value))); \
  }

// clang-format off
#define HALFWAY_COMPAT_MEMORY(V)            \
  HALFWAY_FILL_LOAD(V, __ldg, read_only)    \
  HALFWAY_FILL_LOAD(V, __ldca, normal)      \
  HALFWAY_FILL_LOAD(V, __ldcg, l2_only)     \
  HALFWAY_FILL_LOAD(V, __ldcs, streaming)   \
  HALFWAY_FILL_LOAD(V, __ldlu, last_use)    \
  HALFWAY_FILL_LOAD(V, __ldcv, bypass)      \
  HALFWAY_FILL_STORE(V, __stwb, normal)     \
  HALFWAY_FILL_STORE(V, __stcg, l2_only)    \
  HALFWAY_FILL_STORE(V, __stcs, streaming)  \
  HALFWAY_FILL_STORE(V, __stwt, bypass)     \
  HALFWAY_FILL_ATOMIC_ADD(V)
// clang-format on
