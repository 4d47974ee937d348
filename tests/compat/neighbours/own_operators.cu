// Under PyTorch's flags the operators stay off, so a project may write its own.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>
#include <utility>

template <class T, class = void>
struct can_subtract : std::false_type {};
template <class T>
struct can_subtract<T, decltype(void(std::declval<T>() - std::declval<T>()))> : std::true_type {};
static_assert(!can_subtract<half>::value);
#ifndef __HIP__  // where a half2 converts to a vector
static_assert(!can_subtract<half2>::value);
#endif

__device__ inline half operator+(const half& a, const half& b) { return __hadd(a, b); }
__device__ inline bool operator<=(const half& a, const half& b) { return __hle(a, b); }

__global__ void use(half* values) { values[0] = values[1] <= values[2] ? values[1] + values[2] : values[0]; }
