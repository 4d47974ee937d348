// The numbers that the float kernels compute with. A `Unit` names its `scalar`, its `floats` (a scalar or a compiler
// vector) and `words` of the same shape, and gives on `floats`:
//
//   splat, negate, abs, add, mul, mul_add, if_less     IEEE 754's, except that mul_add rounds twice unless `fuses`
//   mul_add_up                                         rounded upward, only if `rounds_up`
//   at_most                                            min(x, limit)
//   mul_add_sat, positive_part, clamp_size             as below, only if `saturates`
//   exp2, log2, rcp, sqrt, rsqrt                       good to an ulp or two
#pragma once

#include "../format.h"

namespace halfway::detail {

template <class Unit>
class real {
 public:
  using unit = Unit;
  using scalar = typename Unit::scalar;
  using floats = typename Unit::floats;
  using words = typename Unit::words;
  using layout = format<scalar>;
  static constexpr int sign_position = 8 * sizeof(scalar) - 1;
  // From here to twice as much, the last place is 1. So adding `rounder` to a small number rounds it to a whole one.
  static constexpr auto first_whole = static_cast<scalar>(u64{1} << layout::fraction_bits);
  static constexpr scalar rounder = first_whole + first_whole / 2;

  HALFWAY_INLINE real(scalar constant) noexcept : value_(Unit::splat(constant)) {}
  HALFWAY_INLINE static real of(floats value) noexcept { return {value, 0}; }
  HALFWAY_INLINE static real from_bits(words bits) noexcept { return of(copy_bits<floats>(bits)); }
  HALFWAY_INLINE floats value() const noexcept { return value_; }
  HALFWAY_INLINE words bits() const noexcept { return copy_bits<words>(value_); }

  HALFWAY_INLINE real operator-() const noexcept { return of(Unit::negate(value_)); }
  HALFWAY_INLINE real operator+(real other) const noexcept { return of(Unit::add(value_, other.value_)); }
  HALFWAY_INLINE real operator*(real other) const noexcept { return of(Unit::mul(value_, other.value_)); }
  HALFWAY_INLINE real mul_add(real factor, real addend) const noexcept {
    return of(Unit::mul_add(value_, factor.value_, addend.value_));
  }
  HALFWAY_INLINE real mul_add_up(real factor, real addend) const noexcept {
    return of(Unit::mul_add_up(value_, factor.value_, addend.value_));
  }

  HALFWAY_INLINE real abs() const noexcept { return of(Unit::abs(value_)); }
  HALFWAY_INLINE real at_most(real limit) const noexcept { return of(Unit::at_most(value_, limit.value_)); }
  HALFWAY_INLINE real clamp_size(real limit) const noexcept {
    if constexpr (Unit::saturates) {
      return of(Unit::clamp_size(value_, limit.value_));
    } else {
      return abs().at_most(limit).with_sign_of(*this);
    }
  }
  HALFWAY_INLINE real if_below(real bound, real then, real otherwise) const noexcept {
    return of(Unit::if_less(value_, bound.value_, then.value_, otherwise.value_));
  }

  // min(x * factor, 1) for x >= 0, and max(x, -0). At least one of the two keeps a NaN.
  HALFWAY_INLINE real mul_sat(real factor) const noexcept {
    if constexpr (Unit::saturates) {
      return of(Unit::mul_add_sat(value_, factor.value_, 0));
    } else {
      return (*this * factor).at_most(1);
    }
  }
  HALFWAY_INLINE real positive_part() const noexcept {
    if constexpr (Unit::saturates) {
      return of(Unit::positive_part(value_));
    } else {
      const words minus_zero = words{} + layout::sign;
      return from_bits(bits() < minus_zero ? bits() : minus_zero);
    }
  }

  // For x >= 0.
  HALFWAY_INLINE real with_sign_of(real other) const noexcept {
    return from_bits(bits() | (other.bits() & layout::sign));
  }
  // Both look at the last bit of `whole`.
  HALFWAY_INLINE real negated_if_odd(real whole) const noexcept {
    return from_bits(bits() + (whole.bits() << sign_position));
  }
  HALFWAY_INLINE real or_if_odd(real whole, real other) const noexcept {
    return from_bits((whole.bits() & 1U) != 0 ? other.bits() : bits());
  }

  HALFWAY_INLINE real exp2() const noexcept { return of(Unit::exp2(value_)); }
  HALFWAY_INLINE real log2() const noexcept { return of(Unit::log2(value_)); }
  HALFWAY_INLINE real rcp() const noexcept { return of(Unit::rcp(value_)); }
  HALFWAY_INLINE real sqrt() const noexcept { return of(Unit::sqrt(value_)); }
  HALFWAY_INLINE real rsqrt() const noexcept { return of(Unit::rsqrt(value_)); }

  // k.at[First] + k.at[First + 1] x + ..., before k.at[End]. `top`, if given, is one more coefficient.
  template <int First, int End, class Constants>
  HALFWAY_INLINE real polynomial(const Constants& k, real top) const noexcept {
    if constexpr (First == End) {
      return top;
    } else {
      return polynomial<First + 1, End>(k, top).mul_add(*this, k.at[First]);
    }
  }
  template <int First, int End, class Constants>
  HALFWAY_INLINE real polynomial(const Constants& k) const noexcept {
    return polynomial<First, End - 1>(k, k.at[End - 1]);
  }

 private:
  HALFWAY_INLINE real(floats value, int) noexcept : value_(value) {}

  floats value_;
};

template <int Size>
struct constants {
  static constexpr int size = Size;
  float at[static_cast<unsigned>(Size > 0 ? Size : 1)];
};

}  // namespace halfway::detail
