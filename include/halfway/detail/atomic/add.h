// Atomic adds. GPUs add only whole words, so a scalar looks for a way to become part of one.
#pragma once

#include "../accumulate.h"
#include "update.h"

namespace halfway::detail {

template <class V>
using pair_of = vec<lane_type<V>, 2>;

// Adds without help from other lanes.
struct atomic_add_alone {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V value) noexcept {
    if constexpr (Memory::template adds<V>) {
      return Memory::add(pointer, value);
    } else if constexpr (lane_count<V> > 2 && Memory::template adds<pair_of<V>>) {
      return update_parts<Memory, atomic_add_alone>(pointer, value);
    } else {
      return atomic_update<add_op>::run<Memory>(pointer, value);
    }
  }
};

template <class T>
struct shared_add {
  bool is_done;
  bool met_same_element;  // a hint only
  T old;
};

// Each lane looks at the next in the direction of its element's other half. Two that hold both halves of a word share
// one add of a pair.
template <class Memory, class T>
HALFWAY_INLINE shared_add<T> add_with_next_lane(T* pointer, T value) noexcept {
  using wave = typename Memory::wave;
  const auto members = wave::active();
  const u32 offset = offset_in_word<Memory>(pointer);
  const int next = wave::lane() + 1 - static_cast<int>(offset);
  const u64 theirs = value_in_lane<wave>(members, Memory::address(pointer), next);
  const pair_of<T> both{value, value_in_lane<wave>(members, value, next)};
  // Not zero if that lane is absent or far away. Word by word, this takes the fewest instructions.
  const u32 is_apart = static_cast<u32>((theirs ^ Memory::address(pointer)) >> 32) |
                       (static_cast<u32>(~members >> (next & (wave::size() - 1))) & 1);
  const u32 difference = static_cast<u32>(theirs ^ Memory::address(pointer));
  const u32 mismatch = is_apart | (difference ^ 2);
  u32 old = 0;
  if ((mismatch | offset) == 0)
    old = atomic_add_alone::run<Memory>(reinterpret_cast<pair_of<T>*>(pointer), both).bits();
  const u32 next_old =
      value_in_lane<wave>(Memory::template adds<pair_of<T>> ? members : wave::lasting(members), old, next);
  return {mismatch == 0, difference == 0, make<T>(offset != 0 ? next_old >> 16 : old)};
}

// Changes no byte but its own.
struct atomic_add_exact {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V value) noexcept {
    if constexpr (lane_count<V> == 1 && Memory::is_distant) {
      const shared_add<V> attempt = add_with_next_lane<Memory>(pointer, value);
      if (attempt.is_done) return attempt.old;
    }
    return atomic_add_alone::run<Memory>(pointer, value);
  }
};

// Deals a full wave's vectors out part by part, so that each add covers whole vectors and touches few cache lines.
template <class Memory, class Part, class V>
HALFWAY_INLINE void add_transposed(V* pointer, V value) noexcept {
  using wave = typename Memory::wave;
  constexpr u32 count = lane_count<V> / lane_count<Part>;
  struct parts {
    bits_of<Part> at[count];
  };
  struct destination {
    Part* first;
  };
  constexpr auto everyone = ~typename wave::mask{0};
  const auto lane = static_cast<u32>(wave::lane());
  HALFWAY_UNROLL
  for (u32 round = 0; round < count; ++round) {
    const auto source = static_cast<int>((round * static_cast<u32>(wave::size()) + lane) / count);
    bits_of<Part> mine = 0;
    HALFWAY_UNROLL
    for (u32 i = 0; i < count; ++i) {
      const auto theirs = value_in_lane<wave>(everyone, copy_bits<parts>(value).at[i], source);
      if (lane % count == i) mine = theirs;
    }
    Part* const target = value_in_lane<wave>(everyone, destination{reinterpret_cast<Part*>(pointer)}, source).first;
    atomic_add_alone::run<Memory>(target + lane % count, copy_bits<Part>(mine));
  }
}

