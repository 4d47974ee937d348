// Reductions beside the usual hand-written ones, which shuffle floats.
#include <halfway/reduce.h>

#include "device/device.h"
#include "device/random.h"
#include "registry/registry.h"

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

template <bool IsSum>
static __device__ float usual_warp_reduction(float x) {
#pragma unroll
  for (int distance = 32; distance != 0; distance /= 2) {
    if (distance >= warp_size()) continue;
#if HALFWAY_LANGUAGE_HIP
    const float other = __shfl_xor(x, distance);
#else
    const float other = __shfl_xor_sync(~0U, x, distance);
#endif
    x = IsSum ? x + other : fmaxf(x, other);
  }
  return x;
}

// Every warp reduces the warps' results again.
template <bool IsSum>
static __device__ float usual_block_reduction(float x) {
  __shared__ float partial[32];
  const auto size = static_cast<std::uint32_t>(warp_size());
  const std::uint32_t lane = threadIdx.x % size;
  x = usual_warp_reduction<IsSum>(x);
  __syncthreads();
  if (lane == 0) partial[threadIdx.x / size] = x;
  __syncthreads();
  return usual_warp_reduction<IsSum>(lane < blockDim.x / size ? partial[lane] : IsSum ? 0 : -INFINITY);
}

template <bool IsBlock, bool IsSum, bool IsOurs>
struct reduction_loop {
  static constexpr std::uint32_t steps = 256;
  float* results;

  __device__ static float reduce(half x) {
    if constexpr (!IsOurs) {
      return IsBlock ? usual_block_reduction<IsSum>(x) : usual_warp_reduction<IsSum>(x);
    } else if constexpr (IsSum) {
      return IsBlock ? block_sum(x) : warp_sum(x);
    } else {
      return IsBlock ? block_max(x) : warp_max(x);
    }
  }

  __device__ void operator()(std::uint32_t thread) const {
    const std::uint32_t random = device::scramble(thread);
    float total = 0;
#pragma unroll 1
    for (std::uint32_t step = 0; step < steps; ++step) total += reduce(detail::make<half>(random * step));
    results[thread] = total;
  }
};

}  // namespace HALFWAY_BACKEND

namespace {

template <bool IsBlock, bool IsSum>
measurement time_reduction(const char* name) {
  const std::uint32_t threads = 8 * device::parallelism();
  const device::buffer<float> results(threads);
  const auto rate = [&](auto loop) {
    return 1e-3 * threads * loop.steps / device::median_microseconds([&] { device::for_each(threads, loop); });
  };
  return {name,
          "G values/s",
          better::higher,
          rate(reduction_loop<IsBlock, IsSum, true>{results.data()}),
          "float shuffles",
          rate(reduction_loop<IsBlock, IsSum, false>{results.data()})};
}

std::vector<measurement> time_reductions() {
  return {time_reduction<false, true>("warp_sum half"), time_reduction<false, false>("warp_max half"),
          time_reduction<true, true>("block_sum half"), time_reduction<true, false>("block_max half")};
}

void add_benchmarks(backend& to) { to.benchmarks.push_back({"warp and block reductions", time_reductions}); }

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
