// The atomics are written once over a `Memory`: a class of static primitives for one kind of memory and one scope,
// which a back end or a test supplies. `Bits` is u32, u64 or, with has_16_bit_access, u16. All ordering is relaxed.
//
//   wave                             the Wave whose lanes may share work (see wave/lanes.h), or `no_wave`
//   is_distant                       whether a failed swap costs enough to back off
//   guess(cell)                      a value that the cell has held, perhaps long ago
//   load(cell)                       the cell's value
//   swap_if(cell, expected, desired) compare-and-swap; returns what it found
//   add(pointer, value)              if adds<V>: the hardware's add; returns the old value
#pragma once

#include "../format.h"
#include "../wave/target.h"

namespace halfway {
inline namespace v1 {

/// The threads with respect to which an operation is atomic. On the host each means all threads.
enum class scope { block, device, system };

}  // namespace v1

namespace detail {

struct no_wave {};

template <class Memory>
constexpr bool has_wave = !is_same<typename Memory::wave, no_wave>;

// The integer as wide as V.
template <class V>
using bits_of = conditional<sizeof(V) == 2, u16, conditional<sizeof(V) == 4, u32, u64>>;

HALFWAY_INLINE u64 address_of(const void* pointer) noexcept { return reinterpret_cast<size_type>(pointer); }

// The offset of a 16-bit element in its aligned word: 0 or 2.
HALFWAY_INLINE u32 offset_in_word(const void* element) noexcept {
  u32 offset = static_cast<u32>(address_of(element)) & 2;
#if HALFWAY_PTX
  asm("" : "+r"(offset));  // or nvcc would test it in 64 bits, three instructions at a time
#endif
  return offset;
}

HALFWAY_INLINE bool is_second(const void* element) noexcept { return offset_in_word(element) != 0; }

// The aligned word around a 16-bit element. Pointer arithmetic keeps what the compiler knows of the address space.
template <class Word, class T>
HALFWAY_INLINE Word* word_around(T* element) noexcept {
  return reinterpret_cast<Word*>(reinterpret_cast<char*>(element) - (address_of(element) & 2));
}

}  // namespace detail
}  // namespace halfway
