// Float to half for an x86 without F16C. It has no branch, so callers' loops vectorise.
#pragma once

#include "../vector.h"

namespace halfway::detail {

// Adding a power of two whose last place is the half's makes the float unit do the rounding, for subnormals too.
HALFWAY_INLINE half emulated(convert_op<half, float>, float x) noexcept {
  using from = format<float>;
  using to = format<half>;
  constexpr int shift = from::fraction_bits - to::fraction_bits;
  constexpr int min_normal = (from::bias - to::bias + 1) << from::fraction_bits;
  constexpr int overflow = (from::bias + to::bias + 1) << from::fraction_bits;
  const auto bits = bit_cast<u32>(x);
  // Signed, since SSE2 compares only those.
  const auto magnitude = static_cast<int>(bits & from::magnitude);
  const int clamped = smaller(magnitude, overflow);
  const int binade = larger(clamped & int{from::infinity}, min_normal);
  const int rounder = binade + (shift << from::fraction_bits);
  const int significand = bit_cast<int>(bit_cast<float>(clamped) + bit_cast<float>(rounder)) - rounder;
  const auto rounded = static_cast<u32>(((binade - min_normal) >> shift) + significand);
  return make<half>((bits >> 16 & to::sign) | rounded | (magnitude > int{from::infinity} ? to::quiet_nan : 0));
}

}  // namespace halfway::detail
