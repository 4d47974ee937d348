__global__ void merge(half2* pairs, half* singles, const half2* parts) {
  atomicAdd(&pairs[threadIdx.x], parts[threadIdx.x]);
  atomicAdd(&singles[threadIdx.x], __low2half(parts[threadIdx.x]));
}
