// No toolkit has bfloat16 fma below sm_80.
__global__ void rescale(__nv_bfloat162* weights, __nv_bfloat162 scale, __nv_bfloat162 offset) {
  weights[threadIdx.x] = __hfma2(weights[threadIdx.x], scale, offset);
}
