// What the lanes of a warp do together, written once over a `Wave`: a class of static primitives that a GPU's back end
// or a test supplies. Every lane in `members` must make the same call.
//
//   mask, size(), lane(), first(mask)      a set of lanes; the lane count, this lane, and a set's lowest lane or -1
//   active(), ballot(members, vote)        the lanes that are here together; those that vote yes
//   lasting(members)                       the same lanes, for use after a loop of memory accesses
//   rejoin(members)                        waits for them
//   read, read_xor, read_below, read_above another lane's word, as the public shuffles define it
//   read_across(members, word, distance)   the word of any lane in the other aligned group of `distance` lanes
//   match(members, key)                    if has_match: the lanes with this lane's key
//   greatest(members, word)                if has_greatest: the greatest word
//   clock(), pause(cycles)                 for backing off
//   thread(), threads(), barrier(), slot_per_wave<T>()   the block, and shared memory with a T for each of its waves
#pragma once

#include "../attributes.h"
#include "../bits.h"

namespace halfway::detail {

// The four kinds of read, for a Wave that has only `read_lane(members, word, source)`.
template <class Wave>
struct relative_reads {  // NOLINT(bugprone-crtp-constructor-accessibility): never constructed
  template <class Mask>
  HALFWAY_WAVE_INLINE static u32 read(Mask members, u32 word, int source, int width) noexcept {
    return Wave::read_lane(members, word, (Wave::lane() & -width) | (source & (width - 1)));
  }

  template <class Mask>
  HALFWAY_WAVE_INLINE static u32 read_xor(Mask members, u32 word, int bits, int width) noexcept {
    const int lane = Wave::lane();
    return Wave::read_lane(members, word, (lane ^ bits) <= (lane | (width - 1)) ? lane ^ bits : lane);
  }

  template <class Mask>
  HALFWAY_WAVE_INLINE static u32 read_below(Mask members, u32 word, int distance, int width) noexcept {
    const int lane = Wave::lane();
    return Wave::read_lane(members, word, (lane & (width - 1)) >= distance ? lane - distance : lane);
  }

  template <class Mask>
  HALFWAY_WAVE_INLINE static u32 read_above(Mask members, u32 word, int distance, int width) noexcept {
    const int lane = Wave::lane();
    return Wave::read_lane(members, word, (lane & (width - 1)) + distance < width ? lane + distance : lane);
  }
};

template <class V>
struct words_of {
  u32 at[(sizeof(V) + 3) / 4];
};

// Moves a value of any size between lanes, with one of Wave's reads for each word.
template <class Read, class V, class Mask, class... Where>
HALFWAY_WAVE_INLINE V move_words(Mask members, V value, Where... where) noexcept {
  auto words = copy_bits<words_of<V>>(value);
  HALFWAY_UNROLL
  for (u32& word : words.at) word = Read::run(members, word, where...);
  return copy_bits<V>(words);
}

#define HALFWAY_WAVE_READ(Read, primitive)                      \
  template <class Wave>                                         \
  struct Read {                                                 \
    template <class... Args>                                    \
    HALFWAY_WAVE_INLINE static u32 run(Args... args) noexcept { \
      return Wave::primitive(args...);                          \
    }                                                           \
  };

HALFWAY_WAVE_READ(indexed_read, read)
HALFWAY_WAVE_READ(xor_read, read_xor)
HALFWAY_WAVE_READ(below_read, read_below)
HALFWAY_WAVE_READ(above_read, read_above)
HALFWAY_WAVE_READ(across_read, read_across)

#undef HALFWAY_WAVE_READ

template <class Wave, class V>
HALFWAY_WAVE_INLINE V value_in_lane(typename Wave::mask members, V value, int source) noexcept {
  return move_words<indexed_read<Wave>>(members, value, source, Wave::size());
}

template <class Mask>
HALFWAY_WAVE_INLINE constexpr bool has_lane(Mask lanes, int lane) noexcept {
  return ((lanes >> lane) & 1) != 0;
}

// The members that hold the same key as this lane.
template <class Wave>
HALFWAY_WAVE_INLINE typename Wave::mask lanes_with_same(typename Wave::mask members, u64 key) noexcept {
  if constexpr (Wave::has_match) {
    return Wave::match(members, key);
  } else {
    typename Wave::mask peers = 0;
    for (auto rest = members; rest != 0;) {
      const bool is_mine = value_in_lane<Wave>(members, key, Wave::first(rest)) == key;
      const auto group = Wave::ballot(members, is_mine);
      if (is_mine) peers = group;
      rest &= ~group;
    }
    return peers;
  }
}

}  // namespace halfway::detail
