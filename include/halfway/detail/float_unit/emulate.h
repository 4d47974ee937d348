// 16-bit operations on a target's float unit. Float has over twice the precision of either format, so rounding a
// float sum, product or quotient again equals rounding once. The target supplies `in_float_op` and
// `float_keeps_subnormals()`.
#pragma once

#include "../portable/compare.h"
#include "../portable/convert.h"
#include "../vector.h"

namespace halfway::detail {

// Whether a bfloat16 operand could lead Op to a subnormal float: it is tiny but not zero or, where that matters, huge.
template <class Op>
struct is_extreme_op {};

template <class Run, class Op, class... Ts, require<(is_float16<Ts> && ...)> = 0>
HALFWAY_INLINE constexpr bool portable(Run, is_extreme_op<Op>, Ts... operands) noexcept {
  using f = format<bfloat16>;
  constexpr u32 span = 55 * f::min_normal;
  constexpr u32 huge = is_one_of<Op, div_op, fma_op> ? f::one + span : f::magnitude;
  return ((u32{static_cast<u16>(magnitude_of(operands) - 1) < f::one - span} | u32{magnitude_of(operands) > huge}) |
          ...) != 0;
}

// Every half is a normal float, but a float unit that flushes would lose small bfloat16 values.
template <class Op, class V, class... Rest>
HALFWAY_INLINE bool float_unit_serves(Op op, V first, Rest... rest) noexcept {
  if constexpr (is_same<lane_type<V>, half>) {
    return true;
  } else {
    return float_keeps_subnormals(op) || !any_lane(evaluate(is_extreme_op<Op>{}, first, rest...));
  }
}

// A quicker test for a CPU: one IEEE operation that flushed something gives a tiny result, an infinite one or NaN.
template <class Op, class Result>
HALFWAY_INLINE bool is_plainly_unflushed(Op, [[maybe_unused]] Result result) noexcept {
  if constexpr (HALFWAY_CPU && is_same<Result, float> && is_one_of<Op, add_op, sub_op, mul_op, div_op>) {
    constexpr u32 tiny = 32 * format<float>::min_normal;
    return 2 * (bit_cast<u32>(result) - tiny) < 2 * (format<float>::infinity - tiny);
  } else {
    return false;
  }
}

template <class Op, class V, class... Rest>
constexpr bool float_unit_has =
    has_float16_lanes<V> && has_native<in_float_op<Op, lane_type<V>>, float, conditional<true, float, Rest>...>;

// Where fma is an instruction, the portable sum and product are that one instruction.
template <class Op, class V>
constexpr bool is_one_fma = is_one_of<Op, add_op, sub_op, mul_op> && runs_natively<fma_op, V, V, V>();

template <class Op>
constexpr bool is_comparison = false;
template <unsigned Relations>
constexpr bool is_comparison<compare_op<Relations>> = true;

// Whether Op's float result is already a value of the operands' type.
template <class Op>
constexpr bool is_exact = is_one_of<Op, min_op, max_op>;
template <rounding Mode>
constexpr bool is_exact<round_op<Mode>> = true;

// Rounds the float unit's result to bfloat16. A general conversion must keep a NaN from rounding to something else,
// but here a NaN has an operand's payload or, except on NVIDIA, none.
template <bool IsExact>
struct round_result_op {};

template <class Run, bool IsExact>
HALFWAY_INLINE constexpr bfloat16 portable(Run, round_result_op<IsExact>, float x) noexcept {
  const auto bits = bit_cast<u32>(x);
  return make<bfloat16>(IsExact ? bits >> 16 : shift_right_rounded<rounding::nearest_even>(false, bits, 16));
}

template <class Op, class V, class... Rest, require<float_unit_has<Op, V, Rest...> && !is_one_fma<Op, V>> = 0>
HALFWAY_INLINE conditional<is_comparison<Op>, with_lanes<V, bool>, V> emulated(Op op, V first, Rest... rest) noexcept {
  using T = lane_type<V>;
  const auto result = evaluate(in_float_op<Op, T>{}, convert_lanes<float>(first), convert_lanes<float>(rest)...);
  if (!HALFWAY_LIKELY(is_plainly_unflushed(op, result) || float_unit_serves(op, first, rest...))) {
    return evaluate_portable(op, first, rest...);
  }
  if constexpr (is_comparison<Op>) {
    return result;
  } else if constexpr (is_same<T, half> || has_native<convert_op<T, float>, float> || (HALFWAY_PTX && !is_exact<Op>)) {
    return convert_lanes<T>(result);
  } else {
    return evaluate(round_result_op<is_exact<Op>>{}, result);
  }
}

// An integer of up to 32 bits becomes a float exactly, once the bits that float lacks are folded into a sticky one.
template <class T, class From, rounding Mode, require<is_float16<T> && is_integer<From> && sizeof(From) <= 4> = 0>
HALFWAY_INLINE T emulated(convert_op<T, From, Mode>, identity<From> x) noexcept {
  if constexpr (sizeof(From) == 4) {
    const auto bits = static_cast<u32>(x);
    const bool fits = is_signed<From> ? bits + (1U << 24) < (2U << 24) : bits < (1U << 24);
    x = static_cast<From>(fits ? bits : (bits | ((bits & 0xffU) + 0xffU)) & ~0xffU);
  }
  return convert_lanes<T, Mode>(static_cast<float>(x));
}

template <class To, class T, rounding Mode, require<is_integer<To> && !is_same<To, bool> && is_float16<T>> = 0>
HALFWAY_INLINE To emulated(convert_op<To, T, Mode>, identity<T> x) noexcept {
  // The cast below already truncates, and whatever lies between -1 and 0 saturates to an unsigned 0.
  if constexpr (Mode != rounding::toward_zero) x = evaluate(round_op<Mode>{}, x);
  return fits_integer<To>(x) ? static_cast<To>(convert_lanes<float>(x)) : saturated_integer<To>(x);
}

template <class T, require<is_same<T, half>> = 0>
HALFWAY_INLINE double emulated(convert_op<double, T>, identity<T> x) noexcept {
  return static_cast<double>(convert_lanes<float>(x));
}

}  // namespace halfway::detail
