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
  const u32 offset = offset_in_word(pointer);
  const int next = wave::lane() + 1 - static_cast<int>(offset);
  const u64 theirs = value_in_lane<wave>(members, address_of(pointer), next);
  const pair_of<T> both{value, value_in_lane<wave>(members, value, next)};
  // Not zero if that lane is absent or far away. Word by word, this takes the fewest instructions.
  const u32 is_apart = static_cast<u32>((theirs ^ address_of(pointer)) >> 32) |
                       (static_cast<u32>(~members >> (next & (wave::size() - 1))) & 1);
  const u32 difference = static_cast<u32>(theirs ^ address_of(pointer));
  const u32 mismatch = is_apart | (difference ^ 2);
  u32 old = 0;
  if ((mismatch | offset) == 0)
    old = atomic_add_alone::run<Memory>(reinterpret_cast<pair_of<T>*>(pointer), both).bits();
  const u32 next_old = value_in_lane<wave>(members, old, next);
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

// Deals a full wave's vectors out word by word, so that each add covers whole vectors and touches few cache lines.
template <class Memory, class V>
HALFWAY_INLINE void add_transposed(V* pointer, V value) noexcept {
  using wave = typename Memory::wave;
  constexpr int words = lane_count<V> / 2;
  constexpr auto everyone = ~typename wave::mask{0};
  const int lane = wave::lane();
  const int word = lane & (words - 1);
  HALFWAY_UNROLL
  for (int round = 0; round < words; ++round) {
    const auto source = static_cast<int>(static_cast<u32>(round * wave::size() + lane) / words);
    const auto theirs = value_in_lane<wave>(everyone, copy_bits<words_of<V>>(value), source);
    u32 bits = theirs.at[0];
    HALFWAY_UNROLL
    for (int i = 1; i < words; ++i) bits = word == i ? theirs.at[i] : bits;
    Memory::add(value_in_lane<wave>(everyone, reinterpret_cast<pair_of<V>*>(pointer), source) + word,
                make<pair_of<V>>(bits));
  }
}

// As atomic_add_exact, with no result.
struct atomic_add_blind {
  template <class Memory, class V>
  HALFWAY_INLINE static void run(V* pointer, V value) noexcept {
    if constexpr (Memory::is_distant && lane_count<V> > 2 && !Memory::template adds<V> &&
                  Memory::template adds<pair_of<V>>) {
      using wave = typename Memory::wave;
      if (wave::active() == ~u64{0} >> (64 - wave::size())) return add_transposed<Memory>(pointer, value);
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
      add_padded<Memory>(pointer, value, has_whole_word(pointer, index, size),
                         attempt.met_same_element || size <= crowded_size);
    } else if constexpr (Memory::template adds<pair_of<T>> && !Memory::template adds<T>) {
      add_word<Memory>(pointer, padded(pointer, value), has_whole_word(pointer, index, size));
    } else {
      atomic_add_alone::run<Memory>(pointer, value);
    }
  }

 private:
  template <class Index>
  HALFWAY_INLINE static bool has_whole_word(const void* pointer, Index index, Index size) noexcept {
    return (is_second(pointer) ? index - 1 : index + 1) < size;
  }

  template <class T>
  HALFWAY_INLINE static pair_of<T> padded(T* pointer, T value) noexcept {
    const T nothing = make<T>(format<T>::sign);
    return is_second(pointer) ? pair_of<T>{nothing, value} : pair_of<T>{value, nothing};
  }

  template <class Memory, class T>
  HALFWAY_INLINE static void add_word(T* pointer, pair_of<T> word, bool is_whole) noexcept {
    if (HALFWAY_LIKELY(is_whole)) {
      atomic_add_alone::run<Memory>(word_around<pair_of<T>>(pointer), word);
    } else {
      atomic_add_alone::run<Memory>(pointer, is_second(pointer) ? word.y : word.x);
    }
  }

  // Finding the lanes that add to one word is dear, so it waits for a sign that there are some.
  template <class Memory, class T>
  HALFWAY_INLINE static void add_padded(T* pointer, T value, bool is_whole, bool expects_peers) noexcept {
    using wave = typename Memory::wave;
    pair_of<T> word = padded(pointer, value);
    const auto members = wave::active();
    if (wave::ballot(members, expects_peers) != 0) {
      const auto peers = lanes_with_same<wave>(members, is_whole ? address_of(pointer) | 3 : address_of(pointer));
      word = convert_lanes<T>(sum_of_peers<wave>(members, peers, convert_lanes<float>(word)));
      if (wave::lane() != wave::first(peers)) return;
    }
    add_word<Memory>(pointer, word, is_whole);
  }
};

}  // namespace halfway::detail
