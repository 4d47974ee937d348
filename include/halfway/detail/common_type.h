// The type of a mixed expression.
#pragma once

#include "dispatch.h"

namespace halfway::detail {

template <class T>
constexpr bool is_operand = has_float16_lanes<T> || is_builtin_number<T>;

// Whether `Other` takes V's type: integers do, so does a vector's own lane type, and a 16-bit scalar widens.
template <class V, class Other>
constexpr bool absorbs = is_same<V, Other> || is_integer<Other> || is_same<lane_type<V>, Other> ||
                         (is_builtin_float<V> && lane_count<Other> == 1);

template <class First, class... Rest>
struct common {
  using type = First;
};

// Operands that do not mix get the first one's type, for `promote` to refuse. With no match at all, half and bfloat16
// would quietly both widen to float.
template <class A, class B, class... Rest>
struct common<A, B, Rest...> : common<conditional<absorbs<A, B> || !absorbs<B, A>, A, B>, Rest...> {};

template <bool Applies, class... Ts>
struct common_if {};
template <class... Ts>
struct common_if<true, Ts...> : common<Ts...> {};

// Names a type only if one operand is halfway's and the others are halfway's or the language's.
template <class... Ts>
using common_type = typename common_if<(has_float16_lanes<Ts> || ...) && (is_operand<Ts> && ...), Ts...>::type;

// The common type where it is half, bfloat16 or a vector of them: the result of a named function.
template <class... Ts>
using common_float16 = typename common_if<has_float16_lanes<common_type<Ts...>>, common_type<Ts...>>::type;

template <class Common, class Operand>
HALFWAY_INLINE constexpr Common promote([[maybe_unused]] Operand operand) noexcept {
  static_assert(absorbs<Common, Operand>,
                "halfway: these operands have no common type; convert one of them. half does not mix with bfloat16, "
                "nor a vector with a float or with another size");
  if constexpr (absorbs<Common, Operand>) {
    return static_cast<Common>(operand);
  } else {
    return {};
  }
}

// Runs Op on the operands in their common type.
template <class Op, class... Operands>
HALFWAY_INLINE constexpr auto evaluate_mixed(Op op, Operands... operands) noexcept {
  using common = common_type<Operands...>;
  if constexpr ((is_same<Operands, common> && ...)) {
    return evaluate(op, operands...);  // one more copy would make GCC take a wide vector apart lane by lane
  } else {
    return evaluate(op, promote<common>(operands)...);
  }
}

}  // namespace halfway::detail
