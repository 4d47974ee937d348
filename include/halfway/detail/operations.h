// The tags that name the core operations. Back ends implement one by overloading on its tag; see dispatch.h.
#pragma once

#include "format.h"

namespace halfway::detail {

struct add_op {};
struct sub_op {};
struct mul_op {};
struct div_op {};
struct fma_op {};
struct fma_relu_op {};
struct neg_op {};
struct abs_op {};
struct copysign_op {};
struct select_op {};

// Op's result clamped to [+0, 1], with NaN as +0.
template <class Op>
struct saturated_op {};

template <bool Greatest, bool PropagatesNan>
struct extremum_op {};
using min_op = extremum_op<false, false>;
using max_op = extremum_op<true, false>;
using min_nan_op = extremum_op<false, true>;
using max_nan_op = extremum_op<true, true>;

// The four ways in which two values can stand to each other.
constexpr unsigned if_less = 1, if_equal = 2, if_greater = 4, if_unordered = 8;

// True if the operands' relation is one of `Relations`.
template <unsigned Relations>
struct compare_op {};
using equal_op = compare_op<if_equal>;
using not_equal_op = compare_op<if_less | if_greater | if_unordered>;
using less_op = compare_op<if_less>;
using less_equal_op = compare_op<if_less | if_equal>;
using greater_op = compare_op<if_greater>;
using greater_equal_op = compare_op<if_greater | if_equal>;
using less_greater_op = compare_op<if_less | if_greater>;
using unordered_op = compare_op<if_unordered>;

// True if the magnitude's bits lie in [Low, High].
template <u32 Low, u32 High>
struct magnitude_in_op {};
struct signbit_op {};

template <rounding Mode>
struct round_op {};

// To and From are lane types. Naming From keeps C++'s implicit conversions out of overload resolution.
template <class To, class From, rounding Mode = rounding::nearest_even>
struct convert_op {};

// Op on floats that hold values of T, accurate enough that rounding the result to T rounds the exact result.
template <class Op, class T>
struct in_float_op {};

}  // namespace halfway::detail
