// Elementary functions in double, good to about 2^-45. They take no infinity or NaN, meet no subnormal and rely on no
// particular rounding, so a compiler may fuse and reorder them at will. Templates, so that unused ones cost nothing.
#pragma once

#include "../format.h"

namespace halfway::detail {

template <class Real>
struct series {
  static constexpr Real pi = 3.14159265358979323846;
  static constexpr Real ln2 = 0.69314718055994530942;
  static constexpr Real log2e = 1.44269504088896340736;
  static constexpr Real log2_10 = 3.32192809488736234787;

  HALFWAY_INLINE static constexpr Real abs(Real x) noexcept { return x < 0 ? -x : x; }

  // Saturates at 2^±300, far outside both formats.
  HALFWAY_INLINE static constexpr Real exp2(Real x) noexcept {
    x = smaller<Real>(larger<Real>(x, -300), 300);
    const int biased = static_cast<int>(x + 1023.5);
    return bit_cast<Real>(static_cast<u64>(biased) << 52) * factorial_series<0, 1, 11>((x - (biased - 1023)) * ln2);
  }

  HALFWAY_INLINE static constexpr Real exp(Real x) noexcept { return exp2(x * log2e); }

  HALFWAY_INLINE static constexpr Real expm1(Real x) noexcept {
    return abs(x) < 0x1p-6 ? x * factorial_series<1, 1, 7>(x) : exp(x) - 1;
  }

  // For x > 0.
  HALFWAY_INLINE static constexpr Real log2(Real x) noexcept {
    constexpr u64 root_of_half = 0x3fe6a09e667f3bcdULL;
    const u64 shifted = bit_cast<u64>(x) + (format<Real>::one - root_of_half);
    const auto near_one = bit_cast<Real>((shifted & format<Real>::fraction) + root_of_half);
    const Real z = (near_one - 1) / (near_one + 1);
    return (static_cast<int>(shifted >> 52) - 1023) + 2 * log2e * z * odd_series<1, 17>(z * z);
  }

  // For x > -1.
  HALFWAY_INLINE static constexpr Real log1p(Real x) noexcept {
    return abs(x) < 0x1p-12 ? x * (1 + x * (-0.5 + x * (1.0 / 3 - x * 0.25))) : log2(1 + x) * ln2;
  }

  HALFWAY_INLINE static constexpr Real tanh(Real x) noexcept {
    const Real grown = expm1(2 * x);
    return grown / (grown + 2);
  }

  HALFWAY_INLINE static constexpr Real sigmoid(Real x) noexcept { return 1 / (1 + exp(-x)); }

  // For x >= 0. Turns the angle back by 0, pi/6, pi/3 or pi/2, whichever is nearest.
  HALFWAY_INLINE static constexpr Real atan(Real x) noexcept {
    constexpr Real root3 = 1.73205080756887729353;
    const int steps = (x > 2 - root3 ? 1 : 0) + (x > 1 ? 1 : 0) + (x > 2 + root3 ? 1 : 0);
    const Real slope = steps == 0 ? 0 : steps == 1 ? 1 / root3 : root3;
    const Real z = (steps == 3 ? -1 : x - slope) / (steps == 3 ? x : 1 + x * slope);
    return steps * (pi / 6) + z * odd_series<1, 23>(-z * z);
  }

  // sin(x + quarter_turns * pi/2), for x >= 0 with at most 11 significant bits and under 2^128.
  HALFWAY_INLINE static constexpr Real sin(Real x, u32 quarter_turns) noexcept {
    if (x > 0.75) {
      const u64 bits = bit_cast<u64>(x);
      const u64 significand = ((bits & format<Real>::fraction) | format<Real>::min_normal) >> 42;
      // Whole turns overflow out of the product.
      const u64 turns = significand * turns_in_power_of_two(static_cast<int>(bits >> 52) - 1033);
      quarter_turns += static_cast<u32>((turns + (u64{1} << 61)) >> 62);
      x = static_cast<Real>(static_cast<i64>(turns << 2)) * (pi * 0x1p-65);
    }
    const Real value =
        (quarter_turns & 1) != 0 ? factorial_series<0, 2, 14>(-x * x) : x * factorial_series<1, 2, 13>(-x * x);
    return (quarter_turns & 2) != 0 ? -value : value;
  }

  // Both for 0 <= x <= 20. The first term is the residue at the pole that the sum passes over.
  HALFWAY_INLINE static constexpr Real erf(Real x) noexcept { return tanh(2 * pi * x) - erfc_sum(x); }
  HALFWAY_INLINE static constexpr Real erfc(Real x) noexcept {
    return (x < 2 * pi ? 2 * sigmoid(-4 * pi * x) : 0) + erfc_sum(x);
  }

 private:
  HALFWAY_INLINE static constexpr Real factorial(int n) noexcept {
    Real product = 1;
    for (int i = 2; i <= n; ++i) product *= i;
    return product;
  }

  // 1/N! + x/(N + Step)! + ... up to Last!.
  template <int N, int Step, int Last>
  HALFWAY_INLINE static constexpr Real factorial_series(Real x) noexcept {
    constexpr Real term = 1 / factorial(N);
    if constexpr (N == Last) {
      return term;
    } else {
      return term + x * factorial_series<N + Step, Step, Last>(x);
    }
  }

  // 1/N + x/(N + 2) + ... up to Last.
  template <int N, int Last>
  HALFWAY_INLINE static constexpr Real odd_series(Real x) noexcept {
    constexpr Real term = Real{1} / N;
    if constexpr (N == Last) {
      return term;
    } else {
      return term + x * odd_series<N + 2, Last>(x);
    }
  }

  // The 64 bits after the point of 2^exponent / (2 pi), for -64 <= exponent < 128.
  HALFWAY_INLINE static constexpr u64 turns_in_power_of_two(int exponent) noexcept {
    constexpr u64 first = 0x28be60db9391054aULL;
    constexpr u64 second = 0x7f09d5f47d4d3770ULL;
    constexpr u64 third = 0x36d8a5664f10e410ULL;
    const u64 high = exponent < 0 ? 0 : exponent < 64 ? first : second;
    const u64 low = exponent < 0 ? first : exponent < 64 ? second : third;
    const int shift = (exponent + 64) % 64;
    return high << shift | (low >> 1) >> (63 - shift);
  }

  // erfc(x) is x exp(-x^2) / pi times the integral of exp(-t^2) / (t^2 + x^2). This is its midpoint rule with a step
  // of 1/2, summed over one common denominator.
  HALFWAY_INLINE static constexpr Real erfc_sum(Real x) noexcept {
    constexpr Real decay = 0.60653065971263342360;  // exp(-1/2)
    Real weight = 0.93941306281347578612;           // exp(-1/16)
    Real ratio = 1;
    Real numerator = 0;
    Real denominator = 1;
    for (int node = 1; node < 22; node += 2) {
      const Real distance = x * x + node * node * 0.0625;
      numerator = numerator * distance + weight * denominator;
      denominator *= distance;
      ratio *= decay;
      weight *= ratio;
    }
    return x * exp(-x * x) * numerator / (pi * denominator);
  }
};

}  // namespace halfway::detail
