// Includes no vendor half header.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

#include "shared.h"

#ifdef RELOCATABLE
__device__ hw::half2 twice(hw::half2 pair) { return pair * 2; }
#endif

__global__ void second(hw::half* halves, hw::bfloat16* bfloats) {
  hw::atomic_add(halves, twice(hw::half2(halves[1])).y);
  hw::atomic_add(bfloats, fma(bfloats[1], bfloats[2], hw::bfloat16(halves[2])));
}

void launch_second(hw::half* halves, hw::bfloat16* bfloats) { second<<<1, 32>>>(halves, bfloats); }
