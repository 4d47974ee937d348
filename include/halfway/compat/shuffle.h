// __shfl_sync and its kin under CUDA, where old toolkits lack them for bfloat16. HIP's are in hip/shuffle.h.
#pragma once

#include "../warp.h"
#include "fill.h"

#define HALFWAY_FILL_SHUFFLE(V, name, Where, shuffle)                                                       \
  template <class Deferred = void>                                                                          \
  HALFWAY_DEVICE_INLINE V(name)(unsigned members, V value, Where where, int width = 32) {                   \
    return halfway::compat::theirs<V>(                                                                      \
        halfway::shuffle(halfway::compat::ours<Deferred>(value), static_cast<int>(where), width, members)); \
  }

// clang-format off
#define HALFWAY_COMPAT_SHUFFLES(V)                                  \
  HALFWAY_FILL_SHUFFLE(V, __shfl_sync, int, shuffle)                \
  HALFWAY_FILL_SHUFFLE(V, __shfl_xor_sync, int, shuffle_xor)        \
  HALFWAY_FILL_SHUFFLE(V, __shfl_up_sync, unsigned, shuffle_up)     \
  HALFWAY_FILL_SHUFFLE(V, __shfl_down_sync, unsigned, shuffle_down)
// clang-format on
