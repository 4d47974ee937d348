// Float sums and products for reductions: rounded to nearest even with subnormals kept, whatever the compiler's
// options and the float unit's mode.
#pragma once

#include "backend.h"

namespace halfway::detail {

// A float unit that flushes would also flush in a cast, so subnormals go by their integer value.
HALFWAY_INLINE double widen_keeping_subnormals(float x) noexcept {
  using f = format<float>;
  const auto bits = bit_cast<u32>(x);
  if ((bits & f::infinity) != 0) return static_cast<double>(x);
  const double magnitude = static_cast<double>(bits & f::fraction) * 0x1p-149;
  return bit_cast<double>(bit_cast<u64>(magnitude) | u64{bits & f::sign} << 32);
}

HALFWAY_INLINE float narrow_keeping_subnormals(double x) noexcept {
  const u64 magnitude = bit_cast<u64>(x) & format<double>::magnitude;
  if (magnitude >= bit_cast<u64>(0x1p-126)) return static_cast<float>(x);
  // The sum's last bit is worth the least float, so its low word is the rounded result.
  const auto units = static_cast<u32>(bit_cast<u64>(bit_cast<double>(magnitude) + 0x1p-97));
  return bit_cast<float>(units | (static_cast<u32>(bit_cast<u64>(x) >> 32) & format<float>::sign));
}

// `addend` has at most 24 significant bits, so rounding the double sum again equals rounding once.
HALFWAY_INLINE float add_through_double(float sum, double addend) noexcept {
  const double total = widen_keeping_subnormals(sum) + addend;
  if ((bit_cast<u64>(total) & format<double>::magnitude) != 0) return narrow_keeping_subnormals(total);
  // Fast math may have dropped a zero from the sum, and its sign with it.
  return bit_cast<float>(bit_cast<u32>(sum) & static_cast<u32>(bit_cast<u64>(addend) >> 32) & format<float>::sign);
}

// Whether x is so near zero, yet not zero, that a sum with it may be subnormal.
HALFWAY_INLINE bool is_tiny(float x) noexcept {
  return (bit_cast<u32>(x) & format<float>::magnitude) - 1 < bit_cast<u32>(0x1p-100F);
}

HALFWAY_INLINE float add_floats(float a, float b) noexcept {
#if HALFWAY_FLOAT_UNIT
  if (HALFWAY_LIKELY(float_keeps_subnormals(add_op{}) || !(is_tiny(a) || is_tiny(b)))) {
    return native(in_float_op<add_op, half>{}, a, b);
  }
#endif
  return add_through_double(a, widen_keeping_subnormals(b));
}

template <int N>
HALFWAY_INLINE vec<float, N> add_floats(vec<float, N> a, vec<float, N> b) noexcept {
  return join(add_floats(low_part(a), low_part(b)), add_floats(high_part(a), high_part(b)));
}

#if HALFWAY_FLOAT_UNIT
// The CPU's is not fused, which is the same where the product is exact.
HALFWAY_INLINE float unit_mul_add(float a, float b, float c) noexcept {
#if HALFWAY_PTX
  asm("fma.rn.f32 %0, %1, %2, %0;" : "+f"(c) : "f"(a), "f"(b));
  return c;
#elif HALFWAY_AMDGCN
  return amd_unit<float>::mul_add(a, b, c);
#else
  return cpu_unit<float>::mul_add(a, b, c);
#endif
}
#endif

// Adds each lane's exact product to `sum`, in lane order.
template <bool OnFloatUnit, class V>
HALFWAY_INLINE float add_products(V a, V b, float sum) noexcept {
  if constexpr (lane_count<V> > 1) {
    sum = add_products<OnFloatUnit>(low_part(a), low_part(b), sum);
    return add_products<OnFloatUnit>(high_part(a), high_part(b), sum);
#if HALFWAY_FLOAT_UNIT
  } else if constexpr (OnFloatUnit) {
    return unit_mul_add(a, b, sum);
#endif
  } else {
    return add_through_double(sum, widen_keeping_subnormals(a) * widen_keeping_subnormals(b));
  }
}

template <class V>
HALFWAY_INLINE float dot_product(V a, V b, float sum) noexcept {
#if HALFWAY_FLOAT_UNIT
  if (HALFWAY_LIKELY(float_unit_serves(fma_op{}, a, b) && (float_keeps_subnormals(fma_op{}) || !is_tiny(sum)))) {
    return add_products<true>(convert_lanes<float>(a), convert_lanes<float>(b), sum);
  }
#endif
  return add_products<false>(convert_lanes<float>(a), convert_lanes<float>(b), sum);
}

}  // namespace halfway::detail
