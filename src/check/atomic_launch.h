// Runs a job's threads on arrays in the device's memory or, on a GPU, in each block's shared memory.
#pragma once

#include <halfway/atomic.h>

#include <cstdint>
#include <vector>

#include "device/device.h"

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

struct placement {
  const char* name;
  bool is_shared;
  std::uint32_t block[3];

  [[nodiscard]] constexpr std::uint32_t block_size() const { return block[0] * block[1] * block[2]; }
};

#if HALFWAY_LANGUAGE_GPU
constexpr placement placements[] = {{"global memory", false, {256, 1, 1}},
                                    {"global memory, blocks of 5x7x3", false, {5, 7, 3}},
                                    {"shared memory", true, {1024, 1, 1}},
                                    {"shared memory, blocks of 3x9x5", true, {3, 9, 5}}};

template <class Job>
__global__ __launch_bounds__(1024) void job_kernel(Job job, std::uint16_t* memory, std::uint32_t shared_count) {
  extern __shared__ uint4 shared_memory[];  // NOLINT(readability-redundant-declaration)
  auto* const shared = reinterpret_cast<std::uint16_t*>(shared_memory);
  const std::uint32_t size = blockDim.x * blockDim.y * blockDim.z;
  const std::uint32_t thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  std::uint16_t* const own = memory + std::size_t{blockIdx.x} * shared_count;
  for (std::uint32_t i = thread; i < shared_count; i += size) shared[i] = own[i];
  __syncthreads();
  job(blockIdx.x * size + thread, shared_count != 0 ? shared : memory);
  __syncthreads();
  for (std::uint32_t i = thread; i < shared_count; i += size) own[i] = shared[i];
}
#else
constexpr placement placements[] = {{"host memory", false, {256, 1, 1}}};
#endif

struct word_access_probe {
  std::uint32_t* answer;

  HALFWAY_INLINE void operator()(std::uint32_t) const {
    *answer = HALFWAY_ON_HOST || HALFWAY_PTX_16_BIT_ATOMICS ? 0 : 1;
  }
};

// Allocations are exact, so that a sanitizer sees any excess, except where an atomic must access its whole word.
inline std::size_t elements_to_allocate(std::size_t count) {
  static const std::uint32_t needs_whole_words = [] {
    const device::buffer<std::uint32_t> answer(1);
    device::for_each(1, word_access_probe{answer.data()});
    return answer.download()[0];
  }();
  return count + (count & needs_whole_words);
}

// Calls `job(thread, array)` for the threads of `blocks` blocks, and returns what they made of `elements`. In shared
// memory each block has an equal part of them as its array.
template <class T, class Job>
std::vector<T> run_job(const placement& where, std::uint32_t blocks, std::vector<T> elements, Job job) {
  const device::buffer<std::uint16_t> memory(elements_to_allocate(elements.size()));
  device::copy(memory.data(), elements.data(), elements.size() * sizeof(T));
#if HALFWAY_LANGUAGE_GPU
  const auto shared_count = static_cast<std::uint32_t>(where.is_shared ? elements.size() / blocks : 0);
  const dim3 block(where.block[0], where.block[1], where.block[2]);
  job_kernel<<<blocks, block, elements_to_allocate(shared_count) * sizeof(T)>>>(job, memory.data(), shared_count);
  gpu::throw_on_launch_error();
#else
  device::for_each(blocks * where.block_size(), [&](std::uint32_t thread) { job(thread, memory.data()); });
#endif
  device::copy(elements.data(), memory.data(), elements.size() * sizeof(T));
  return elements;
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
