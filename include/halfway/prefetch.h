// Asking for memory ahead of its use.
#pragma once

#include "detail/attributes.h"

namespace halfway {

/// Starts to bring the global memory at `address` into the cache that the whole device shares. It changes no value,
/// and does nothing on a target without such an instruction.
HALFWAY_INLINE void prefetch([[maybe_unused]] const void* address) noexcept {
#if HALFWAY_PTX
  asm volatile("prefetch.global.L2 [%0];" ::"l"(__cvta_generic_to_global(address)));
#elif HALFWAY_CPU
  __builtin_prefetch(address);
#endif
}

}  // namespace halfway
