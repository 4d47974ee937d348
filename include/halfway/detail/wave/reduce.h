// Reductions over a wave and a block, written once over a Wave (see lanes.h). Each is a balanced tree over neighbouring
// threads, so its result does not depend on the size of a wave.
//
// A `Reduction` turns a value into the state that travels between lanes (`start`), joins two states (`combine`, which
// must commute), and turns the last state into the result (`finish`).
#pragma once

#include "../accumulate.h"
#include "lanes.h"

namespace halfway::detail {

template <class V>
constexpr bool is_reducible = has_float16_lanes<V> || is_same<lane_type<V>, float>;

template <class V>
struct sum_reduction {
  static_assert(is_reducible<V>, "halfway: a sum takes half, bfloat16, float or vectors of them");
  using state = with_lanes<V, float>;

  HALFWAY_WAVE_INLINE static state start(V value) noexcept { return convert_lanes<float>(value); }
  HALFWAY_WAVE_INLINE static state combine(state a, state b) noexcept { return add_floats(a, b); }
  HALFWAY_WAVE_INLINE static state finish(state sum) noexcept { return sum; }
};

// A scalar travels as its rank: an integer that is greater for the value that wins. Ordered by their bits, the NaNs lie
// beyond both infinities, so an offset that wraps around brings them all to the bottom.
template <bool Greatest, class T>
struct scalar_extremum {
  static_assert(is_reducible<T>, "halfway: min and max take half, bfloat16, vectors of them, or float");
  using state = u32;
  using bits = conditional<sizeof(T) == 2, u16, u32>;
  static constexpr int shift = sizeof(T) == 2 ? 16 : 0;
  static constexpr u32 sign = format<float>::sign;
  static constexpr u32 offset = format<T>::fraction << shift;

  HALFWAY_WAVE_INLINE static u32 start(T value) noexcept {
    const u32 x = u32{copy_bits<bits>(value)} << shift;
    return (flip_if_negative(x) ^ (Greatest ? sign : ~sign)) + offset;
  }

  HALFWAY_WAVE_INLINE static u32 combine(u32 a, u32 b) noexcept { return larger(a, b); }

  HALFWAY_WAVE_INLINE static T finish(u32 rank) noexcept {
    return copy_bits<T>(static_cast<bits>(flip_if_negative((rank - offset) ^ (Greatest ? sign : ~sign)) >> shift));
  }

 private:
  HALFWAY_WAVE_INLINE static u32 flip_if_negative(u32 x) noexcept { return x ^ ((0 - (x >> 31)) & ~sign); }
};

template <bool Greatest, class V>
struct vector_extremum {
  static_assert(has_float16_lanes<V>, "halfway: min and max take half, bfloat16, vectors of them, or float");
  using state = V;

  HALFWAY_WAVE_INLINE static V start(V value) noexcept { return value; }
  HALFWAY_WAVE_INLINE static V combine(V a, V b) noexcept { return evaluate(extremum_op<Greatest, false>{}, a, b); }
  HALFWAY_WAVE_INLINE static V finish(V value) noexcept { return value; }
};

template <bool Greatest, class V>
using extremum_reduction = conditional<lane_count<V> == 1, scalar_extremum<Greatest, V>, vector_extremum<Greatest, V>>;

template <class Wave, class State>
constexpr bool reduces_in_one_step = Wave::has_greatest && is_same<State, u32>;

// Reduces each aligned group of `width` lanes, all of which are present.
template <class Wave, class Reduction, class State>
HALFWAY_WAVE_INLINE State reduce_groups(typename Wave::mask members, State state, int width) noexcept {
  if constexpr (reduces_in_one_step<Wave, State>) {
    if (width == Wave::size()) return Wave::greatest(members, state);
  }
  HALFWAY_UNROLL
  for (int distance = 1; distance < 64; distance *= 2) {
    if (distance < width) state = Reduction::combine(state, move_words<across_read<Wave>>(members, state, distance));
  }
  return state;
}

// Reduces the first `count` lanes, which alone get the result. If any lane of a group is among them, its first is.
template <class Wave, class Reduction, class State>
HALFWAY_WAVE_INLINE State reduce_first(typename Wave::mask members, State state, int count) noexcept {
  if constexpr (reduces_in_one_step<Wave, State>) {
    return Wave::greatest(members, Wave::lane() < count ? state : 0);
  } else {
    for (int distance = 1; distance < count; distance *= 2) {
      const int source = (Wave::lane() ^ distance) & -distance;
      const State other = value_in_lane<Wave>(members, state, source < count ? source : 0);
      if (source < count) state = Reduction::combine(state, other);
    }
    return state;
  }
}

template <class Wave, class Reduction, class V>
HALFWAY_WAVE_INLINE auto reduce_wave(typename Wave::mask members, V value, int width) noexcept {
  return Reduction::finish(reduce_groups<Wave, Reduction>(members, Reduction::start(value), width));
}

template <class Wave, class Reduction, class V>
HALFWAY_WAVE_INLINE auto reduce_block(V value) noexcept {
  using state_type = typename Reduction::state;
  using mask = typename Wave::mask;
  const auto size = static_cast<u32>(Wave::size());
  const auto threads = static_cast<u32>(Wave::threads());
  const u32 index = static_cast<u32>(Wave::thread()) / size;
  const auto waves = static_cast<int>((threads + size - 1) / size);
  const int lane = Wave::lane();

  state_type state = Reduction::start(value);
  if (threads % size == 0 || index < threads / size) {
    state = reduce_groups<Wave, Reduction>(~mask{0}, state, Wave::size());
  } else {
    const auto present = static_cast<int>(threads % size);
    state = reduce_first<Wave, Reduction>((mask{1} << present) - 1, state, present);
  }
  if (waves == 1) return Reduction::finish(state);

  // The total has a slot of its own, so that the next call may start while a slow wave still reads it.
  auto* const slots = Wave::template slot_per_wave<state_type>();
  if (lane == 0 && index != 0) slots[index] = state;
  Wave::barrier();
  if (index == 0) {
    if (lane != 0 && lane < waves) state = slots[lane];
    state = reduce_first<Wave, Reduction>(~mask{0}, state, waves);
    if (lane == 0) slots[0] = state;
  }
  Wave::barrier();
  return Reduction::finish(slots[0]);
}

}  // namespace halfway::detail
