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

 private:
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
