// Calls with a framework's type, such as c10::Half, that the plain fill-ins do not get right.
#pragma once

#include "../convert.h"
#include "fill.h"

namespace halfway::compat {

template <class T>
HALFWAY_INLINE void accept(T) noexcept {}

template <class T, class From, class = void>
struct converts_to : detail::no {};
template <class T, class From>
struct converts_to<T, From, decltype(compat::accept<T>(*static_cast<const From*>(nullptr)))> : detail::yes {};

// Whether W stands for the vendor's T: it is a class that converts to T, or the core knows it for that format.
template <class T, class W>
constexpr bool wraps = !detail::is_same<T, W> && (detail::is_same<interop_type<W>, interop_type<T>> ||
                                                  (__is_class(W) && converts_to<T, W>::value));

template <class T, class... Operands>
constexpr bool has_wrapped_operand =
    (wraps<T, Operands> || ...) &&
    ((wraps<T, Operands> || detail::is_same<T, Operands> || detail::is_builtin_number<Operands>) && ...);

template <class T, class W>
HALFWAY_INLINE T unwrap(const W& value) {
  if constexpr (detail::is_builtin_number<W>) {
    return compat::theirs<T>(interop_type<T>(value));
  } else if constexpr (detail::is_same<interop_type<W>, interop_type<T>>) {
    return halfway::interop_cast<T>(value);
  } else {
    return value;
  }
}

}  // namespace halfway::compat

// A wrapper converts to int as readily as to T, and `__hadd(int, int)` is an average. An exact match settles it.
#define HALFWAY_COMPAT_WRAPPED_ADD(T)                                                                      \
  template <class A, class B, halfway::compat::require<halfway::compat::has_wrapped_operand<T, A, B>> = 0> \
  HALFWAY_INLINE T(__hadd)(A a, B b) {                                                                     \
    return __hadd HALFWAY_NO_EXPANSION(halfway::compat::unwrap<T>(a), halfway::compat::unwrap<T>(b));      \
  }

// For a wrapper whose conversion is explicit or absent, as c10::BFloat16's is.
#define HALFWAY_COMPAT_WRAPPED_ATOMIC_ADD(T)                                                                          \
  template <class W,                                                                                                  \
            halfway::compat::require<halfway::compat::wraps<T, W> && !halfway::compat::converts_to<T, W>::value> = 0> \
  HALFWAY_DEVICE_INLINE auto(atomicAdd)(T * address, W value) {                                                       \
    return atomicAdd HALFWAY_NO_EXPANSION(address, halfway::compat::unwrap<T>(value));                                \
  }
