// What shuffles and reductions must give, worked out one thread at a time on the host.
#pragma once

#include <halfway/types.h>

#include <cmath>
#include <cstdint>
#include <vector>

#include "device/random.h"

namespace halfway::program {

enum class shuffle_kind { indexed, exclusive_or, up, down };
constexpr int shuffle_kinds = 4;

inline int shuffle_source(shuffle_kind kind, int lane, int where, int width) {
  const int first = lane / width * width;
  const int last = first + width - 1;
  if (kind == shuffle_kind::indexed) return first + where % width;
  if (kind == shuffle_kind::exclusive_or) return (lane ^ where) <= last ? lane ^ where : lane;
  if (kind == shuffle_kind::up) return lane - where >= first ? lane - where : lane;
  return lane + where <= last ? lane + where : lane;
}

struct reduction_results {
  float sum;
  float least;
  float greatest;
};

inline reduction_results reduce_in_tree(std::vector<float> values) {
  const auto precedes = [](float a, float b) { return a < b || (a == b && std::signbit(a)); };
  reduction_results result{0, values[0], values[0]};
  for (const float value : values) {
    if (std::isnan(result.least) || precedes(value, result.least)) result.least = value;
    if (std::isnan(result.greatest) || precedes(result.greatest, value)) result.greatest = value;
  }
  for (std::size_t distance = 1; distance < values.size(); distance *= 2) {
    for (std::size_t i = 0; i + distance < values.size(); i += 2 * distance) values[i] += values[i + distance];
  }
  result.sum = values[0];
  return result;
}

inline bool same_float(float a, float b) {
  return std::isnan(a) ? std::isnan(b) : detail::bit_cast<std::uint32_t>(a) == detail::bit_cast<std::uint32_t>(b);
}

inline bool operator==(const reduction_results& a, const reduction_results& b) {
  return same_float(a.sum, b.sum) && same_float(a.least, b.least) && same_float(a.greatest, b.greatest);
}

// In turn: numbers whose sum depends on the order, subnormals, zeros, negative numbers, anything, and mostly NaNs.
constexpr std::uint32_t reduction_input_kinds = 6;

template <class T>
T reduction_input(std::uint32_t kind, std::uint32_t index) {
  using f = detail::format<T>;
  const std::uint32_t random = device::random_bits(index, kind);
  const std::uint32_t bits[reduction_input_kinds] = {random & ~(f::sign >> 1),
                                                     random & (f::sign | f::fraction),
                                                     random & f::sign,
                                                     (random & ~(f::sign >> 1)) | f::sign,
                                                     random,
                                                     random % 16 == 0 ? random : random | f::quiet_nan};
  return detail::copy_bits<T>(
      static_cast<detail::conditional<sizeof(T) == 2, std::uint16_t, std::uint32_t>>(bits[kind]));
}

}  // namespace halfway::program
