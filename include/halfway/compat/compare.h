// __hlt, __hlt2, __hblt2, __hlt2_mask and their kin.
#pragma once

#include "../compare.h"
#include "fill.h"

namespace halfway::compat {

// 1.0 in each true lane and 0.0 in the others.
template <class VendorPair>
HALFWAY_INLINE auto ones_where(mask<2> condition) noexcept {
  using pair = interop_type<VendorPair>;
  constexpr pair one{1, 1};
  return halfway::select(condition, one, pair{});
}

template <class T>
HALFWAY_INLINE int sign_of_infinity(T x) noexcept {
  if (!(halfway::isinf)(x)) return 0;
  return (halfway::signbit)(x) ? -1 : 1;
}

}  // namespace halfway::compat

// One relation's four forms: on scalars, lane by lane, on both lanes at once, and as a bit mask.
// clang-format off
#define HALFWAY_FILL_RELATION(T, T2, relation, condition)                                \
  HALFWAY_FILL_2(bool, __h##relation, T, condition)                                      \
  HALFWAY_FILL_2(T2, __h##relation##2, T2, halfway::compat::ones_where<T2>(condition))   \
  HALFWAY_FILL_2(bool, __hb##relation##2, T2, halfway::all(condition))                   \
  HALFWAY_FILL_2(unsigned, __h##relation##2_mask, T2, (condition).bits())

#define HALFWAY_COMPAT_COMPARE(T, T2)                                                    \
  HALFWAY_FILL_RELATION(T, T2, eq, a == b)                                               \
  HALFWAY_FILL_RELATION(T, T2, ne, (halfway::islessgreater)(a, b))                       \
  HALFWAY_FILL_RELATION(T, T2, lt, a < b)                                                \
  HALFWAY_FILL_RELATION(T, T2, le, a <= b)                                               \
  HALFWAY_FILL_RELATION(T, T2, gt, a > b)                                                \
  HALFWAY_FILL_RELATION(T, T2, ge, a >= b)                                               \
  HALFWAY_FILL_RELATION(T, T2, equ, !(halfway::islessgreater)(a, b))                     \
  HALFWAY_FILL_RELATION(T, T2, neu, a != b)                                              \
  HALFWAY_FILL_RELATION(T, T2, ltu, !(a >= b))                                           \
  HALFWAY_FILL_RELATION(T, T2, leu, !(a > b))                                            \
  HALFWAY_FILL_RELATION(T, T2, gtu, !(a <= b))                                           \
  HALFWAY_FILL_RELATION(T, T2, geu, !(a < b))                                            \
  HALFWAY_FILL_1(bool, __hisnan, T, (halfway::isnan)(a))                                 \
  HALFWAY_FILL_1(T2, __hisnan2, T2, halfway::compat::ones_where<T2>((halfway::isnan)(a))) \
  HALFWAY_FILL_1(int, __hisinf, T, halfway::compat::sign_of_infinity(a))
// clang-format on
