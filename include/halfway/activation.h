// Neural networks' activations on scalars and vectors, each rounded once from its exact value.
#pragma once

#include "detail/math/backend.h"
#include "types.h"

namespace halfway {

/// 1 / (1 + exp(-x)).
HALFWAY_MATH_FUNCTION(sigmoid, math_op)
/// x * sigmoid(x).
HALFWAY_MATH_FUNCTION(silu, math_op)
/// x/2 * (1 + erf(x / sqrt(2))).
HALFWAY_MATH_FUNCTION(gelu, math_op)
/// x/2 * (1 + tanh(sqrt(2/pi) * (x + 0.044715 x^3))).
HALFWAY_MATH_FUNCTION(gelu_tanh, math_op)
/// log(1 + exp(x)).
HALFWAY_MATH_FUNCTION(softplus, math_op)

}  // namespace halfway
