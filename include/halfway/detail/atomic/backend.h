// `run_atomic<Scope, Operation>(pointer, args...)`: runs an operation on this target's Memory for the pointer.
#pragma once

#include "memory.h"

#if HALFWAY_ON_NVIDIA
#include "../ptx/atomic.h"
#elif HALFWAY_ON_AMD
#include "../amdgcn/atomic.h"
#else
#include "../cpu/atomic.h"
#endif

namespace halfway::detail {

template <class V>
struct checked_atomic {
  static_assert(has_float16_lanes<V>,
                "halfway: an atomic takes a pointer to half, bfloat16 or a vector of them, neither const nor volatile; "
                "pass another library's through interop_cast");
  using type = V;
};

// V, kept out of deduction.
template <class V>
using atomic_operand = typename checked_atomic<V>::type;

}  // namespace halfway::detail
