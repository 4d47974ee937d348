// NVIDIA's conversions.
#pragma once

#include "../portable/round.h"
#include "../vector.h"

// An asm statement with the caller's `Mode` between two pieces of text.
#define HALFWAY_PTX_IN_MODE(before, after, result, source)                                 \
  if constexpr (Mode == rounding::nearest_even) asm(before ".rn" after : result : source); \
  if constexpr (Mode == rounding::toward_zero) asm(before ".rz" after : result : source);  \
  if constexpr (Mode == rounding::upward) asm(before ".rp" after : result : source);       \
  if constexpr (Mode == rounding::downward) asm(before ".rm" after : result : source)

// `whole` is "i" when the result is a whole number.
#define HALFWAY_PTX_CVT(whole, types, result, source) \
  HALFWAY_PTX_IN_MODE("cvt", whole "." types " %0, %1;", result, source)

namespace halfway::detail {

template <rounding Mode>
constexpr bool is_nearest_or_zero = Mode == rounding::nearest_even || Mode == rounding::toward_zero;

// The integer type that PTX converts in place of Integer.
template <class Integer>
using ptx_integer = conditional<sizeof(Integer) == 8, conditional<is_signed<Integer>, i64, u64>,
                                conditional<sizeof(Integer) == 4, conditional<is_signed<Integer>, int, u32>,
                                            conditional<is_signed<Integer>, short, u16>>>;

// One table of instructions for each format; the overloads below choose among them.
template <class T>
struct ptx_cvt;

#define HALFWAY_PTX_NARROW(type, From, from_type, reg)        \
  template <rounding Mode>                                    \
  HALFWAY_INLINE static u16 narrow(From x) noexcept {         \
    u16 r;                                                    \
    HALFWAY_PTX_CVT("", type "." from_type, "=h"(r), reg(x)); \
    return r;                                                 \
  }

#define HALFWAY_PTX_INTEGER(type, Integer, integer_type, reg)         \
  HALFWAY_PTX_NARROW(type, Integer, integer_type, reg)                \
  template <rounding Mode>                                            \
  HALFWAY_INLINE static void to_integer(Integer& r, u16 x) noexcept { \
    HALFWAY_PTX_CVT("i", integer_type "." type, "=" reg(r), "h"(x));  \
  }

#define HALFWAY_PTX_CONVERSIONS(T, type)                                          \
  template <>                                                                     \
  struct ptx_cvt<T> {                                                             \
    HALFWAY_PTX_NARROW(type, float, "f32", "f")                                   \
    HALFWAY_PTX_NARROW(type, double, "f64", "d")                                  \
    HALFWAY_PTX_INTEGER(type, short, "s16", "h")                                  \
    HALFWAY_PTX_INTEGER(type, u16, "u16", "h")                                    \
    HALFWAY_PTX_INTEGER(type, int, "s32", "r")                                    \
    HALFWAY_PTX_INTEGER(type, u32, "u32", "r")                                    \
    HALFWAY_PTX_INTEGER(type, i64, "s64", "l")                                    \
    HALFWAY_PTX_INTEGER(type, u64, "u64", "l")                                    \
    template <rounding Mode>                                                      \
    HALFWAY_INLINE static u16 round(u16 x) noexcept {                             \
      u16 r;                                                                      \
      HALFWAY_PTX_CVT("i", type "." type, "=h"(r), "h"(x));                       \
      return r;                                                                   \
    }                                                                             \
    template <rounding Mode>                                                      \
    HALFWAY_INLINE static u32 narrow_pair(float low, float high) noexcept {       \
      u32 r;                                                                      \
      if constexpr (Mode == rounding::nearest_even) {                             \
        asm("cvt.rn." type "x2.f32 %0, %1, %2;" : "=r"(r) : "f"(high), "f"(low)); \
      } else {                                                                    \
        asm("cvt.rz." type "x2.f32 %0, %1, %2;" : "=r"(r) : "f"(high), "f"(low)); \
      }                                                                           \
      return r;                                                                   \
    }                                                                             \
  };

HALFWAY_PTX_CONVERSIONS(half, "f16")
HALFWAY_PTX_CONVERSIONS(bfloat16, "bf16")

#undef HALFWAY_PTX_NARROW
#undef HALFWAY_PTX_INTEGER
#undef HALFWAY_PTX_CONVERSIONS

template <class T>
constexpr bool has_every_cvt = is_same<T, half> || (is_same<T, bfloat16> && HALFWAY_PTX_BF16_CONVERT);

template <class T, rounding Mode>
constexpr bool has_packed_cvt = is_float16<T> && is_nearest_or_zero<Mode> && HALFWAY_PTX_PACKED_CONVERT;

template <class T, class From, rounding Mode,
          require<(has_every_cvt<T> && is_one_of<From, float, double>) ||
                  (has_packed_cvt<T, Mode> && is_same<From, float>)> = 0>
HALFWAY_INLINE T native(convert_op<T, From, Mode>, identity<From> x) noexcept {
  return T::from_bits(ptx_cvt<T>::template narrow<Mode>(x));
}

template <class T, rounding Mode, require<has_packed_cvt<T, Mode>> = 0>
HALFWAY_INLINE vec<T, 2> native(convert_op<T, float, Mode>, vec<float, 2> x) noexcept {
  return vec<T, 2>::from_bits(ptx_cvt<T>::template narrow_pair<Mode>(x.x, x.y));
}

template <class T, class From, rounding Mode, require<has_every_cvt<T> && is_integer<From>> = 0>
HALFWAY_INLINE T native(convert_op<T, From, Mode>, identity<From> x) noexcept {
  return T::from_bits(ptx_cvt<T>::template narrow<Mode>(static_cast<ptx_integer<From>>(x)));
}

// bfloat16's forms insist on a register of eight bits, for which asm has no constraint.
template <class Byte, rounding Mode, class T>
HALFWAY_INLINE int ptx_to_byte(T x) noexcept {
  int r;
  if constexpr (is_same<T, half> && is_signed<Byte>) {
    HALFWAY_PTX_CVT("i", "s8.f16", "=r"(r), "h"(x.bits()));
  } else if constexpr (is_same<T, half>) {
    HALFWAY_PTX_CVT("i", "u8.f16", "=r"(r), "h"(x.bits()));
  } else if constexpr (is_signed<Byte>) {
    HALFWAY_PTX_IN_MODE("{.reg .s8 byte; cvt", "i.s8.bf16 byte, %1; cvt.u32.u8 %0, byte;}", "=r"(r), "h"(x.bits()));
  } else {
    HALFWAY_PTX_IN_MODE("{.reg .u8 byte; cvt", "i.u8.bf16 byte, %1; cvt.u32.u8 %0, byte;}", "=r"(r), "h"(x.bits()));
  }
  return r;
}

template <class To, class T, rounding Mode, require<has_every_cvt<T> && is_integer<To> && !is_same<To, bool>> = 0>
HALFWAY_INLINE To native(convert_op<To, T, Mode>, identity<T> x) noexcept {
  conditional<sizeof(To) == 1, int, ptx_integer<To>> r;
  if constexpr (sizeof(To) == 1) {
    r = ptx_to_byte<To, Mode>(x);
  } else {
    ptx_cvt<T>::template to_integer<Mode>(r, x.bits());
  }
  // Only the 64-bit forms turn a NaN into something other than 0.
  return sizeof(To) == 8 && is_nan(x) ? To{0} : static_cast<To>(r);
}

template <rounding Mode, class T, require<has_every_cvt<T>> = 0>
HALFWAY_INLINE T native(round_op<Mode>, T x) noexcept {
  return T::from_bits(ptx_cvt<T>::template round<Mode>(x.bits()));
}

template <rounding Mode, class T>
HALFWAY_INLINE float native(in_float_op<round_op<Mode>, T>, float x) noexcept {
  HALFWAY_PTX_CVT("i", "f32.f32", "=f"(x), "f"(x));
  return x;
}

HALFWAY_INLINE float native(convert_op<float, half>, half x) noexcept {
  float r;
  asm("cvt.f32.f16 %0, %1;" : "=f"(r) : "h"(x.bits()));
  return r;
}

// Unlike a shift, this takes a pair's upper lane in one instruction.
HALFWAY_INLINE float emulated(convert_op<float, bfloat16>, bfloat16 x) noexcept {
  float r;
  asm("mov.b32 %0, {0, %1};" : "=f"(r) : "h"(x.bits()));
  return r;
}

// Unpacking in PTX lets ptxas read either half of the register in place.
HALFWAY_INLINE vec<float, 2> native(convert_op<float, half>, half2 x) noexcept {
  vec<float, 2> r;
  asm("{.reg .b16 low, high; mov.b32 {low, high}, %2; cvt.f32.f16 %0, low; cvt.f32.f16 %1, high;}"
      : "=f"(r.x), "=f"(r.y)
      : "r"(x.bits()));
  return r;
}

// A C++ cast would flush a bfloat16 subnormal under -ftz=true.
template <class T, require<is_float16<T>> = 0>
HALFWAY_INLINE double native(convert_op<double, T>, identity<T> x) noexcept {
  double r;
  if constexpr (is_same<T, half>) {
    asm("cvt.f64.f16 %0, %1;" : "=d"(r) : "h"(x.bits()));
  } else {
    asm("cvt.f64.f32 %0, %1;" : "=d"(r) : "f"(convert_lanes<float>(x)));
  }
  return r;
}

}  // namespace halfway::detail

#undef HALFWAY_PTX_CVT
#undef HALFWAY_PTX_IN_MODE
