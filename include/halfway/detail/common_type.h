// The type of a mixed expression.
#pragma once

#include "format.h"

namespace halfway::detail {

// Operands that involve halfway's types but have no common type. Its name is what the compiler prints.
struct convert_the_operands_to_one_type_first {};
using mismatch = convert_the_operands_to_one_type_first;

template <class T>
constexpr bool is_operand = has_float16_lanes<T> || is_builtin_number<T>;

// Whether `Other` takes V's type: integers do, and so does a vector's own lane type.
template <class V, class Other>
constexpr bool absorbs =
    is_same<V, Other> || is_integer<Other> || (lane_count<V> > 1 && is_same<lane_type<V>, Other>) ||
    (is_builtin_float<V> && is_float16<Other>);

template <class A, class B>
using common_pair = conditional<absorbs<A, B>, A, conditional<absorbs<B, A>, B, mismatch>>;

template <class First, class... Rest>
struct common {
  using type = First;
};
template <class A, class B, class... Rest>
struct common<A, B, Rest...> : common<common_pair<A, B>, Rest...> {};

template <bool Applies, class... Ts>
struct common_if {};
template <class... Ts>
struct common_if<true, Ts...> : common<Ts...> {};

// Names a type only if one operand is halfway's and the others are halfway's or the language's.
template <class... Ts>
using common_type = typename common_if<(has_float16_lanes<Ts> || ...) && (is_operand<Ts> && ...), Ts...>::type;

template <bool Applies, class T>
struct type_if {};
template <class T>
struct type_if<true, T> {
  using type = T;
};

// The common type where it is half, bfloat16 or a vector of them: the result of a named function.
template <class... Ts>
using common_float16 = typename type_if<has_float16_lanes<common_type<Ts...>>, common_type<Ts...>>::type;

}  // namespace halfway::detail
