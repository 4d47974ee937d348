// The math functions on AMD. Only its approximations' error bounds are known, so each result is tested.
#pragma once

#include "amdgcn_unit.h"

// After the unit.
#include "gpu.h"

namespace halfway::detail {

template <function F, class V, require<is_word<V>> = 0>
HALFWAY_INLINE V emulated(math_op<F> op, V x) noexcept {
  return run_checked<V>(op, x);
}

}  // namespace halfway::detail
