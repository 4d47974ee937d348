// Types that behave as CUDA's, for where no vendor's header provides them.
#pragma once

#include "../convert.h"
#include "fill.h"

namespace halfway::compat {

// A scalar with its conversions switched off.
template <class Raw>
class opaque_scalar {
 public:
  opaque_scalar() = default;
  HALFWAY_INLINE constexpr opaque_scalar(const Raw& raw) noexcept : bits_(raw.x) {}
  HALFWAY_INLINE constexpr operator Raw() const noexcept { return {bits_}; }

 private:
  unsigned short bits_;
};

template <class Core, class Raw>
class convertible_scalar : public opaque_scalar<Raw> {
 public:
  using opaque_scalar<Raw>::opaque_scalar;
  convertible_scalar() = default;

  template <class Number, require<detail::is_builtin_number<Number>> = 0>
  HALFWAY_INLINE constexpr convertible_scalar(Number value) noexcept : opaque_scalar<Raw>(Raw{Core(value).bits()}) {}

  template <class OtherCore, class OtherRaw>
  HALFWAY_INLINE constexpr explicit convertible_scalar(convertible_scalar<OtherCore, OtherRaw> other) noexcept
      : convertible_scalar(static_cast<float>(other)) {}

  HALFWAY_INLINE constexpr operator float() const noexcept { return value(); }

  template <class Integer, require<detail::is_integer<Integer>> = 0>
  HALFWAY_INLINE constexpr explicit operator Integer() const noexcept {
    return static_cast<Integer>(value());
  }

 private:
  HALFWAY_INLINE constexpr Core value() const noexcept { return Core::from_bits(static_cast<Raw>(*this).x); }
};

}  // namespace halfway::compat

// The types are structs of the vendor's names, so that they mangle as the vendor's do.
#define HALFWAY_COMPAT_STAND_INS(T, T2, Core, has_conversions)                                          \
  struct T##_raw {                                                                                      \
    unsigned short x;                                                                                   \
  };                                                                                                    \
  struct alignas(4) T2##_raw {                                                                          \
    unsigned short x, y;                                                                                \
  };                                                                                                    \
  using halfway_base_of##T =                                                                            \
      halfway::detail::conditional<has_conversions, halfway::compat::convertible_scalar<Core, T##_raw>, \
                                   halfway::compat::opaque_scalar<T##_raw>>;                            \
  struct T : halfway_base_of##T {                                                                       \
    using halfway_base_of##T::halfway_base_of##T;                                                       \
  };                                                                                                    \
  struct alignas(4) T2 {                                                                                \
    T x, y;                                                                                             \
    T2() = default;                                                                                     \
    HALFWAY_INLINE constexpr T2(const T& low, const T& high) noexcept : x(low), y(high) {}              \
    HALFWAY_INLINE constexpr T2(const T2##_raw& raw) noexcept : x(T##_raw{raw.x}), y(T##_raw{raw.y}) {} \
    HALFWAY_INLINE constexpr operator T2##_raw() const noexcept {                                       \
      return {static_cast<T##_raw>(x).x, static_cast<T##_raw>(y).x};                                    \
    }                                                                                                   \
  };
