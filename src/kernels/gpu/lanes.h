// Vector loads from arrays of any alignment.
#pragma once

#include <halfway/memory.h>

#include "kernels/elements.h"

namespace halfway::kernels::impl {

template <int N, class T>
HALFWAY_INLINE bool is_aligned_for(const T* array) {
  return misalignment(array, alignof(vec<T, N>)) == 0;
}

// N lanes as whole words. A vec that is loaded under a condition is taken apart at once, which waits for the load.
template <class T, int N>
struct packed_lanes {
  static constexpr std::size_t bytes = N * sizeof(T);
  using word = detail::conditional<(bytes < 4), std::uint16_t, std::uint32_t>;
  alignas(bytes) word words[bytes / sizeof(word)];

  __device__ __forceinline__ auto unpack() const {
    return detail::copy_bits<detail::conditional<N == 1, T, vec<T, detail::larger(N, 2)>>>(*this);
  }
};

template <int N, cache Hint = cache::normal, class T>
__device__ __forceinline__ packed_lanes<T, N> load_aligned(const T* source) {
  return load<Hint>(reinterpret_cast<const packed_lanes<T, N>*>(source));
}

// Lane by lane where it must, and then through the cache, which serves the neighbouring lanes.
template <int N, cache Hint = cache::normal, class T>
__device__ __forceinline__ packed_lanes<T, N> load_lanes(const T* source, bool is_aligned) {
  if (is_aligned) return load_aligned<N, Hint>(source);
  vec<T, N> lanes;
  HALFWAY_UNROLL
  for (int i = 0; i < N; ++i) lanes[i] = source[i];
  return detail::copy_bits<packed_lanes<T, N>>(lanes);
}

// A plain store of lanes that were computed one by one may be split into several; one with a hint is not.
template <class V>
__device__ __forceinline__ void store_whole(void* target, V value) {
  store<cache::l2_only>(static_cast<V*>(target), value);
}

}  // namespace halfway::kernels::impl
