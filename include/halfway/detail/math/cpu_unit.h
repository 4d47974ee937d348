// The vector unit of x86-64 and AArch64, as real.h describes a unit. A scalar takes a whole register too.
#pragma once

#include "../attributes.h"
#include "../cpu/float_unit.h"
#include "software.h"

namespace halfway::detail {

// `Fuses` is a parameter so that files built with and without FMA share no function.
template <class Floats, bool Fuses>
struct cpu_math_unit : cpu_unit<Floats> {
  using base = cpu_unit<Floats>;
  using scalar = float;
  using words = typename base::words;
  static constexpr bool fuses = Fuses;
  static constexpr bool rounds_up = false;
  static constexpr bool saturates = false;

  HALFWAY_INLINE static Floats splat(float x) noexcept { return copy_bits<Floats>(words{} + bit_cast<u32>(x)); }
  HALFWAY_INLINE static Floats negate(Floats x) noexcept {
    return copy_bits<Floats>(copy_bits<words>(x) ^ format<float>::sign);
  }
  HALFWAY_INLINE static Floats abs(Floats x) noexcept {
    return copy_bits<Floats>(copy_bits<words>(x) & format<float>::magnitude);
  }
  HALFWAY_INLINE static Floats if_less(Floats a, Floats b, Floats then, Floats otherwise) noexcept {
    return copy_bits<Floats>(a < b ? copy_bits<words>(then) : copy_bits<words>(otherwise));
  }

  HALFWAY_INLINE static Floats at_most(Floats x, Floats limit) noexcept {
#if HALFWAY_X86_AVX
    asm("vminps {%1, %0, %0|%0, %0, %1}" : "+x"(x) : "x"(limit));
#elif HALFWAY_X86
    asm("minps {%1, %0|%0, %1}" : "+x"(x) : "x"(limit));
#else
    asm("fmin %0.4s, %0.4s, %1.4s" : "+w"(x) : "w"(limit));
#endif
    return x;
  }

  HALFWAY_INLINE static Floats mul_add(Floats a, Floats b, Floats c) noexcept {
    if constexpr (Fuses) {
#if HALFWAY_X86
      asm("vfmadd213ps {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
      return a;
#else
      asm("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
      return c;
#endif
    } else {
      return base::mul_add(a, b, c);
    }
  }

  HALFWAY_INLINE static Floats sqrt(Floats x) noexcept {
#if HALFWAY_X86
    asm(HALFWAY_X86_VEX "sqrtps %0, %0" : "+x"(x));
#else
    asm("fsqrt %0.4s, %0.4s" : "+w"(x));
#endif
    return x;
  }

  HALFWAY_INLINE static Floats rcp(Floats x) noexcept { return base::div(splat(1), x); }
  HALFWAY_INLINE static Floats rsqrt(Floats x) noexcept { return rcp(sqrt(x)); }
  HALFWAY_INLINE static Floats exp2(Floats x) noexcept { return software_exp2(real<cpu_math_unit>::of(x)).value(); }
  HALFWAY_INLINE static Floats log2(Floats x) noexcept { return software_log2(real<cpu_math_unit>::of(x)).value(); }
};

// Bit i is the top bit of lane i.
template <class Words>
HALFWAY_INLINE u32 top_bits_of(Words words) noexcept {
#if HALFWAY_X86
  u32 bits = 0;
  asm(HALFWAY_X86_VEX "movmskps {%1, %0|%0, %1}" : "=r"(bits) : "x"(words));
  return bits;
#else
  const Words positions = {0, 1, 2, 3};
  words = words >> 31 << positions;
  return words[0] + words[1] + words[2] + words[3];
#endif
}

}  // namespace halfway::detail
