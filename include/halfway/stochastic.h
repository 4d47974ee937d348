// Stochastic rounding, from random bits that the caller gives.
#pragma once

#include "float8.h"

namespace halfway {
namespace detail {

template <class To>
struct stochastic_op {};

// Each word serves two lanes, low bits first.
template <class V>
using random_words = conditional<(lane_count<V> > 2), vec<u32, larger(lane_count<V> / 2, 2)>, u32>;

template <class Run, class T>
HALFWAY_INLINE constexpr T portable(Run, stochastic_op<T>, float x, u32 random) noexcept {
  // Brings the lost bits to 16 with one shift by a variable.
  constexpr int padding = larger(format<T>::fraction_bits - 7, 0);
  const auto bits = bit_cast<u32>(x);
  const unrounded value = align_to<T>(bits & format<float>::magnitude);
  const u32 fixed_point = (value.magnitude << padding) >> smaller(value.lost + padding - 16, 31);
  return narrowed<T>(bits, (fixed_point + (random & 0xffffU)) >> 16);
}

template <class Run, class T, int N>
HALFWAY_INLINE constexpr vec<T, N> portable(Run run, stochastic_op<T> op, vec<float, N> x,
                                            random_words<vec<float, N>> random) noexcept {
  if constexpr (N == 2) {
    return {run(op, x.x, random), run(op, x.y, random >> 16)};
  } else {
    return run_on_parts(run, op, x, random);
  }
}

}  // namespace detail

/// Rounds a float, or each lane of a vector, to one of its two neighbours in `To`, so that the mean is the value.
/// With the lane's 16 random bits r, a value that lies the fraction f of the way from the neighbour nearer to zero
/// goes to the farther one if f + r / 65536 >= 1. `random` is an unsigned for one or two lanes, the first in its low
/// bits, and a vec<unsigned, N / 2> for more.
template <class To, class From>
HALFWAY_INLINE constexpr auto convert_stochastic(From value, detail::random_words<From> random) noexcept {
  using to = detail::lane_type<To>;
  static_assert(detail::is_same<detail::lane_type<From>, float>, "halfway: convert_stochastic takes floats");
  static_assert(detail::is_float16<to> || detail::is_float8<to>,
                "halfway: convert_stochastic gives a 16-bit or an 8-bit float");
  static_assert(detail::lane_count<To> == 1 || detail::lane_count<To> == detail::lane_count<From>,
                "halfway: convert_stochastic keeps the number of lanes");
  return detail::evaluate(detail::stochastic_op<to>{}, value, random);
}

}  // namespace halfway
