// What 16-bit patterns mean, and assertions about them.
#pragma once

#include <gtest/gtest.h>
#include <halfway/types.h>

#include <cmath>
#include <cstdint>
#include <limits>

namespace halfway::test {

using formats = testing::Types<half, bfloat16>;

template <class T>
constexpr int precision = std::is_same_v<T, half> ? 11 : 8;
template <class T>
constexpr int max_exponent = std::is_same_v<T, half> ? 16 : 128;

// What the bits mean, worked out without halfway.
template <class T>
double value_of(T x) {
  constexpr int fraction_bits = precision<T> - 1;
  const int field = (x.bits() & 0x7fff) >> fraction_bits;
  const int fraction = x.bits() & ((1 << fraction_bits) - 1);
  double magnitude = std::ldexp(fraction + (field != 0 ? 1 << fraction_bits : 0),
                                (field != 0 ? field : 1) - (max_exponent<T> - 1) - fraction_bits);
  if (field == 2 * max_exponent<T> - 1) {
    magnitude = fraction == 0 ? std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
  }
  return x.bits() >= 0x8000 ? -magnitude : magnitude;
}

// Tells the zeros apart, and takes any NaN for any other.
inline bool identical(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

template <class T>
testing::AssertionResult has_value(T got, double expected) {
  if (identical(value_of(got), expected)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "got " << value_of(got) << ", expected " << expected;
}

template <class T>
T from_bits(std::uint32_t bits) {
  return T::from_bits(static_cast<std::uint16_t>(bits));
}

}  // namespace halfway::test
