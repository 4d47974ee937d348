// The math functions on x86-64 and AArch64. Fusing and flushing vary, so each result is tested.
#pragma once

#include "checked.h"
#include "cpu_unit.h"

namespace halfway::detail {

template <class V>
using cpu_real = real<cpu_math_unit<float_register<V>, HALFWAY_CPU_FMA>>;

// Puts a V in a register as floats, in whichever order is quickest, and takes finite floats back.
template <class V, class T = lane_type<V>, bool IsConverted = has_native<convert_op<float, T>, T>>
struct cpu_lanes {
  using number = cpu_real<V>;
  using words = typename number::words;
  static constexpr u32 used = ~0U;
  static constexpr u32 upper = 0xffff0000U;
  static constexpr u64 both_upper = upper * 0x100000001ULL;

  // The even lanes, then the odd ones. A scalar or a pair repeats, so that no lane raises a doubt of its own.
  HALFWAY_INLINE static number load(V x) noexcept {
    if constexpr (lane_count<V> == 8) {
      const auto pairs = copy_bits<u32x4>(x);
      const words twice = {pairs[0], pairs[1], pairs[2], pairs[3], pairs[0], pairs[1], pairs[2], pairs[3]};
      const words shifts = {16, 16, 16, 16, 0, 0, 0, 0};
      return widen(twice << shifts & upper);
    } else {
      constexpr u64 repeat = lane_count<V> == 1 ? 0x1000100010001ULL : lane_count<V> == 2 ? 0x100000001ULL : 1;
      const u64 pairs = copy_bits<u64>(x) * repeat;
      const u64x2 parted = {pairs << 16 & both_upper, pairs & both_upper};
      return widen(copy_bits<words>(parted));
    }
  }

  HALFWAY_INLINE static V store(number x) noexcept {
    const words rounded = narrow(x) & upper;
    if constexpr (lane_count<V> == 8) {
      const u32x4 even = {rounded[0], rounded[1], rounded[2], rounded[3]};
      const u32x4 odd = {rounded[4], rounded[5], rounded[6], rounded[7]};
      return copy_bits<V>(even >> 16 | odd);
    } else {
      const auto parted = copy_bits<u64x2>(rounded);
      return copy_bits<V>(parted[0] >> 16 | parted[1]);
    }
  }

 private:
  using wide = format<float>;
  static constexpr u32 half_rebias = (wide::bias - format<half>::bias) * wide::min_normal;

  // From the upper 16 bits of each word.
  HALFWAY_INLINE static number widen(words bits) noexcept {
    const number as_is = number::from_bits(bits);
    if constexpr (is_same<T, half>) {
      const number normal = number::from_bits((as_is.abs().bits() >> 3) + half_rebias);
      const number finite = normal.at_most(normal.mul_add(2, -0x1p-14F));
      return finite.if_below(0x1p16F, finite, number::from_bits(words{} + wide::infinity)).with_sign_of(as_is);
    } else {
      return as_is;
    }
  }

  // To the upper 16 bits of each word.
  HALFWAY_INLINE static words narrow(number x) noexcept {
    if constexpr (is_same<T, half>) {
      // Adding a power of two whose last place is the half's does the rounding.
      const number size = x.abs().at_most(0x1p16F);
      const words binade = (-(-number::from_bits(size.bits() & wide::infinity)).at_most(-0x1p-14F)).bits();
      const words significand = (size + number::from_bits(binade + 13 * wide::min_normal)).bits() << 16;
      return (((binade - half_rebias - wide::min_normal) << 3) + significand) | (x.bits() & wide::sign);
    } else {
      return x.bits() + 0x7fffU + (x.bits() >> 16 & 1U);
    }
  }
};

// Where instructions convert, the lanes past V's are zeros, and their doubts must be ignored.
template <class V, class T>
struct cpu_lanes<V, T, true> {
  static constexpr u32 used = (1U << lane_count<V>)-1;

  HALFWAY_INLINE static cpu_real<V> load(V x) noexcept {
    return cpu_real<V>::of(to_register<float_register<V>>(convert_lanes<float>(x)));
  }
  HALFWAY_INLINE static V store(cpu_real<V> x) noexcept {
    return convert_lanes<T>(from_register<with_lanes<V, float>>(x.value()));
  }
};

template <class V, class Op, class... Operands>
HALFWAY_INLINE V run_checked(Op op, Operands... operands) noexcept {
  if constexpr (fits_float_register<V>) {
    const auto tried = try_in_float<lane_type<V>>(op, cpu_lanes<V>::load(operands)...);
    if (HALFWAY_LIKELY((top_bits_of(tried.doubts) & cpu_lanes<V>::used) == 0)) return cpu_lanes<V>::store(tried.result);
    return settle(op, operands...);
  } else {
    return run_on_parts(evaluator{}, op, operands...);
  }
}

template <function F, class V, require<has_float16_lanes<V>> = 0>
HALFWAY_INLINE V emulated(math_op<F> op, V x) noexcept {
  return run_checked<V>(op, x);
}

template <class V, require<has_float16_lanes<V>> = 0>
HALFWAY_INLINE V emulated(hypot_op op, V a, V b) noexcept {
  return run_checked<V>(op, a, b);
}

}  // namespace halfway::detail
