// The names and constants that come with the functions.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void use(nv_half* one, __nv_half2* two, nv_bfloat16* other, nv_bfloat162* others) {
  const __nv_half_raw raw = CUDART_MAX_NORMAL_FP16;
  *one = raw;
  *two = __half2half2(CUDART_NEG_ZERO_FP16);
  __nv_bfloat16_raw other_raw = CUDART_INF_BF16;
  other_raw.x ^= 0x8000;
  *other = other_raw;
  const __nv_bfloat162_raw pair_raw = others[0];
  others[1] = pair_raw;
}
