// Keeps clang from rewriting AMD arithmetic. It fuses across `fp contract(off)`, and folds a narrowing into the fma
// before it, but cannot see through an empty asm statement.
#pragma once

#include "../format.h"

namespace halfway::detail {

using amd_half2 = _Float16 __attribute__((ext_vector_type(2)));
using amd_float2 = float __attribute__((ext_vector_type(2)));

template <class T>
HALFWAY_INLINE T pin(T x) noexcept {
  asm("" : "+v"(x));
  return x;
}

// Fast math also folds x * 0, x + 0 and x - x. Pinning an operand can cost a move, so only fast math pays for it.
template <class T>
HALFWAY_INLINE T pin_operand(T x) noexcept {
  return HALFWAY_FAST_MATH ? pin(x) : x;
}

// A narrowing must not merge with the arithmetic before it, but a constant may fold.
HALFWAY_INLINE float pin_unless_constant(float x) noexcept {
  return !HALFWAY_FAST_MATH && __builtin_constant_p(x) ? x : pin(x);
}

// The arithmetic of clang's own types: float, _Float16 and a vector of two.
template <class Floats>
struct amd_unit {
  using floats = Floats;
  using words = u32;

  HALFWAY_INLINE static Floats add(Floats a, Floats b) noexcept { return pin(pin_operand(a) + pin_operand(b)); }
  HALFWAY_INLINE static Floats sub(Floats a, Floats b) noexcept { return pin(pin_operand(a) - pin_operand(b)); }
  HALFWAY_INLINE static Floats mul(Floats a, Floats b) noexcept { return pin(pin_operand(a) * pin_operand(b)); }
  HALFWAY_INLINE static Floats mul_add(Floats a, Floats b, Floats c) noexcept {
    return pin(fused(pin_operand(a), pin_operand(b), pin_operand(c)));
  }

  // v_min and v_max put -0 below +0. The pins keep clang's constant folder, which need not, away from them.
  template <bool Greatest>
  HALFWAY_INLINE static Floats extremum(Floats a, Floats b) noexcept {
#if __has_builtin(__builtin_elementwise_maxnum)
    return pin(Greatest ? __builtin_elementwise_maxnum(quiet(a), quiet(b))
                        : __builtin_elementwise_minnum(quiet(a), quiet(b)));
#else
    return pin(Greatest ? __builtin_elementwise_max(quiet(a), quiet(b))
                        : __builtin_elementwise_min(quiet(a), quiet(b)));
#endif
  }

  template <rounding Mode>
  HALFWAY_INLINE static Floats round(Floats x) noexcept {
    // Not roundeven, which clang 15 cannot compile for AMD.
    if constexpr (Mode == rounding::nearest_even && is_same<Floats, float>) return pin(__builtin_rintf(pin_operand(x)));
    if constexpr (Mode == rounding::nearest_even && is_same<Floats, _Float16>) {
      return pin(static_cast<_Float16>(__builtin_rintf16(pin_operand(x))));
    }
    if constexpr (Mode == rounding::toward_zero) return pin(__builtin_elementwise_trunc(pin_operand(x)));
    if constexpr (Mode == rounding::upward) return pin(__builtin_elementwise_ceil(pin_operand(x)));
    if constexpr (Mode == rounding::downward) return pin(__builtin_elementwise_floor(pin_operand(x)));
  }

 private:
  // v_min and v_max return a signalling NaN. Clang quiets their operands itself, except under fast math.
  HALFWAY_INLINE static Floats quiet(Floats x) noexcept { return HALFWAY_FAST_MATH ? mul(x, Floats(1)) : pin(x); }

  HALFWAY_INLINE static Floats fused(Floats a, Floats b, Floats c) noexcept {
    if constexpr (is_same<Floats, float>) {
      return __builtin_fmaf(a, b, c);
    } else if constexpr (is_same<Floats, _Float16>) {
      return __builtin_fmaf16(a, b, c);
    } else {
#if __has_builtin(__builtin_elementwise_fma)
      return __builtin_elementwise_fma(a, b, c);
#else
      return {static_cast<_Float16>(__builtin_fmaf16(a.x, b.x, c.x)),
              static_cast<_Float16>(__builtin_fmaf16(a.y, b.y, c.y))};
#endif
    }
  }
};

}  // namespace halfway::detail
