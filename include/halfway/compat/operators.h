// The operators of one vendor type V. The operands are deduced, so nothing converts to reach them: `bf16 * 1.0f` still
// means what it did. A and B are separate so that a project's own `template <class T> operator+(T, T)` wins.
#pragma once

#include "../arithmetic.h"
#include "../compare.h"
#include "fill.h"

namespace halfway::compat {

template <class V, class A, class B = A>
using if_exactly = require<detail::is_same<V, A> && detail::is_same<V, B>>;

}  // namespace halfway::compat

#define HALFWAY_FILL_ARITHMETIC_OPERATOR(V, symbol)                                                  \
  template <class A, class B, halfway::compat::if_exactly<V, A, B> = 0>                              \
  HALFWAY_INLINE V operator symbol(const A& a, const B& b) {                                         \
    return halfway::compat::theirs<V>(halfway::compat::ours(a) symbol halfway::compat::ours(b));     \
  }                                                                                                  \
  template <class A, halfway::compat::if_exactly<V, A> = 0>                                          \
  HALFWAY_INLINE V& operator symbol##=(A & a, const halfway::detail::identity<A>& b) {               \
    return a = halfway::compat::theirs<V>(halfway::compat::ours(a) symbol halfway::compat::ours(b)); \
  }

// A pair's comparison holds when it holds in both lanes; so does `!=`.
#define HALFWAY_FILL_COMPARISON_OPERATOR(V, symbol)                                \
  template <class A, class B, halfway::compat::if_exactly<V, A, B> = 0>            \
  HALFWAY_INLINE bool operator symbol(const A& a, const B& b) {                    \
    return halfway::all(halfway::compat::ours(a) symbol halfway::compat::ours(b)); \
  }

#define HALFWAY_FILL_UNARY_OPERATORS(V, sign, step)                   \
  template <class A, halfway::compat::if_exactly<V, A> = 0>           \
  HALFWAY_INLINE V operator sign(const A& a) {                        \
    return halfway::compat::theirs<V>(sign halfway::compat::ours(a)); \
  }                                                                   \
  template <class A, halfway::compat::if_exactly<V, A> = 0>           \
  HALFWAY_INLINE V& operator step(A & a) {                            \
    auto value = halfway::compat::ours(a);                            \
    return a = halfway::compat::theirs<V>(step value);                \
  }                                                                   \
  template <class A, halfway::compat::if_exactly<V, A> = 0>           \
  HALFWAY_INLINE V operator step(A& a, int) {                         \
    const A old = a;                                                  \
    ::operator step<A>(a);                                            \
    return old;                                                       \
  }

// clang-format off
#define HALFWAY_COMPAT_OPERATORS(V)        \
  HALFWAY_FILL_ARITHMETIC_OPERATOR(V, +)   \
  HALFWAY_FILL_ARITHMETIC_OPERATOR(V, -)   \
  HALFWAY_FILL_ARITHMETIC_OPERATOR(V, *)   \
  HALFWAY_FILL_ARITHMETIC_OPERATOR(V, /)   \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, ==)  \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, !=)  \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, <)   \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, <=)  \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, >)   \
  HALFWAY_FILL_COMPARISON_OPERATOR(V, >=)  \
  HALFWAY_FILL_UNARY_OPERATORS(V, +, ++)   \
  HALFWAY_FILL_UNARY_OPERATORS(V, -, --)
// clang-format on
