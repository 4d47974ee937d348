// Cache hints, and the units in which memory is moved.
#pragma once

#include "../attributes.h"
#include "../bits.h"

namespace halfway {
inline namespace v1 {

/// How an access should use the caches. Any hint but `normal` is for global memory only.
enum class cache {
  normal,
  read_only,  ///< Loads only: nothing writes this memory while the kernel runs.
  read_once,  ///< `read_only`, and not worth a place in the first-level cache.
  l2_only,    ///< Not worth a place in the first-level cache.
  streaming,  ///< Touched once: evict it first.
  last_use,   ///< Loads only: it will not be read again.
  bypass,     ///< Fetch it anew, or write it through, even if it lies in the host's memory.
};

}  // namespace v1

namespace detail {

// What one instruction moves: 2, 4, 8 or 16 bytes.
template <size_type Bytes>
struct alignas(Bytes) chunk {
  conditional<Bytes == 2, u16, u32> at[(Bytes + 3) / 4];
} HALFWAY_MAY_ALIAS;

// V as the widest chunks that its alignment allows.
template <class V>
struct chunks_of {
  static_assert(alignof(V) >= 2, "halfway: load and store need a type aligned to at least two bytes");
  static constexpr size_type bytes = alignof(V) < 16 ? alignof(V) : 16;
  static constexpr int count = static_cast<int>(sizeof(V) / bytes);
  chunk<bytes> at[sizeof(V) / bytes];
};

}  // namespace detail
}  // namespace halfway
