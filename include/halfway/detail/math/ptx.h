// The math functions on NVIDIA. The generator has seen every bit that they compute, so they need no rounding test.
#pragma once

#include "ptx_unit.h"

// After the unit.
#include "gpu.h"

namespace halfway::detail {

template <function F, class T>
HALFWAY_INLINE float on_nvidia(float x) noexcept {
  constexpr bool is_wide = is_same<T, bfloat16>;
  using unit = ptx_math_unit<is_wide && F != function::log1p>;
  if constexpr (F == function::tanh && is_wide && unit::has_tanh) {
    return unit::tanh(x);  // close enough for every bfloat16, but not for 70 halves
  } else {
    return approximate<F, T>(real<unit>(x)).value();
  }
}

template <function F, class T>
HALFWAY_INLINE vec<float, 2> on_nvidia(vec<float, 2> x) noexcept {
  return {on_nvidia<F, T>(x.x), on_nvidia<F, T>(x.y)};
}

HALFWAY_INLINE float largest_size(float x) noexcept { return gpu_math_unit::abs(x); }
HALFWAY_INLINE float largest_size(vec<float, 2> x) noexcept {
  return native(in_float_op<max_op, bfloat16>{}, largest_size(x.x), largest_size(x.y));
}

template <u32 FixUp, class V>
HALFWAY_INLINE u32 correction(V x) noexcept {
  constexpr auto step = static_cast<u32>(static_cast<short>(FixUp));
  if constexpr (lane_count<V> == 1) {
    return x.bits() == FixUp >> 16 ? step : 0;
  } else {
    // A lane's mask of 0xffff times -0x10001 is 1. The multiply-add runs beside the comparison, where an `and` would
    // queue.
    return evaluate(equal_op{}, x, make<V>((FixUp >> 16) * 0x10001U)).bits() * (0U - 0x10001U * step);
  }
}

template <class V, u32... FixUps>
HALFWAY_INLINE V fixed_up([[maybe_unused]] V x, V result, fix_up_list<FixUps...>) noexcept {
  return make<V>((u32{result.bits()} + ... + correction<FixUps>(x)));
}

template <function F, class V, require<is_word<V>> = 0>
HALFWAY_INLINE V emulated(math_op<F> op, V x) noexcept {
  using T = lane_type<V>;
  const auto floats = convert_lanes<float>(x);
  V result = convert_lanes<T>(on_nvidia<F, T>(floats));
  result = fixed_up(is_symmetric<F> ? evaluate(abs_op{}, x) : x, result, typename tuned<F, T>::fix_ups{});
  if constexpr (is_periodic<F> && is_same<T, bfloat16>) {
    constexpr float limit = reach<F, T>();
    if (!HALFWAY_LIKELY(largest_size(floats) < limit)) result = settle(op, x);
  }
  return result;
}

}  // namespace halfway::detail
