__global__ void histogram(__nv_bfloat16* bins, const int* bin, const float* weights) {
  atomicAdd(bins + bin[threadIdx.x], __float2bfloat16(weights[threadIdx.x]));
}
