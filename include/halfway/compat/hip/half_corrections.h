// HIP's half functions whose results differ from CUDA's. Included by half.h, after the fill-ins.
#pragma once

#include "correct.h"

HALFWAY_CORRECT_COMMON(__half, __half2)
HALFWAY_CORRECT_BOTH(1, __half, __half2, hrcp, h2rcp)
HALFWAY_CORRECT_BOTH(1, __half, __half2, hsqrt, h2sqrt)

// NaN and -0 get through the clamp.
HALFWAY_CORRECT_BOTH(2, __half, __half2, __hadd_sat, __hadd2_sat)
HALFWAY_CORRECT_BOTH(2, __half, __half2, __hsub_sat, __hsub2_sat)
HALFWAY_CORRECT_BOTH(2, __half, __half2, __hmul_sat, __hmul2_sat)
HALFWAY_CORRECT_BOTH(3, __half, __half2, __hfma_sat, __hfma2_sat)

// The zeros are not ordered.
#if HALFWAY_ROCM_HALF_MIN_MAX
HALFWAY_CORRECT_2(__half, __hmax, __half)
HALFWAY_CORRECT_2(__half, __hmin, __half)
HALFWAY_CORRECT_2(__half, __hmax_nan, __half)
HALFWAY_CORRECT_2(__half, __hmin_nan, __half)
#endif

// The unordered comparisons are false for NaN.
#if HALFWAY_ROCM_HALF_IGNORES_SUFFIXES
#define HALFWAY_CORRECT_UNORDERED(relation)           \
  HALFWAY_CORRECT_2(bool, __hb##relation##2, __half2) \
  HALFWAY_CORRECT_2(bool, __h##relation, __half)      \
  HALFWAY_CORRECT_2(__half2, __h##relation##2, __half2)
#else
#define HALFWAY_CORRECT_UNORDERED(relation) HALFWAY_CORRECT_2(bool, __hb##relation##2, __half2)
#endif
HALFWAY_CORRECT_UNORDERED(equ)
HALFWAY_CORRECT_UNORDERED(ltu)
HALFWAY_CORRECT_UNORDERED(leu)
HALFWAY_CORRECT_UNORDERED(gtu)
HALFWAY_CORRECT_UNORDERED(geu)
#undef HALFWAY_CORRECT_UNORDERED

// Integer conversions are C++ casts: they ignore the mode, and are undefined out of range.
#define HALFWAY_CORRECT_DIRECTED(To, stem, From) \
  HALFWAY_CORRECT_1(To, stem##_rz, From) HALFWAY_CORRECT_1(To, stem##_rd, From) HALFWAY_CORRECT_1(To, stem##_ru, From)
#define HALFWAY_CORRECT_INTEGER(Integer, to_integer, from_integer, T) \
  HALFWAY_SHOW_BESIDE_HIP(from_integer##_rn)                          \
  HALFWAY_CORRECT_1(Integer, to_integer##_rn, T)                      \
  HALFWAY_CORRECT_DIRECTED(Integer, to_integer, T) HALFWAY_CORRECT_DIRECTED(T, from_integer, Integer)
HALFWAY_COMPAT_EACH_INTEGER(HALFWAY_CORRECT_INTEGER, half, __half)

// HIP's are right, but some releases have them on the device alone.
HALFWAY_SHOW_BESIDE_HIP(__short_as_half)
HALFWAY_SHOW_BESIDE_HIP(__ushort_as_half)

// From float, later releases ignore the mode on the host alone.
#if HALFWAY_ROCM_HALF_IGNORES_SUFFIXES || HALFWAY_ON_HOST
HALFWAY_CORRECT_DIRECTED(__half, __float2half, float)
#endif
#undef HALFWAY_CORRECT_INTEGER
#undef HALFWAY_CORRECT_DIRECTED

#if HALFWAY_ROCM_HALF2_CALLS_DEVICE_LIBRARY
HALFWAY_CORRECT_1(__half2, __hisnan2, __half2)
#if HALFWAY_ON_HOST
HALFWAY_CORRECT_1(__half2, __habs2, __half2)
HALFWAY_CORRECT_3(__half2, __hfma2, __half2)
HALFWAY_CORRECT_1(__half2, h2floor, __half2)
HALFWAY_CORRECT_1(__half2, h2ceil, __half2)
HALFWAY_CORRECT_1(__half2, h2trunc, __half2)
HALFWAY_CORRECT_1(__half2, h2rint, __half2)
#endif
#endif

#if HALFWAY_ROCM_HALF_DIVIDES_ROUGHLY
HALFWAY_CORRECT_BOTH(2, __half, __half2, __hdiv, __h2div)
#endif

#ifndef __HIP_NO_HALF_OPERATORS__

namespace halfway::compat {

template <class A, class B>
using if_both_wrap_half =
    require<__is_class(A) && __is_class(B) && !detail::is_same<A, __half> && !detail::is_same<B, __half> &&
            converts_to<__half, A>::value && converts_to<__half, B>::value && converts_to<float, A>::value &&
            converts_to<float, B>::value>;

}  // namespace halfway::compat

// HIP's operators are hidden friends, so two c10::Half meet as floats. An override is not hidden, and would make that
// ambiguous.
#define HALFWAY_KEEP_FLOAT_OPERATOR(symbol)                                 \
  template <class A, class B, halfway::compat::if_both_wrap_half<A, B> = 0> \
  HALFWAY_INLINE auto operator symbol(const A& a, const B& b) {             \
    return static_cast<float>(a) symbol static_cast<float>(b);              \
  }

// Each is the negation of its opposite, which is wrong for NaN and for lanes that disagree.
HALFWAY_CORRECT_COMPARISON_OPERATOR(__half, <=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__half, >=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__half2, <=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__half2, >=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__half2, !=)
HALFWAY_KEEP_FLOAT_OPERATOR(<=)
HALFWAY_KEEP_FLOAT_OPERATOR(>=)

#if HALFWAY_ROCM_HALF_DIVIDES_ROUGHLY
#define HALFWAY_CORRECT_DIVISION(V, name)                                                         \
  HALFWAY_INLINE V operator/(const V& a, const V& b) HALFWAY_PREFERRED { return (name<>)(a, b); } \
  HALFWAY_INLINE V& operator/=(V& a, const V& b) HALFWAY_PREFERRED { return a = (name<>)(a, b); }
HALFWAY_CORRECT_DIVISION(__half, __hdiv)
HALFWAY_CORRECT_DIVISION(__half2, __h2div)
HALFWAY_KEEP_FLOAT_OPERATOR(/)
#undef HALFWAY_CORRECT_DIVISION
#endif

#undef HALFWAY_KEEP_FLOAT_OPERATOR

#endif
