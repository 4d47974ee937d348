// The atomics are written once over a `Memory`: a class of static primitives for one kind of memory and one scope,
// which a back end or a test supplies. `Bits` is u32, u64 or, with has_16_bit_access, u16. All ordering is relaxed.
//
//   wave                             its threads' Wave (see wave/lanes.h), or `no_wave`
//   is_distant                       whether an access costs so much that lanes should share it, and back off
//   adds_by_retrying                 whether `add` is a loop that serves one lane of each bank at a time
//   address(pointer)                 the address that its instructions take
//   guess(cell)                      a value that the cell has held, perhaps long ago
//   load(cell)                       the cell's value
//   swap_if(cell, expected, desired) compare-and-swap; returns what it found
//   exchange(cell, bits)             for u32 and u64; returns what it found
//   add(pointer, value)              if adds<V>: the hardware's add; returns the old value
#pragma once

#include "../attributes.h"
#include "../format.h"

namespace halfway {
inline namespace v1 {

/// The threads with respect to which an operation is atomic. On the host each means all threads.
enum class scope { block, device, system };

}  // namespace v1

namespace detail {

// For a thread that works alone.
struct no_wave {
  HALFWAY_INLINE static int active() noexcept { return 1; }
  HALFWAY_INLINE static int lasting(int members) noexcept { return members; }
  HALFWAY_INLINE static void rejoin(int) noexcept {}
};

// The integer as wide as V.
template <class V>
using bits_of = conditional<sizeof(V) == 2, u16, conditional<sizeof(V) == 4, u32, u64>>;

// What a Memory need not say unless it differs.
struct plain_memory {
  static constexpr bool adds_by_retrying = false;

  HALFWAY_INLINE static u64 address(const void* pointer) noexcept { return reinterpret_cast<size_type>(pointer); }
};

// The offset of a 16-bit element in its aligned word: 0 or 2.
template <class Memory>
HALFWAY_INLINE u32 offset_in_word(const void* element) noexcept {
  u32 offset = static_cast<u32>(Memory::address(element)) & 2;  // NOLINT(misc-const-correctness)
#if HALFWAY_PTX
  asm("" : "+r"(offset));  // or nvcc would test it in 64 bits, three instructions at a time
#endif
  return offset;
}

template <class Memory>
HALFWAY_INLINE bool is_second(const void* element) noexcept {
  return offset_in_word<Memory>(element) != 0;
}

// The aligned word around a 16-bit element. Pointer arithmetic keeps what the compiler knows of the address space.
template <class Memory, class Word, class T>
HALFWAY_INLINE Word* word_around(T* element) noexcept {
  return reinterpret_cast<Word*>(reinterpret_cast<char*>(element) - offset_in_word<Memory>(element));
}

}  // namespace detail
}  // namespace halfway
