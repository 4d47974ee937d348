// A project that already fills the gaps that it has met. Its functions return `mine`, which shows that they still win.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct mine {};

#if defined(__HIP__) || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600)
__device__ inline mine atomicAdd(half*, half) { return {}; }
static __device__ inline mine __dp4a(int, int, int) { return {}; }

namespace project {
__device__ inline mine __hfma2_relu(half2, half2, half2) { return {}; }

__global__ void call(half* one, half2* two) {
  [[maybe_unused]] const mine results[] = {atomicAdd(one, *one), __dp4a(1, 2, 3), __hfma2_relu(*two, *two, *two)};
}
}  // namespace project
#endif

// The usual way to correct a function is to rename its callers.
__device__ inline half own_reciprocal(half x) { return __float2half(1 / __half2float(x)); }
#define hrcp own_reciprocal

__global__ void invert(half* value) { *value = hrcp(*value); }
