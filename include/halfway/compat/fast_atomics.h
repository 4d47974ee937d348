// Sends atomicAdd on a 16-bit scalar to halfway's, also where the toolkit has its own. The name becomes an object-like
// macro, so a project may still declare overloads of it.
#pragma once

#include "memory.h"
#include "wrappers.h"

#undef atomicAdd

template <class T, class Value = T,
          class = decltype(atomicAdd(static_cast<T*>(nullptr), *static_cast<Value*>(nullptr)))>
HALFWAY_DEVICE_INLINE auto halfway_atomicAdd(T* address, Value value) {
  if constexpr (halfway::detail::is_named<T>("__half", "__nv_bfloat16", "__hip_bfloat16")) {
    namespace compat = halfway::compat;
    const auto step = compat::ours(compat::unwrap<T>(value));
    return compat::theirs<T>(halfway::atomic_add(compat::as_ours<void>(address), step));
  } else {
    return atomicAdd(address, value);
  }
}

#define atomicAdd halfway_atomicAdd
