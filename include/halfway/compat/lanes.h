// make_half2, __low2half and the other moves between lanes.
#pragma once

#include "../vec.h"
#include "fill.h"

// clang-format off
#define HALFWAY_COMPAT_LANES(format, T, T2)                                        \
  HALFWAY_FILL_2(T2, make_##format##2, T, halfway::pack(a, b))                     \
  HALFWAY_FILL_2(T2, __halves2##format##2, T, halfway::pack(a, b))                 \
  HALFWAY_FILL_1(T2, __##format##2##format##2, T, halfway::pack(a, a))             \
  HALFWAY_FILL_1(T, __low2##format, T2, a.x)                                       \
  HALFWAY_FILL_1(T, __high2##format, T2, a.y)                                      \
  HALFWAY_FILL_1(T2, __low2##format##2, T2, halfway::pack(a.x, a.x))               \
  HALFWAY_FILL_1(T2, __high2##format##2, T2, halfway::pack(a.y, a.y))              \
  HALFWAY_FILL_2(T2, __lows2##format##2, T2, halfway::pack(a.x, b.x))              \
  HALFWAY_FILL_2(T2, __highs2##format##2, T2, halfway::pack(a.y, b.y))             \
  HALFWAY_FILL_1(T2, __lowhigh2highlow, T2, halfway::swap_halves(a))
// clang-format on
