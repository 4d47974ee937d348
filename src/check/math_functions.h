// The public math functions of one argument, as types for the sweeps, tests and benchmarks.
#pragma once

#include <halfway/activation.h>
#include <halfway/fast.h>
#include <halfway/math.h>

// clang-format off
#define HALFWAY_MATH_FUNCTIONS(X)                                                                                \
  X(sqrt) X(rsqrt) X(rcp) X(cbrt) X(exp) X(exp2) X(exp10) X(expm1) X(log) X(log2) X(log10) X(log1p) X(sin) X(cos) \
  X(tan) X(atan) X(tanh) X(erf) X(sigmoid) X(silu) X(gelu) X(gelu_tanh) X(softplus)
#define HALFWAY_FAST_FUNCTIONS(X) X(sin) X(cos) X(tanh) X(sigmoid) X(silu) X(gelu) X(gelu_tanh)
// clang-format on

namespace halfway::program::math {

#define HALFWAY_DESCRIBE(type, op, name, callee)       \
  struct type {                                        \
    static constexpr auto id = detail::function::name; \
    using tag = detail::op<id>;                        \
    static constexpr int arity = 1;                    \
    template <class V>                                 \
    HALFWAY_INLINE static constexpr V call(V x) {      \
      return callee(x);                                \
    }                                                  \
  };
#define HALFWAY_DESCRIBE_EXACT(name) HALFWAY_DESCRIBE(name, math_op, name, halfway::name)
#define HALFWAY_DESCRIBE_FAST(name) HALFWAY_DESCRIBE(fast_##name, fast_op, name, halfway::fast::name)

HALFWAY_MATH_FUNCTIONS(HALFWAY_DESCRIBE_EXACT)
HALFWAY_FAST_FUNCTIONS(HALFWAY_DESCRIBE_FAST)

#undef HALFWAY_DESCRIBE_FAST
#undef HALFWAY_DESCRIBE_EXACT
#undef HALFWAY_DESCRIBE

}  // namespace halfway::program::math
