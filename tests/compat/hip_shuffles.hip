// Prints, for each thread, the lanes that CUDA's shuffles read from.
#include <cuda_bf16.h>

#include <cstdio>

constexpr int threads = 64;
constexpr int shuffles = 8;

__global__ void sources(int (*lanes)[shuffles]) {
  const int lane = static_cast<int>(threadIdx.x) % warpSize;
  int* next = lanes[threadIdx.x];
  *next++ = __shfl_sync(0xffffffff, lane, 3);
  *next++ = __shfl_sync(-1, lane, 35);
  *next++ = __shfl_sync(0xffff, lane, 3, 8);
  *next++ = __shfl_up_sync(0xffffffff, lane, 2);
  *next++ = __shfl_down_sync(0xffffffff, lane, 2);
  *next++ = __half_as_short(__shfl_xor_sync(0xffffffff, __short_as_half(static_cast<short>(lane)), 5));
  *next++ = __shfl_xor_sync(0xffffffff, lane, warpSize / 2);
  *next++ = __shfl_down_sync(0xffffffff, lane, warpSize / 2);
}

int main() {
  int lanes[threads][shuffles];
  int(*on_device)[shuffles] = nullptr;
  if (hipMalloc(&on_device, sizeof lanes) != hipSuccess) return 2;
  sources<<<1, threads>>>(on_device);
  if (hipMemcpy(lanes, on_device, sizeof lanes, hipMemcpyDeviceToHost) != hipSuccess) return 2;
  for (const auto& of_thread : lanes) {
    for (const int lane : of_thread) std::printf("%d ", lane);
    std::printf("\n");
  }
}
