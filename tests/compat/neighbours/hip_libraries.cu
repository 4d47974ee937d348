// HIP's other headers, read after ours.
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>

__global__ void use(half* value, __hip_fp8_e4m3* narrow) {
  *narrow = __hip_fp8_e4m3(htanh(*value));
  *value = __float2half(cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block()).shfl(1.0f, 0));
}
