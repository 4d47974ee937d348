// What the math functions of NVIDIA and AMD share. Needs the target's `gpu_math_unit`.
#pragma once

#include "checked.h"
#include "fast_kernels.h"

namespace halfway::detail {

template <class T, class Floats>
HALFWAY_INLINE with_lanes<Floats, T> round_finite(Floats x) noexcept {
  if constexpr (is_same<T, half> || has_native<convert_op<T, float>, float>) {
    return convert_lanes<T>(x);
  } else {
    return evaluate(round_result_op<false>{}, x);
  }
}

template <class V, class Op, class... Operands>
HALFWAY_INLINE V run_checked(Op op, Operands... operands) noexcept {
  using T = lane_type<V>;
  using number = real<gpu_math_unit>;
  if constexpr (lane_count<V> == 1) {
    const auto tried = try_in_float<T>(op, number(convert_lanes<float>(operands))...);
    if (HALFWAY_LIKELY(!tried.doubts)) return round_finite<T>(tried.result.value());
  } else {
    const auto low = try_in_float<T>(op, number(convert_lanes<float>(operands).x)...);
    const auto high = try_in_float<T>(op, number(convert_lanes<float>(operands).y)...);
    if (HALFWAY_LIKELY(!either(low.doubts, high.doubts))) {
      return round_finite<T>(vec<float, 2>{low.result.value(), high.result.value()});
    }
  }
  return settle(op, operands...);
}

template <class V, require<is_word<V>> = 0>
HALFWAY_INLINE V emulated(hypot_op op, V a, V b) noexcept {
  return run_checked<V>(op, a, b);
}

// What has no quicker form stays correctly rounded.
template <function F, class Unit>
constexpr bool has_fast_form = is_periodic<F> ? HALFWAY_PTX != 0 : F != function::tanh || Unit::has_tanh;

template <function F, class Unit>
HALFWAY_INLINE float fast_value(float argument) noexcept {
  using f = function;
  const real<Unit> x = argument;
  if constexpr (F == f::sin) return Unit::sin(argument);
  if constexpr (F == f::cos) return Unit::cos(argument);
  if constexpr (F == f::tanh) return Unit::tanh(argument);
  if constexpr (F == f::sigmoid) return fast_gate(x * 0.5F).value();
  if constexpr (F == f::silu) return fast_gated(x, x * 0.5F).value();
  if constexpr (F == f::gelu_tanh) return fast_gelu_tanh(x).value();
  if constexpr (F == f::gelu) {
    constexpr auto k = fast_gelu_constants;
    return fast_gelu(x, k).value();
  }
}

template <function F, class V, require<has_float16_lanes<V> && has_fast_form<F, gpu_math_unit>> = 0>
HALFWAY_INLINE V emulated(fast_op<F> op, V x) noexcept {
  using unit = gpu_math_unit;
  if constexpr (lane_count<V> == 1) {
    return convert_lanes<V>(fast_value<F, unit>(convert_lanes<float>(x)));
  } else if constexpr (lane_count<V> == 2) {
    const vec<float, 2> floats = convert_lanes<float>(x);
    return convert_lanes<lane_type<V>>(vec<float, 2>{fast_value<F, unit>(floats.x), fast_value<F, unit>(floats.y)});
  } else {
    return run_on_parts(evaluator{}, op, x);
  }
}

}  // namespace halfway::detail
