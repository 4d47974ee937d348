// HIP has no conversion of one float to both lanes.
__global__ void set_all(__nv_bfloat162* pairs, float value) { pairs[threadIdx.x] = __float2bfloat162_rn(value); }
