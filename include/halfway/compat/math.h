// hexp, h2exp and their kin.
#pragma once

#include "../convert.h"
#include "../math.h"
#include "fill.h"

// clang-format off
#define HALFWAY_COMPAT_MATH(T, T2)                                           \
  HALFWAY_FILL_BOTH(1, T, T2, hfloor, h2floor, halfway::floor(a))            \
  HALFWAY_FILL_BOTH(1, T, T2, hceil, h2ceil, halfway::ceil(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, htrunc, h2trunc, halfway::trunc(a))            \
  HALFWAY_FILL_BOTH(1, T, T2, hrint, h2rint, halfway::rint(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, hrcp, h2rcp, halfway::rcp(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, hsqrt, h2sqrt, halfway::sqrt(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, hrsqrt, h2rsqrt, halfway::rsqrt(a))            \
  HALFWAY_FILL_BOTH(1, T, T2, hexp, h2exp, halfway::exp(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, hexp2, h2exp2, halfway::exp2(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, hexp10, h2exp10, halfway::exp10(a))            \
  HALFWAY_FILL_BOTH(1, T, T2, hlog, h2log, halfway::log(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, hlog2, h2log2, halfway::log2(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, hlog10, h2log10, halfway::log10(a))            \
  HALFWAY_FILL_BOTH(1, T, T2, hsin, h2sin, halfway::sin(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, hcos, h2cos, halfway::cos(a))                  \
  HALFWAY_FILL_BOTH(1, T, T2, htanh, h2tanh, halfway::tanh(a))               \
  HALFWAY_FILL_BOTH(1, T, T2, htanh_approx, h2tanh_approx, halfway::tanh(a))
// clang-format on
