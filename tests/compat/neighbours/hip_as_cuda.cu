// A project that makes HIP look like CUDA with macros, some of them before any header.
#define __CUDA_ARCH__ 1300
#define __shfl_sync(mask, value, lane, width) __shfl(value, lane, width)
#define __shfl_xor_sync(mask, value, bits, width) __shfl_xor(value, bits, width)
#define __dp4a(a, b, sum) ((a) + (b) + (sum))
#define __nv_bfloat162 __hip_bfloat162

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

typedef __hip_bfloat16 __nv_bfloat16;  // NOLINT(modernize-use-using)
using nv_bfloat16 = __hip_bfloat16;

__global__ void use(float* values, int* sum, __nv_bfloat162* pairs, nv_bfloat16* one) {
  values[threadIdx.x] = __shfl_xor_sync(0xffffffff, __shfl_sync(0xffffffff, values[threadIdx.x], 0, 32), 1, 32);
  *sum = __dp4a(1, 2, 3);
  pairs[0] = __hfma2(pairs[0], pairs[1], __bfloat162bfloat162(*one));
}
