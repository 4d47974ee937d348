// HIP has none of CUDA's names for the bfloat16 types.
__global__ void move(const __nv_bfloat16* from, nv_bfloat16* to, __nv_bfloat162* pairs, const nv_bfloat162* others) {
  to[threadIdx.x] = from[threadIdx.x];
  pairs[threadIdx.x] = others[threadIdx.x];
}
