// Quicker approximations. Their bits differ between targets; docs/math.md gives their errors.
#pragma once

#include "detail/math/backend.h"
#include "types.h"

namespace halfway::fast {

HALFWAY_MATH_FUNCTION(sin, fast_op)
HALFWAY_MATH_FUNCTION(cos, fast_op)
HALFWAY_MATH_FUNCTION(tanh, fast_op)
HALFWAY_MATH_FUNCTION(sigmoid, fast_op)
HALFWAY_MATH_FUNCTION(silu, fast_op)
HALFWAY_MATH_FUNCTION(gelu, fast_op)
HALFWAY_MATH_FUNCTION(gelu_tanh, fast_op)

}  // namespace halfway::fast
