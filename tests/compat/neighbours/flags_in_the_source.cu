// The flags may stand in the file itself, which the shim folder respects and `-include` cannot.
#define __CUDA_NO_HALF_OPERATORS__
#define __CUDA_NO_HALF2_OPERATORS__
#define __CUDA_NO_HALF_CONVERSIONS__
#define __HIP_NO_HALF_OPERATORS__
#define __HIP_NO_HALF_CONVERSIONS__

#include "own_operators.cu"  // NOLINT(bugprone-suspicious-include)
