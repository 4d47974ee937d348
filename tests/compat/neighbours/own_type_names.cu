// A project that gives CUDA's names to other types, and so switches the aliases off.
#define HALFWAY_COMPAT_NO_ALIASES

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>

using __nv_bfloat16 = hip_bfloat16;
using nv_bfloat16 = hip_bfloat16;
using nv_bfloat162 = short2;

__global__ void use(__hip_bfloat162* pairs) { pairs[0] = __hmax2_nan(pairs[1], pairs[2]); }
