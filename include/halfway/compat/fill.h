// How a CUDA function is filled in. It is a template with nothing to deduce, so a plain function of that signature
// wins wherever there is one: the toolkit's, a later toolkit's, or the project's own. No version is tested.
#pragma once

#include "../interop.h"
#include "target.h"

namespace halfway::compat {

using detail::require;

// A vendor's value as the core's. `Deferred` makes the caller's body dependent, so that it is compiled only if used.
template <class Deferred = void, class T>
HALFWAY_INLINE auto ours(const T& value) noexcept {
  if constexpr (detail::is_builtin_number<T>) {
    return value;
  } else if constexpr (detail::is_foreign<T>) {
    return halfway::interop_cast<interop_type<T>>(value);
  } else {
    return detail::copy_bits<vec<float, 2>>(value);
  }
}

// The core's value as the vendor's.
template <class To, class T>
HALFWAY_INLINE To theirs(T value) noexcept {
  if constexpr (detail::is_builtin_number<To>) {
    return static_cast<To>(value);
  } else if constexpr (detail::is_foreign<To>) {
    return halfway::interop_cast<To>(value);
  } else {
    return To{value.x, value.y};
  }
}

}  // namespace halfway::compat

// `Result name(T, ...)` of one to three operands, as an expression of the core's values a, b and c. The parentheses
// get past a project's function-like macro of that name.
#define HALFWAY_FILL_1(Result, name, T, ...)                       \
  template <class Deferred = void>                                 \
  HALFWAY_INLINE Result(name)(T first_operand) {                   \
    const auto a = halfway::compat::ours<Deferred>(first_operand); \
    return halfway::compat::theirs<Result>(__VA_ARGS__);           \
  }

#define HALFWAY_FILL_2(Result, name, T, ...)                        \
  template <class Deferred = void>                                  \
  HALFWAY_INLINE Result(name)(T first_operand, T second_operand) {  \
    const auto a = halfway::compat::ours<Deferred>(first_operand);  \
    const auto b = halfway::compat::ours<Deferred>(second_operand); \
    return halfway::compat::theirs<Result>(__VA_ARGS__);            \
  }

#define HALFWAY_FILL_3(Result, name, T, ...)                                        \
  template <class Deferred = void>                                                  \
  HALFWAY_INLINE Result(name)(T first_operand, T second_operand, T third_operand) { \
    const auto a = halfway::compat::ours<Deferred>(first_operand);                  \
    const auto b = halfway::compat::ours<Deferred>(second_operand);                 \
    const auto c = halfway::compat::ours<Deferred>(third_operand);                  \
    return halfway::compat::theirs<Result>(__VA_ARGS__);                            \
  }

// A function of scalars T and its twin for pairs T2.
#define HALFWAY_FILL_BOTH(operands, T, T2, scalar_name, pair_name, ...) \
  HALFWAY_FILL_##operands(T, scalar_name, T, __VA_ARGS__) HALFWAY_FILL_##operands(T2, pair_name, T2, __VA_ARGS__)

// Between a name and its parenthesis, this stops a function-like macro without stopping argument-dependent lookup.
#define HALFWAY_NO_EXPANSION