// As atomic_add_exact, with no result.
struct atomic_add_blind {
  template <class Memory, class V>
  HALFWAY_INLINE static void run(V* pointer, V value) noexcept {
    using widest = vec<lane_type<V>, Memory::template adds<pair_of<V>> ? 2 : 4>;
    if constexpr (Memory::is_distant && !Memory::template adds<V> && sizeof(V) > sizeof(widest)) {
      using wave = typename Memory::wave;
      if (wave::active() == ~u64{0} >> (64 - wave::size())) return add_transposed<Memory, widest>(pointer, value);
    }
    atomic_add_exact::run<Memory>(pointer, value);
  }
};

// Gives the first lane of `peers` their sum. Each step doubles the length of the run of peers that a lane has added up.
template <class Wave, class Mask, class Floats>
HALFWAY_INLINE Floats sum_of_peers(Mask members, Mask peers, Floats sum) noexcept {
  const int lane = Wave::lane();
  for (int next = Wave::first(peers & (~Mask{1} << lane)); Wave::ballot(members, next >= 0) != 0;) {
    const int source = next >= 0 ? next : lane;
    const Floats more = value_in_lane<Wave>(members, sum, source);
    if (next >= 0) sum = add_floats(sum, more);
    next = value_in_lane<Wave>(members, next, source);
  }
  return sum;
}

// Adds to an element of an array, whose neighbours can take a -0: that changes no number, not even a zero.
struct atomic_add_in_array {
  template <class Memory, class T, class Index>
  HALFWAY_INLINE static void run(T* pointer, T value, [[maybe_unused]] Index index,
                                 [[maybe_unused]] Index size) noexcept {
    if constexpr (Memory::is_distant) {
      const shared_add<T> attempt = add_with_next_lane<Memory>(pointer, value);
      if (attempt.is_done) return;
      constexpr Index crowded_size = 512;
      add_padded<Memory>(pointer, value, has_whole_word<Memory>(pointer, index, size),
                         attempt.met_same_element || size <= crowded_size);
    } else if constexpr (Memory::template adds<pair_of<T>>) {
      add_word<Memory>(pointer, padded<Memory>(pointer, value), has_whole_word<Memory>(pointer, index, size));
    } else {
      atomic_add_alone::run<Memory>(pointer, value);
    }
  }

 private:
  template <class Memory, class Index>
  HALFWAY_INLINE static bool has_whole_word(const void* pointer, Index index, Index size) noexcept {
    return index + 1 - offset_in_word<Memory>(pointer) < size;
  }

  template <class Memory, class T>
  HALFWAY_INLINE static pair_of<T> padded(T* pointer, T value) noexcept {
    const u32 word = value.bits() | format<T>::sign << 16;
    const u32 shift = 8 * offset_in_word<Memory>(pointer);
    return make<pair_of<T>>(word << shift | word >> ((32 - shift) & 31));
  }

  template <class Memory, class T>
  HALFWAY_INLINE static void add_word(T* pointer, pair_of<T> word, bool is_whole) noexcept {
    if (!HALFWAY_LIKELY(is_whole)) {
      atomic_add_alone::run<Memory>(pointer, is_second<Memory>(pointer) ? word.y : word.x);
      return;
    }
    if constexpr (Memory::adds_by_retrying) {
      // One swap serves all lanes that merely share a bank.
      u32* const cell = word_around<Memory, u32>(pointer);
      u32 seen = Memory::guess(cell);
      if (try_update<Memory>(cell, change_by<add_op, pair_of<T>>{word}, seen)) return;
    }
    atomic_add_alone::run<Memory>(word_around<Memory, pair_of<T>>(pointer), word);
  }

  // Finding the lanes that add to one word is dear, so it waits for a sign that there are some.
  template <class Memory, class T>
  HALFWAY_INLINE static void add_padded(T* pointer, T value, bool is_whole, bool expects_peers) noexcept {
    using wave = typename Memory::wave;
    pair_of<T> word = padded<Memory>(pointer, value);
    const auto members = wave::active();
    if (wave::ballot(members, expects_peers) != 0) {
      const auto peers =
          lanes_with_same<wave>(members, is_whole ? Memory::address(pointer) | 3 : Memory::address(pointer));
      word = convert_lanes<T>(sum_of_peers<wave>(members, peers, convert_lanes<float>(word)));
      if (wave::lane() != wave::first(peers)) return;
    }
    add_word<Memory>(pointer, word, is_whole);
  }
};

}  // namespace halfway::detail
