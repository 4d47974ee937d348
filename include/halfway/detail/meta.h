// The few type traits that the core needs; run-time compilers have no <type_traits>.
#pragma once

#include "attributes.h"

namespace halfway::detail {

using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
using i64 = long long;
using size_type = decltype(sizeof(0));

template <bool Condition>
struct enabled {};
template <>
struct enabled<true> {
  using type = int;
};

// A constraint, written `require<condition> = 0` in a template's parameters.
template <bool Condition>
using require = typename enabled<Condition>::type;

template <bool Condition, class Then, class Else>
struct choice {
  using type = Then;
};
template <class Then, class Else>
struct choice<false, Then, Else> {
  using type = Else;
};
template <bool Condition, class Then, class Else>
using conditional = typename choice<Condition, Then, Else>::type;

// Keeps a parameter out of deduction.
template <class T>
using identity = typename choice<true, T, T>::type;

template <class A, class B>
constexpr bool is_same = false;
template <class A>
constexpr bool is_same<A, A> = true;

template <class T, class... Candidates>
constexpr bool is_one_of = (is_same<T, Candidates> || ...);

template <class T>
constexpr bool is_integer =
    is_one_of<T, int, unsigned, long, unsigned long, long long, unsigned long long, short, unsigned short, signed char,
#ifdef __cpp_char8_t
              char8_t,
#endif
              unsigned char, char, wchar_t, char16_t, char32_t, bool>;

template <class T>
constexpr bool is_builtin_float = is_one_of<T, float, double, long double>;

template <class T>
constexpr bool is_builtin_number = is_integer<T> || is_builtin_float<T>;

template <class Integer>
constexpr bool is_signed = static_cast<Integer>(-1) < static_cast<Integer>(1);
template <>
inline constexpr bool is_signed<bool> = false;

template <class Integer>
constexpr u64 integer_max = ~u64{0} >> (64 - 8 * sizeof(Integer) + (is_signed<Integer> ? 1 : 0));

}  // namespace halfway::detail
