// A kernel that is instantiated for CUDA's name of the type.
template <class T>
__global__ void reverse(const T* from, T* to) {
  to[threadIdx.x] = from[blockDim.x - 1 - threadIdx.x];
}

void launch(const void* from, void* to) {
  reverse<__nv_bfloat16><<<1, 64>>>(static_cast<const __nv_bfloat16*>(from), static_cast<__nv_bfloat16*>(to));
}
