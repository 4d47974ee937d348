// From sm_90 on, a kernel may start before the one ahead of it in the stream has ended, which hides most of a launch.
#pragma once

#include "device/runtime.h"

// Older runtimes cannot capture such a launch in a graph.
#if HALFWAY_LANGUAGE_CUDA && CUDART_VERSION >= 12030
#define HALFWAY_EARLY_START 1
#else
#define HALFWAY_EARLY_START 0
#endif

namespace halfway::kernels::impl {

constexpr int first_early_start_sm = 90;

// Every kernel calls this before it touches global memory. None reads through the non-coherent cache
// (cache::read_only, cache::read_once), because the compiler may move such a load ahead of the wait.
__device__ __forceinline__ void wait_for_earlier_work() {
#if HALFWAY_EARLY_START && HALFWAY_SM >= 90
  asm volatile("griddepcontrol.wait;" ::: "memory");
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

}  // namespace halfway::kernels::impl
