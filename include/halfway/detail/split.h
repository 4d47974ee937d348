// Takes vectors apart and puts them together.
#pragma once

#include "format.h"

namespace halfway::detail {

template <class Part>
struct two {
  Part at[2];
};

// Wide vectors of 16-bit lanes move as whole words at run time; lane by lane, compilers unpack and repack them.
template <int Index, class T, int N>
HALFWAY_INLINE constexpr split_type<vec<T, N>> part(const vec<T, N>& v) noexcept {
  using part_type = split_type<vec<T, N>>;
  constexpr int at = Index * N / 2;
  if constexpr (N == 2) {
    return v[at];
  } else {
    if (!__builtin_is_constant_evaluated()) {
      return copy_bits<two<part_type>>(v).at[Index];
    }
    if constexpr (N == 4) {
      return {v[at], v[at + 1]};
    } else {
      return {v[at], v[at + 1], v[at + 2], v[at + 3]};
    }
  }
}

template <class T, int N>
HALFWAY_INLINE constexpr split_type<vec<T, N>> low_part(const vec<T, N>& v) noexcept {
  return part<0>(v);
}

template <class T, int N>
HALFWAY_INLINE constexpr split_type<vec<T, N>> high_part(const vec<T, N>& v) noexcept {
  return part<1>(v);
}

template <class V>
HALFWAY_INLINE constexpr vec<lane_type<V>, 2 * lane_count<V>> join(V low, V high) noexcept {
  if constexpr (lane_count<V> == 1) {
    return {low, high};
  } else {
    if (!__builtin_is_constant_evaluated()) {
      return copy_bits<vec<lane_type<V>, 2 * lane_count<V>>>(two<V>{{low, high}});
    }
    if constexpr (lane_count<V> == 2) {
      return {low[0], low[1], high[0], high[1]};
    } else {
      return {low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]};
    }
  }
}

// A vector's bytes as an array of builtin numbers, which a loop can index.
template <class V>
struct lane_array {
  using lane = lane_type<V>;
  using stored = conditional<is_builtin_number<lane> && !is_same<lane, bool>, lane,
                             conditional<sizeof(V) == lane_count<V>, unsigned char, u16>>;
  stored values[static_cast<unsigned>(lane_count<V>)];

  HALFWAY_INLINE lane get(int index) const noexcept {
    if constexpr (is_builtin_number<lane>) {
      return static_cast<lane>(values[index]);
    } else {
      return lane::from_bits(values[index]);
    }
  }

  HALFWAY_INLINE void set(int index, lane value) noexcept {
    if constexpr (is_same<lane, bool>) {
      values[index] = value ? 0xffff : 0;
    } else if constexpr (is_builtin_number<lane>) {
      values[index] = value;
    } else {
      values[index] = value.bits();
    }
  }
};

}  // namespace halfway::detail
