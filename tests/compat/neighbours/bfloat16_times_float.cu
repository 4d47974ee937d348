// Below sm_80 an old toolkit's bfloat16 has no operators, and so meets a float as a float.
#include <cuda_bf16.h>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
__global__ void use(const __nv_bfloat16* values, float* result) { *result = values[0] * 1.0f + (2.0f < values[1]); }
#endif
