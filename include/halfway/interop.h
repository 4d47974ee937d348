// Free conversion to and from other libraries' 16-bit types, whose headers halfway does not include.
#pragma once

#include "types.h"

namespace halfway {
namespace detail {

template <class T>
struct qualifiers {
  using plain = T;
  template <class U>
  using copied_to = U;
};
template <class T>
struct qualifiers<const T> {
  using plain = T;
  template <class U>
  using copied_to = const U;
};

template <class T>
struct pointee {
  using type = T;
};
template <class T>
struct pointee<T*> {
  using type = T;
};

template <class To, class From>
constexpr bool share_bits = has_float16_lanes<interop_type<To>> && is_same<interop_type<To>, interop_type<From>>;

}  // namespace detail

/// The same bits as another type of the same format: `interop_cast<__half>(h)`, `interop_cast<half2>(theirs)`.
template <class To, class From>
HALFWAY_INLINE To interop_cast(const From& value) noexcept {
  static_assert(
      detail::share_bits<To, From>,
      "halfway: interop_cast needs two types of the same format and lane count; use convert to change format");
  return detail::copy_bits<To>(value);
}

/// The same memory as another type of the same format. `To` is the pointer type or what it points to; const stays.
template <class To, class From>
HALFWAY_INLINE auto* interop_cast(From* pointer) noexcept {
  using target = typename detail::pointee<To>::type;
  using from = detail::qualifiers<From>;
  static_assert(
      detail::share_bits<typename detail::qualifiers<target>::plain, typename from::plain>,
      "halfway: interop_cast needs two types of the same format and lane count; use convert to change format");
  return reinterpret_cast<typename from::template copied_to<target>*>(pointer);
}

}  // namespace halfway
