// Comparison, classification and selection.
#pragma once

#include "../operations.h"
#include "../split.h"
#include "round.h"

namespace halfway::detail {

// An integer that orders numbers as their values do. With `SplitZeros`, -0 lies below +0.
template <bool SplitZeros, class T>
HALFWAY_INLINE constexpr int rank_of(T x) noexcept {
  const auto magnitude = static_cast<int>(magnitude_of(x));
  const int flip = -static_cast<int>(x.bits() >> 15);
  return (magnitude ^ flip) - (SplitZeros ? 0 : flip);
}

template <class T>
HALFWAY_INLINE constexpr bool either_is_nan(T a, T b) noexcept {
  return larger(magnitude_of(a), magnitude_of(b)) > format<T>::infinity;
}

// C++'s operators for a set of relations. On floats, each also answers for NaN as the set asks.
template <unsigned Relations, class T>
HALFWAY_INLINE constexpr auto holds(T a, T b) noexcept {
  if constexpr (Relations == if_equal) {
    return a == b;
  } else if constexpr (Relations == if_less) {
    return a < b;
  } else if constexpr (Relations == (if_less | if_equal)) {
    return a <= b;
  } else if constexpr (Relations == if_greater) {
    return a > b;
  } else if constexpr (Relations == (if_greater | if_equal)) {
    return a >= b;
  } else if constexpr (Relations == (if_less | if_greater)) {
    return a < b || b < a;
  } else if constexpr (Relations == if_unordered) {
    return !(a <= b || b <= a);
  } else {
    static_assert(Relations == (if_less | if_greater | if_unordered));
    return a != b;
  }
}

template <class Run, unsigned Relations, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr bool portable(Run, compare_op<Relations>, T a, T b) noexcept {
  const bool if_ordered = holds<Relations>(rank_of<false>(a), rank_of<false>(b));
  return either_is_nan(a, b) ? (Relations & if_unordered) != 0 : if_ordered;
}

template <class Run, bool Greatest, bool PropagatesNan, class T, require<is_float16<T>> = 0>
HALFWAY_INLINE constexpr T portable(Run, extremum_op<Greatest, PropagatesNan>, T a, T b) noexcept {
  const bool a_by_rank = (rank_of<true>(a) > rank_of<true>(b)) == Greatest;
  const bool takes_a = either_is_nan(a, b) ? is_nan(a) == PropagatesNan : a_by_rank;
  return make<T>(takes_a ? a.bits() : b.bits());
}

template <class Mask>
HALFWAY_INLINE constexpr bool any_lane(Mask m) noexcept {
  if constexpr (lane_count<Mask> == 1) {
    return m;
  } else if constexpr (lane_count<Mask> == 2) {
    return m.bits() != 0;
  } else {
    if (__builtin_is_constant_evaluated()) return any_lane(low_part(m)) || any_lane(high_part(m));
    const auto words = copy_bits<two<u64>>(m);
    return (words.at[0] | words.at[1]) != 0;
  }
}

// Spreads bit 15 of each lane of `word` over that lane.
template <class V>
HALFWAY_INLINE constexpr with_lanes<V, bool> top_bits(u32 word) noexcept {
  if constexpr (lane_count<V> == 1) {
    return (word & 0x8000U) != 0;
  } else {
    return make<with_lanes<V, bool>>(((word >> 15) & 0x10001U) * 0xffffU);
  }
}

// A word whose lanes have bit 15 set where x's magnitude is at least `Bound`: the sum carries into it.
template <u32 Bound, class V>
HALFWAY_INLINE constexpr u32 reaches(V x) noexcept {
  return (x.bits() & (0x7fffU * each_lane<V>)) + (0x8000U - Bound) * each_lane<V>;
}

template <class Run, u32 Low, u32 High, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr with_lanes<V, bool> portable(Run, magnitude_in_op<Low, High>, V x) noexcept {
  if constexpr (lane_count<V> == 1) {
    return magnitude_of(x) - Low <= High - Low;
  } else {
    return top_bits<V>(reaches<Low>(x) & ~reaches<High + 1>(x));
  }
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr with_lanes<V, bool> portable(Run, signbit_op, V x) noexcept {
  return top_bits<V>(x.bits());
}

template <class Run, class V, require<is_word<V>> = 0>
HALFWAY_INLINE constexpr V portable(Run, select_op, with_lanes<V, bool> condition, V a, V b) noexcept {
  if constexpr (lane_count<V> == 1) {
    return make<V>(condition ? a.bits() : b.bits());
  } else {
    return make<V>((a.bits() & condition.bits()) | (b.bits() & ~condition.bits()));
  }
}

}  // namespace halfway::detail
