// Every implementation of the math functions that this target has.
#pragma once

#include "../backend.h"
#include "integer.h"
#include "portable.h"

#if HALFWAY_PTX
#include "ptx.h"
#elif HALFWAY_AMDGCN
#include "amdgcn.h"
#elif HALFWAY_CPU
#include "cpu.h"
#endif

// Defines the public function `name` on scalars and vectors.
#define HALFWAY_MATH_FUNCTION(name, Op)                                 \
  template <class V, detail::require<detail::has_float16_lanes<V>> = 0> \
  HALFWAY_INLINE constexpr V name(V x) noexcept {                       \
    return detail::evaluate(detail::Op<detail::function::name>{}, x);   \
  }
