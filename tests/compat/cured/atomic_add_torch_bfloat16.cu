#include <c10/util/BFloat16.h>

__global__ void bump(__nv_bfloat16* total, c10::BFloat16 step) { atomicAdd(total, step); }
