// Asking for memory ahead of its use.
#pragma once

#include "detail/memory/access.h"

namespace halfway {

/// Starts to bring the global memory at `address` into the cache that the whole device shares. It changes no value,
/// and does nothing on a target without such an instruction.
HALFWAY_INLINE void prefetch(const void* address) noexcept { detail::prefetch_line(address); }

}  // namespace halfway
