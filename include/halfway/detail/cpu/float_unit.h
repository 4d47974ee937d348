// The float unit of x86-64 and AArch64.
#pragma once

#include "../float_unit/unit.h"
#include "registers.h"

namespace halfway::detail {

// Any thread may turn flushing on at any time.
template <class Op>
HALFWAY_INLINE constexpr bool float_keeps_subnormals(Op) noexcept {
  return false;
}

// Hides a value from fast math. A compiler that keeps to IEEE 754 needs no pin, and can then vectorise callers' loops.
template <class Floats>
HALFWAY_INLINE Floats pin(Floats x) noexcept {
#if !HALFWAY_STRICT_IEEE && HALFWAY_X86
  asm("" : "+x"(x));
#elif !HALFWAY_STRICT_IEEE
  asm("" : "+w"(x));
#endif
  return x;
}

template <class Floats>
struct cpu_unit {
  using floats = Floats;
  using words = conditional<sizeof(Floats) == 4, u32, conditional<sizeof(Floats) == 16, u32x4, u32x8>>;

  HALFWAY_INLINE static Floats add(Floats a, Floats b) noexcept {
    HALFWAY_IEEE_BLOCK
    return pin(pin(a) + pin(b));
  }
  HALFWAY_INLINE static Floats sub(Floats a, Floats b) noexcept {
    HALFWAY_IEEE_BLOCK
    return pin(pin(a) - pin(b));
  }
  HALFWAY_INLINE static Floats mul(Floats a, Floats b) noexcept {
    HALFWAY_IEEE_BLOCK
    return pin(pin(a) * pin(b));
  }

  // Only for exact products, where fusing makes no difference.
  HALFWAY_INLINE static Floats mul_add(Floats a, Floats b, Floats c) noexcept { return add(mul(a, b), c); }

  // Fast math would approximate even a pinned division.
  HALFWAY_INLINE static Floats div(Floats a, Floats b) noexcept {
#if HALFWAY_STRICT_IEEE
    HALFWAY_IEEE_BLOCK
    return a / b;
#else
    using lanes = conditional<sizeof(Floats) == 4, f32x4, Floats>;
    auto quotient = to_register<lanes>(a);
#if HALFWAY_X86_AVX
    asm("vdivps {%1, %0, %0|%0, %0, %1}" : "+x"(quotient) : "x"(to_register<lanes>(b)));
#elif HALFWAY_X86
    asm("divps {%1, %0|%0, %1}" : "+x"(quotient) : "x"(to_register<lanes>(b)));
#else
    asm("fdiv %0.4s, %0.4s, %1.4s" : "+w"(quotient) : "w"(to_register<lanes>(b)));
#endif
    return from_register<Floats>(quotient);
#endif
  }
};

// Eight lanes only where an instruction converts eight: a register that is loaded from two stores stalls.
template <class T, class V>
constexpr bool is_one_step = lane_count<V> <= (is_same<T, half> && HALFWAY_X86_F16C ? 8 : 4);

template <class V>
using cpu_floats = conditional<lane_count<V> == 1, float, float_register<V>>;

template <class Op, class T, class V, require<is_one_of<Op, add_op, sub_op, mul_op, div_op> && is_one_step<T, V>> = 0>
HALFWAY_INLINE V native(in_float_op<Op, T>, V a, V b) noexcept {
  using floats = cpu_floats<V>;
  return from_register<V>(run_on<cpu_unit<floats>>(Op{}, to_register<floats>(a), to_register<floats>(b)));
}

template <class T, class V, require<is_one_step<T, V>> = 0>
HALFWAY_INLINE V native(in_float_op<fma_op, T>, V a, V b, V c) noexcept {
  using floats = cpu_floats<V>;
  return from_register<V>(
      fma_to_odd<cpu_unit<floats>>(to_register<floats>(a), to_register<floats>(b), to_register<floats>(c)));
}

}  // namespace halfway::detail
