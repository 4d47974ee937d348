// What AMD and the CPUs share. A `Unit` gives add, sub, mul and mul_add, rounded to nearest, on its `floats`: a scalar
// or a compiler vector. Its `words` are unsigned integers of the same shape.
#pragma once

#include "../operations.h"

namespace halfway::detail {

template <class Unit, class Op, class Floats>
HALFWAY_INLINE Floats run_on(Op, Floats a, Floats b) noexcept {
  if constexpr (is_same<Op, add_op>) return Unit::add(a, b);
  if constexpr (is_same<Op, sub_op>) return Unit::sub(a, b);
  if constexpr (is_same<Op, mul_op>) return Unit::mul(a, b);
  if constexpr (is_same<Op, div_op>) return Unit::div(a, b);
}

// An fma rounded to odd. Rounding that to 16 bits equals rounding once.
template <class Unit, class Floats>
HALFWAY_INLINE Floats fma_to_odd(Floats a, Floats b, Floats c) noexcept {
  using words = typename Unit::words;
  using f = format<float>;
  // Knuth's two-sum. The product of two 16-bit floats fits a float's significand, so `error` is exact.
  const Floats sum = Unit::mul_add(a, b, c);
  const Floats minus_product = Unit::sub(c, sum);
  const Floats error = Unit::add(Unit::mul_add(a, b, minus_product), Unit::sub(c, Unit::add(sum, minus_product)));
  const auto sum_bits = copy_bits<words>(sum);
  const auto error_bits = copy_bits<words>(error);
  // An overflow on the way leaves `error` infinite or NaN, and then `sum` is exact or infinite itself.
  const auto is_inexact = (error_bits & f::magnitude) - 1 < f::infinity - 1;
  const words odd = (sum_bits - ((sum_bits ^ error_bits) >> 31)) | 1;
  return copy_bits<Floats>(is_inexact ? odd : sum_bits);
}

}  // namespace halfway::detail
