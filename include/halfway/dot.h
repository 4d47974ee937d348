// Dot products that accumulate in float.
#pragma once

#include "detail/accumulate.h"
#include "types.h"

namespace halfway {

/// `sum` plus the products of the lanes. Each product is exact, and is added in lane order with one rounding to float.
template <class V>
HALFWAY_INLINE float dot(V a, V b, float sum = 0.0F) noexcept {
  static_assert(detail::has_float16_lanes<V>, "halfway: dot takes half, bfloat16 or vectors of them");
  return detail::dot_product(a, b, sum);
}

}  // namespace halfway
