// Vector loads from arrays of any alignment.
#pragma once

#include <halfway/memory.h>

#include "kernels/elements.h"

namespace halfway::kernels::impl {

template <int N, class T>
HALFWAY_INLINE bool is_aligned_for(const T* array) {
  return misalignment(array, alignof(vec<T, N>)) == 0;
}

// Lane by lane where it must, and then through the cache, which serves the neighbouring lanes.
template <int N, cache Hint = cache::normal, class T>
__device__ __forceinline__ vec<T, N> load_lanes(const T* source, bool is_aligned) {
  if (is_aligned) return load<N, Hint>(source);
  vec<T, N> lanes;
  HALFWAY_UNROLL
  for (int i = 0; i < N; ++i) lanes[i] = source[i];
  return lanes;
}

}  // namespace halfway::kernels::impl
