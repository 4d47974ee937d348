// A project's operator template for any type is the more specialised, and wins.
#include <cuda_fp16.h>

struct mine {};

template <class T>
__device__ mine operator*(const T&, const T&) {
  return {};
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 530 && __CUDACC_VER_MAJOR__ < 12
__global__ void use(half2* pairs, mine* result) { *result = pairs[0] * pairs[1]; }
#endif
