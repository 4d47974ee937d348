// Calls of atomicAdd that must all survive its routing, beside overloads such as PyTorch declares.
#include <cuda_fp16.h>

#include <cuda_bf16.h>

#include <halfway/atomic.h>
#include <halfway/interop.h>

#include "framework_half.h"

__device__ inline void atomicAdd(long* address, long value) {
  atomicAdd(reinterpret_cast<unsigned long long*>(address), static_cast<unsigned long long>(value));
}

extern "C" __global__ void add_half(half* total, half step, half* old) { *old = atomicAdd(total, step); }
extern "C" __global__ void add_bfloat16(nv_bfloat16* total, nv_bfloat16 step, nv_bfloat16* old) {
  *old = ::atomicAdd(total, step);
}

extern "C" __global__ void add_others(float* real, unsigned* count, long* wide, half2* pair, half* one) {
  atomicAdd(real, 1);
  atomicAdd(count, 1);
  atomicAdd(wide, 1);
  atomicAdd(pair, {one[0], one[1]});
  atomicAdd(one, framework_half(1));
  atomicAdd(one, 1.0f);
}

template <class T>
__device__ T core_add(T* total, T step) {
  using core = halfway::interop_type<T>;
  return halfway::interop_cast<T>(halfway::atomic_add(halfway::interop_cast<core>(total), core(step)));
}

extern "C" __global__ void core_half(half* total, half step, half* old) { *old = core_add(total, step); }
extern "C" __global__ void core_bfloat16(nv_bfloat16* total, nv_bfloat16 step, nv_bfloat16* old) {
  *old = core_add(total, step);
}
