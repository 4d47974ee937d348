// Each function in float, within a few float ulp of the truth. The constants `k` come from tools/math, which runs these
// very kernels, so run it after any change here. Some constants are redundant: they give its search room.
#pragma once

#include "operations.h"
#include "real.h"

namespace halfway::detail {

// From this size of argument on, the result is ±1, x or 0. The periodic kernels are valid only below it.
template <function F, class T>
HALFWAY_INLINE constexpr float reach() noexcept {
  constexpr bool is_half = is_same<T, half>;
  if (F == function::tanh) return is_half ? 4.5078125F : 3.46875F;
  if (F == function::erf) return is_half ? 2.6F : 2.2F;
  if (F == function::silu) return is_half ? 21 : 98;
  if (F == function::gelu) return is_half ? 5.75F : 13.625F;
  if (F == function::gelu_tanh) return is_half ? 5.5F : 10.5F;
  return is_periodic<F> ? 0x1p16F : 0x1p127F;
}

template <class T, class Real, class Constants>
struct kernel {
  using unit = typename Real::unit;
  using scalar = typename Real::scalar;
  static constexpr int size = Constants::size;
  // The hardware's exp2 and rcp flush subnormals, which bfloat16 results reach.
  static constexpr bool is_wide = is_same<T, bfloat16>;

  Constants k;

  template <function F>
  HALFWAY_INLINE Real at(Real x) const noexcept {
    using f = function;
    constexpr float limit = reach<F, T>();
    if constexpr (F == f::sqrt) return x.sqrt();
    if constexpr (F == f::rsqrt) return x.rsqrt();
    if constexpr (F == f::rcp) return reciprocal(x);
    if constexpr (F == f::cbrt) return (line(x.abs().log2()).exp2() * k.at[2]).with_sign_of(x);
    if constexpr (is_among<F, f::exp, f::exp2, f::exp10>)
      return is_wide ? power(line(x)) : line(x).exp2() * k.at[size - 1];
    if constexpr (F == f::expm1) return series_near_zero<3>(x, line(x).exp2().mul_add(k.at[2], -1));
    if constexpr (is_among<F, f::log, f::log2, f::log10>) return logarithm(x);
    if constexpr (F == f::log1p) return series_near_zero<2>(x, line((x + 1).log2()));
    if constexpr (F == f::sin) return sine(x);
    if constexpr (F == f::cos) return cosine(x.abs());
    if constexpr (F == f::tan) return tangent(x);
    if constexpr (F == f::atan) return arctangent(x.abs()).with_sign_of(x);
    if constexpr (is_among<F, f::tanh, f::erf>) return odd_ratio(x.clamp_size(limit));
    if constexpr (F == f::sigmoid) return logistic(line(x));
    if constexpr (F == f::gelu) return gelu(x);
    if constexpr (is_among<F, f::silu, f::gelu_tanh>) {
      const Real t = x.abs().at_most(limit);
      return gated(x, t, logistic(F == f::silu ? line(t) : (t * t).mul_add(k.at[2], k.at[1]).mul_add(t, k.at[0])));
    }
    if constexpr (F == f::softplus) return softplus(x, power(line(x.abs())));
  }

 private:
  HALFWAY_INLINE Real line(Real x) const noexcept { return x.mul_add(k.at[1], k.at[0]); }

  HALFWAY_INLINE Real odd_polynomial(Real x) const noexcept { return (x * x).template polynomial<0, size>(k) * x; }

  // 2^x for half, and 4^x for bfloat16, as a product that underflows gradually.
  HALFWAY_INLINE static Real power(Real x) noexcept {
    const Real root = x.exp2();
    return is_wide ? root * root : root;
  }

  // 1 / (1 + power(x)).
  HALFWAY_INLINE Real logistic(Real x) const noexcept {
    constexpr scalar scale = is_wide ? 0x1p-32F : 1;
    const Real root = x.exp2();
    const Real factor = is_wide ? root * (k.at[size - 3] * scale) : Real(k.at[size - 3]);
    return root.mul_add(factor, k.at[size - 2] * scale).rcp() * (k.at[size - 1] * scale);
  }

  HALFWAY_INLINE static Real reciprocal(Real x) noexcept {
    if constexpr (is_wide) {
      // 2^65 below 2, else 2^-63.
      constexpr auto top = Real::layout::sign >> 1;
      const Real scale = Real::from_bits((~x.bits() & top) | top >> 1);
      return (x * scale).rcp() * scale;
    } else {
      return x.rcp();
    }
  }

  HALFWAY_INLINE Real logarithm(Real x) const noexcept {
    if constexpr (size == 0) return x.log2();
    if constexpr (size == 1) return x.log2() * k.at[0];
    if constexpr (size == 2) return line(x.log2());
  }

