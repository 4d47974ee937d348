__global__ void histogram(half* bins, const int* bin, const half* weights) {
  atomicAdd(bins + bin[threadIdx.x], weights[threadIdx.x]);
}
