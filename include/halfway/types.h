// half, bfloat16, vec and mask, and what a kernel may ask of its target.
#pragma once

#include "detail/backend.h"

namespace halfway {

/// Whether T is half or bfloat16.
template <class T>
constexpr bool is_float16_v = detail::is_float16<T>;

/// Whether fma on V is an instruction that keeps up with float's on the target being compiled. Where it is false,
/// long chains of arithmetic are quicker in float. A GPU compiler's host pass answers for the host.
template <class V>
constexpr bool has_fast_arithmetic_v = detail::runs_natively<detail::fma_op, V, V, V>();

/// Whether one instruction does fma on both lanes of a pair of T.
template <class T>
constexpr bool has_packed_arithmetic_v = detail::has_native<detail::fma_op, vec<T, 2>, vec<T, 2>, vec<T, 2>>;

}  // namespace halfway