  template <int First>
  HALFWAY_INLINE Real series_near_zero(Real x, Real elsewhere) const noexcept {
    return x.abs().if_below(0.25F, x.template polynomial<First, size>(k) * x, elsewhere);
  }

  // x - count * pi / Parts. Pi's pieces are short enough that all steps but the last are exact, and all positive, which
  // keeps the sign of -0.
  template <int Parts>
  HALFWAY_INLINE static Real reduce(Real x, Real count) noexcept {
    if constexpr (unit::fuses) {
      return count.mul_add(-0x1.4442d2p-23F / Parts, count.mul_add(-0x1.921fb4p1F / Parts, x));
    } else {
      x = count.mul_add(-0x1.fap-11F / Parts, count.mul_add(-0x1.92p1F / Parts, x));
      return count.mul_add(-0x1.10b462p-29F / Parts, count.mul_add(-0x1.54p-19F / Parts, x));
    }
  }

  static constexpr float inverse_pi = 0.318309886F;

  // bfloat16's cubic is arranged with one constant in each step, which an instruction can hold: the branch that follows
  // would make ptxas load any second one anew each time.
  HALFWAY_INLINE Real reduced_sine(Real x) const noexcept {
    if constexpr (is_wide) {
      const Real u = x.mul_add(x, k.at[0]);
      return u.mul_add(u, k.at[1]).mul_add(u, k.at[2]) * (x * k.at[3]);
    } else {
      return odd_polynomial(x);
    }
  }

  HALFWAY_INLINE Real sine(Real x) const noexcept {
    const Real whole = x.mul_add(inverse_pi, Real::rounder);
    return reduced_sine(reduce<1>(x, whole + -Real::rounder).negated_if_odd(whole));
  }

  // For x >= 0: the sine of the distance to the nearest zero, at floor(x / pi) + 1/2 times pi.
  HALFWAY_INLINE Real cosine(Real x) const noexcept {
    if constexpr (unit::rounds_up) {
      const Real whole = x.mul_add_up(-inverse_pi, -Real::first_whole);
      return reduced_sine(reduce<1>(-x, whole + (Real::first_whole - 0.5F)).negated_if_odd(whole));
    } else {
      const Real whole = x.mul_add(-inverse_pi, 0.5F) + Real::rounder;
      return reduced_sine(reduce<1>(-x, whole + -Real::rounder + -0.5F).negated_if_odd(whole));
    }
  }

  HALFWAY_INLINE Real tangent(Real x) const noexcept {
    const Real whole = x.mul_add(2 * inverse_pi, Real::rounder);
    const Real slope = odd_polynomial(reduce<2>(x, whole + -Real::rounder));
    return slope.or_if_odd(whole, (-slope).rcp());
  }

  // For x >= 0.
  HALFWAY_INLINE Real arctangent(Real x) const noexcept {
    const Real z = x.at_most(x.rcp());
    const Real ratio = (z * z).template polynomial<1, size>(k);
    return x.if_below(1, ratio * z, ratio.mul_add(-z, k.at[0]));
  }

  HALFWAY_INLINE Real odd_ratio(Real x) const noexcept {
    constexpr int split = (size + 1) / 2;
    const Real square = x * x;
    return square.template polynomial<0, split>(k) * x * square.template polynomial<split, size>(k, 1).rcp();
  }

  // x times a gate, from t = |x| and the gate at -t.
  // A subnormal x/2 may be a tie, which the true result lies above. Rounding upward keeps even a subnormal float there.
  HALFWAY_INLINE static Real gated(Real x, Real t, Real gate) noexcept {
    if constexpr (unit::rounds_up) {
      return gate.mul_add_up(-t, x.positive_part());
    } else {
      return gate.mul_add(-t, x.positive_part());
    }
  }

  // One instruction both limits |x| and shrinks it, so that the gate can be larger and stay normal. The polynomial must
  // stay low up to that limit.
  HALFWAY_INLINE Real gelu(Real x) const noexcept {
    constexpr scalar stretch = is_wide ? 0x1p12F : 8;
    struct {
      scalar at[static_cast<unsigned>(size)];
    } stretched{};
    scalar factor = 1;
    for (int i = 0; i < size; ++i, factor *= stretch) stretched.at[i] = k.at[i] * factor;
    // With exactly 1/8, the search finds no constants that round every half right.
    const Real t = x.abs().mul_sat((is_wide ? 1 : 0x1.000002p0F) / stretch);
    return gated(x, t, t.template polynomial<0, size>(stretched).exp2());
  }

  // max(x, 0) + log(1 + tail), where tail is exp(-|x|).
  HALFWAY_INLINE Real softplus(Real x, Real tail) const noexcept {
    return tail.template polynomial<2, size>(k).mul_add(tail, x.positive_part());
  }
};

}  // namespace halfway::detail
