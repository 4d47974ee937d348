// How a HIP function that differs from CUDA's is overridden: clang prefers an overload with a true `enable_if`. That
// beats a project's own function too, so it is only for functions that HIP has and gets wrong. Each runs the fill-in.
#pragma once

#include "../families.h"

// A caller in an unnamed namespace would stop looking at HIP's functions, which share it.
#if HALFWAY_ROCM_HALF_IN_UNNAMED_NAMESPACE
#define HALFWAY_SHOW_BESIDE_HIP(name) \
  namespace {                         \
  using ::name;                       \
  }
#else
#define HALFWAY_SHOW_BESIDE_HIP(name)
#endif

#define HALFWAY_CORRECT_1(Result, name, T)                                   \
  HALFWAY_INLINE Result(name)(T a) HALFWAY_PREFERRED { return (name<>)(a); } \
  HALFWAY_SHOW_BESIDE_HIP(name)

#define HALFWAY_CORRECT_2(Result, name, T)                                           \
  HALFWAY_INLINE Result(name)(T a, T b) HALFWAY_PREFERRED { return (name<>)(a, b); } \
  HALFWAY_SHOW_BESIDE_HIP(name)

#define HALFWAY_CORRECT_3(Result, name, T)                                                   \
  HALFWAY_INLINE Result(name)(T a, T b, T c) HALFWAY_PREFERRED { return (name<>)(a, b, c); } \
  HALFWAY_SHOW_BESIDE_HIP(name)

#define HALFWAY_CORRECT_BOTH(operands, T, T2, scalar_name, pair_name) \
  HALFWAY_CORRECT_##operands(T, scalar_name, T) HALFWAY_CORRECT_##operands(T2, pair_name, T2)

#define HALFWAY_CORRECT_COMPARISON_OPERATOR(V, symbol)                             \
  HALFWAY_INLINE bool operator symbol(const V& a, const V& b) HALFWAY_PREFERRED {  \
    return halfway::all(halfway::compat::ours(a) symbol halfway::compat::ours(b)); \
  }

// What is wrong in both formats. `ne` is true for NaN, -infinity is not told from +infinity, and the math functions
// round an approximation.
// clang-format off
#define HALFWAY_CORRECT_COMMON(T, T2)              \
  HALFWAY_CORRECT_2(bool, __hne, T)                \
  HALFWAY_CORRECT_2(T2, __hne2, T2)                \
  HALFWAY_CORRECT_2(bool, __hbne2, T2)             \
  HALFWAY_CORRECT_1(int, __hisinf, T)              \
  HALFWAY_CORRECT_BOTH(1, T, T2, hrsqrt, h2rsqrt)  \
  HALFWAY_CORRECT_BOTH(1, T, T2, hexp, h2exp)      \
  HALFWAY_CORRECT_BOTH(1, T, T2, hexp2, h2exp2)    \
  HALFWAY_CORRECT_BOTH(1, T, T2, hexp10, h2exp10)  \
  HALFWAY_CORRECT_BOTH(1, T, T2, hlog, h2log)      \
  HALFWAY_CORRECT_BOTH(1, T, T2, hlog2, h2log2)    \
  HALFWAY_CORRECT_BOTH(1, T, T2, hlog10, h2log10)  \
  HALFWAY_CORRECT_BOTH(1, T, T2, hsin, h2sin)      \
  HALFWAY_CORRECT_BOTH(1, T, T2, hcos, h2cos)
// clang-format on
