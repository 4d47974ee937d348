// __hadd, __hfma2 and their kin.
#pragma once

#include "../arithmetic.h"
#include "../compare.h"
#include "fill.h"

namespace halfway::compat {

// a * b + c on complex numbers, in CUDA's order of roundings.
template <class Pair>
HALFWAY_INLINE Pair complex_fma(Pair a, Pair b, Pair c) noexcept {
  return halfway::fma(Pair{-a.y, a.y}, Pair{b.y, b.x}, halfway::fma(Pair{a.x, a.x}, b, c));
}

}  // namespace halfway::compat

// The core never fuses, so the plain forms are the `_rn` forms.
// clang-format off
#define HALFWAY_COMPAT_ARITHMETIC(T, T2)                                         \
  HALFWAY_FILL_BOTH(1, T, T2, __habs, __habs2, halfway::abs(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, __hneg, __hneg2, -a)                               \
  HALFWAY_FILL_BOTH(2, T, T2, __hadd, __hadd2, a + b)                            \
  HALFWAY_FILL_BOTH(2, T, T2, __hsub, __hsub2, a - b)                            \
  HALFWAY_FILL_BOTH(2, T, T2, __hmul, __hmul2, a * b)                            \
  HALFWAY_FILL_BOTH(2, T, T2, __hdiv, __h2div, a / b)                            \
  HALFWAY_FILL_BOTH(2, T, T2, __hadd_rn, __hadd2_rn, a + b)                      \
  HALFWAY_FILL_BOTH(2, T, T2, __hsub_rn, __hsub2_rn, a - b)                      \
  HALFWAY_FILL_BOTH(2, T, T2, __hmul_rn, __hmul2_rn, a * b)                      \
  HALFWAY_FILL_BOTH(2, T, T2, __hadd_sat, __hadd2_sat, halfway::add_sat(a, b))   \
  HALFWAY_FILL_BOTH(2, T, T2, __hsub_sat, __hsub2_sat, halfway::sub_sat(a, b))   \
  HALFWAY_FILL_BOTH(2, T, T2, __hmul_sat, __hmul2_sat, halfway::mul_sat(a, b))   \
  HALFWAY_FILL_BOTH(2, T, T2, __hmax, __hmax2, (halfway::max)(a, b))             \
  HALFWAY_FILL_BOTH(2, T, T2, __hmin, __hmin2, (halfway::min)(a, b))             \
  HALFWAY_FILL_BOTH(2, T, T2, __hmax_nan, __hmax2_nan, halfway::max_nan(a, b))   \
  HALFWAY_FILL_BOTH(2, T, T2, __hmin_nan, __hmin2_nan, halfway::min_nan(a, b))   \
  HALFWAY_FILL_BOTH(3, T, T2, __hfma, __hfma2, halfway::fma(a, b, c))            \
  HALFWAY_FILL_BOTH(3, T, T2, __hfma_sat, __hfma2_sat, halfway::fma_sat(a, b, c))    \
  HALFWAY_FILL_BOTH(3, T, T2, __hfma_relu, __hfma2_relu, halfway::fma_relu(a, b, c)) \
  HALFWAY_FILL_3(T2, __hcmadd, T2, halfway::compat::complex_fma(a, b, c))
// clang-format on
