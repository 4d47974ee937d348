// The formats' limits.
#pragma once

#include "types.h"

#if HALFWAY_STANDARD_LIBRARY
#include <limits>
#endif

namespace halfway {

/// std::numeric_limits' members, also for run-time compilers, which have no <limits>.
template <class T>
class limits {
  static_assert(detail::is_float16<T>, "halfway: limits describes half and bfloat16");
  using f = detail::format<T>;

 public:
  static constexpr int radix = 2;
  static constexpr int digits = f::fraction_bits + 1;
  // 30103 / 100000 is log10(2).
  static constexpr int digits10 = (digits - 1) * 30103 / 100000;
  static constexpr int max_digits10 = digits * 30103 / 100000 + 2;
  static constexpr int min_exponent = 2 - f::bias;
  static constexpr int max_exponent = f::bias + 1;
  static constexpr int min_exponent10 = (min_exponent - 1) * 30103 / 100000;
  static constexpr int max_exponent10 = max_exponent * 30103 / 100000;

  HALFWAY_INLINE static constexpr T(min)() noexcept { return detail::make<T>(f::min_normal); }
  HALFWAY_INLINE static constexpr T(max)() noexcept { return detail::make<T>(f::infinity - 1); }
  HALFWAY_INLINE static constexpr T lowest() noexcept { return detail::make<T>(f::sign | (f::infinity - 1)); }
  HALFWAY_INLINE static constexpr T epsilon() noexcept {
    return detail::make<T>(f::one - f::fraction_bits * f::min_normal);
  }
  HALFWAY_INLINE static constexpr T round_error() noexcept { return detail::make<T>(f::one - f::min_normal); }
  HALFWAY_INLINE static constexpr T infinity() noexcept { return detail::make<T>(f::infinity); }
  HALFWAY_INLINE static constexpr T quiet_NaN() noexcept { return detail::make<T>(f::quiet_nan); }
  HALFWAY_INLINE static constexpr T signaling_NaN() noexcept {
    return detail::make<T>(f::infinity | f::min_normal >> 2);
  }
  HALFWAY_INLINE static constexpr T denorm_min() noexcept { return detail::make<T>(1); }
};

}  // namespace halfway

#if HALFWAY_STANDARD_LIBRARY
template <int E, int F>
class std::numeric_limits<halfway::basic_float<E, F>> : public halfway::limits<halfway::basic_float<E, F>> {
 public:
  static constexpr bool is_specialized = true;
  static constexpr bool is_signed = true;
  static constexpr bool is_integer = false;
  static constexpr bool is_exact = false;
  static constexpr bool has_infinity = true;
  static constexpr bool has_quiet_NaN = true;
  static constexpr bool has_signaling_NaN = true;
  static constexpr auto has_denorm = numeric_limits<float>::has_denorm;
  static constexpr bool has_denorm_loss = false;
  static constexpr bool is_iec559 = E == 5;
  static constexpr bool is_bounded = true;
  static constexpr bool is_modulo = false;
  static constexpr bool traps = false;
  static constexpr bool tinyness_before = false;
  static constexpr float_round_style round_style = round_to_nearest;
};
#endif
