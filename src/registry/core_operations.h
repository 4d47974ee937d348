// The core's lanewise operations, each as its public function beside the tag of its portable reference.
#pragma once

#include <halfway/arithmetic.h>
#include <halfway/compare.h>
#include <halfway/convert.h>

// X(name, tag, arity, expression in a, b and c)
#define HALFWAY_ARITHMETIC_OPERATIONS(X)                                 \
  X(add, add_op, 2, a + b)                                               \
  X(sub, sub_op, 2, a - b)                                               \
  X(mul, mul_op, 2, a* b)                                                \
  X(div, div_op, 2, a / b)                                               \
  X(fma, fma_op, 3, halfway::fma(a, b, c))                               \
  X(fma_relu, fma_relu_op, 3, halfway::fma_relu(a, b, c))                \
  X(add_sat, saturated_op<detail::add_op>, 2, halfway::add_sat(a, b))    \
  X(sub_sat, saturated_op<detail::sub_op>, 2, halfway::sub_sat(a, b))    \
  X(mul_sat, saturated_op<detail::mul_op>, 2, halfway::mul_sat(a, b))    \
  X(fma_sat, saturated_op<detail::fma_op>, 3, halfway::fma_sat(a, b, c)) \
  X(neg, neg_op, 1, -a)                                                  \
  X(abs, abs_op, 1, halfway::abs(a))                                     \
  X(copysign, copysign_op, 2, halfway::copysign(a, b))                   \
  X(floor, round_op<rounding::downward>, 1, halfway::floor(a))           \
  X(ceil, round_op<rounding::upward>, 1, halfway::ceil(a))               \
  X(trunc, round_op<rounding::toward_zero>, 1, halfway::trunc(a))        \
  X(rint, round_op<rounding::nearest_even>, 1, halfway::rint(a))

#define HALFWAY_COMPARISON_OPERATIONS(X)                             \
  X(min, min_op, 2, halfway::min(a, b))                              \
  X(max, max_op, 2, halfway::max(a, b))                              \
  X(min_nan, min_nan_op, 2, halfway::min_nan(a, b))                  \
  X(max_nan, max_nan_op, 2, halfway::max_nan(a, b))                  \
  X(equal, equal_op, 2, a == b)                                      \
  X(not_equal, not_equal_op, 2, a != b)                              \
  X(less, less_op, 2, a < b)                                         \
  X(less_equal, less_equal_op, 2, a <= b)                            \
  X(greater, greater_op, 2, a > b)                                   \
  X(greater_equal, greater_equal_op, 2, a >= b)                      \
  X(islessgreater, less_greater_op, 2, halfway::islessgreater(a, b)) \
  X(isunordered, unordered_op, 2, halfway::isunordered(a, b))

namespace halfway::program::operation {

#define HALFWAY_DESCRIBE_OPERATION(name, Tag, operands, expression)                                        \
  struct name {                                                                                            \
    using tag = detail::Tag;                                                                               \
    static constexpr int arity = operands;                                                                 \
    template <class V>                                                                                     \
    HALFWAY_INLINE static constexpr auto call(V a, [[maybe_unused]] V b = {}, [[maybe_unused]] V c = {}) { \
      return expression;                                                                                   \
    }                                                                                                      \
  };

HALFWAY_ARITHMETIC_OPERATIONS(HALFWAY_DESCRIBE_OPERATION)
HALFWAY_COMPARISON_OPERATIONS(HALFWAY_DESCRIBE_OPERATION)

}  // namespace halfway::program::operation
