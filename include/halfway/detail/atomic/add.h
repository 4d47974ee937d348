// Atomic adds. GPUs add only whole words, so a scalar looks for a way to become part of one.
#pragma once

#include "../accumulate.h"
#include "update.h"

namespace halfway::detail {

template <class Memory>
constexpr bool has_wave = !is_same<typename Memory::wave, no_wave>;

// The next lane in the direction of this element's other half. It is the `mate` if it holds that half.
template <class T>
struct neighbour {
  int lane;
  bool is_mate;
  bool has_same_element;
  T value;
};

template <class Wave, class T>
HALFWAY_INLINE neighbour<T> find_neighbour(typename Wave::mask members, T* pointer, T value) noexcept {
  const int lane = (Wave::lane() + (is_second(pointer) ? -1 : 1)) & (Wave::size() - 1);
  const bool is_present = has_lane(members, lane);
  const u64 difference = value_in_lane<Wave>(members, address_of(pointer), lane) ^ address_of(pointer);
  return {lane, is_present && difference == 2, is_present && difference == 0,
          value_in_lane<Wave>(members, value, lane)};
}

// Whether the hardware adds V, whole or in parts.
template <class Memory, class V>
constexpr bool adds_pairs = Memory::template adds<vec<lane_type<V>, 2>>;

// Adds without help from other lanes.
struct atomic_add_alone {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V value) noexcept {
    if constexpr (Memory::template adds<V>) {
      return Memory::add(pointer, value);
    } else if constexpr (lane_count<V> > 2 && adds_pairs<Memory, V>) {
      return update_parts<Memory, atomic_add_alone>(pointer, value);
    } else {
      return atomic_update<add_op>::run<Memory>(pointer, value);
    }
  }
};

// Changes no byte but its own: two lanes share a packed add only when they hold both halves of its word.
template <bool ReturnsOld>
struct atomic_add_exact {
  template <class Memory, class V>
  HALFWAY_INLINE static V run(V* pointer, V value) noexcept {
    if constexpr (lane_count<V> == 1 && has_wave<Memory>) {
      using wave = typename Memory::wave;
      using pair = vec<V, 2>;
      const auto members = wave::active();
      const neighbour<V> other = find_neighbour<wave>(members, pointer, value);
      pair old{};
      if (other.is_mate && !is_second(pointer)) {
        old = atomic_add_alone::run<Memory>(reinterpret_cast<pair*>(pointer), pair{value, other.value});
      }
      if constexpr (ReturnsOld) {
        const pair mates_old = value_in_lane<wave>(members, old, other.lane);
        if (is_second(pointer)) old.x = mates_old.y;
      }
      if (other.is_mate) return old.x;
    }
    return atomic_add_alone::run<Memory>(pointer, value);
  }
};

// Gives the first lane of `peers` their sum. Each step doubles the length of the run of peers that a lane has added up.
template <class Wave, class Mask>
HALFWAY_INLINE float sum_of_peers(Mask members, Mask peers, float sum) noexcept {
  const int lane = Wave::lane();
  for (int next = Wave::first(peers & (~Mask{1} << lane)); Wave::ballot(members, next >= 0) != 0;) {
    const int source = next >= 0 ? next : lane;
    const float more = value_in_lane<Wave>(members, sum, source);
    if (next >= 0) sum = add_floats(sum, more);
    next = value_in_lane<Wave>(members, next, source);
  }
  return sum;
}

// Adds to an element of an array, whose neighbours can take a -0: that changes no number, not even a zero.
struct atomic_add_in_array {
  template <class Memory, class T>
  HALFWAY_INLINE static void run(T* pointer, T value, bool has_whole_word) noexcept {
    using pair = vec<T, 2>;
    T other_half = make<T>(format<T>::sign);
    bool adds_word = adds_pairs<Memory, T> && has_whole_word;
    if constexpr (has_wave<Memory>) {
      using wave = typename Memory::wave;
      const auto members = wave::active();
      const neighbour<T> other = find_neighbour<wave>(members, pointer, value);
      // Finding all lanes with the same element is dear, so it waits for a sign that there are some.
      if (wave::ballot(members, other.has_same_element) != 0) {
        const auto peers = lanes_with_same<wave>(members, address_of(pointer));
        value = convert_lanes<T>(sum_of_peers<wave>(members, peers, convert_lanes<float>(value)));
        if (wave::lane() != wave::first(peers)) return;
      } else if (other.is_mate) {
        if (is_second(pointer)) return;
        other_half = other.value;
        adds_word = true;
      }
    }
    if (adds_word) {
      atomic_add_alone::run<Memory>(word_around<pair>(pointer),
                                    is_second(pointer) ? pair{other_half, value} : pair{value, other_half});
    } else {
      atomic_add_alone::run<Memory>(pointer, value);
    }
  }
};

}  // namespace halfway::detail
