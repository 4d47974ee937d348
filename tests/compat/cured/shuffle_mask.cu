// CUDA's masks have 32 bits, however they are spelt.
__global__ void warp_total(float* values) {
  float sum = values[threadIdx.x];
  for (int distance = 16; distance != 0; distance /= 2) sum += __shfl_xor_sync(0xffffffffU, sum, distance, 32);
  values[threadIdx.x] = __shfl_sync(-1, sum, 0) + __shfl_down_sync(0xffff, sum, 1, 16);
}
