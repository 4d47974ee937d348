// sum and dot. Blocks leave partial sums, and one more block adds those, so the order of the adds never varies.
#include <halfway/dot.h>
#include <halfway/reduce.h>

#include "context.h"
#include "lanes.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

constexpr unsigned threads = 512;
constexpr int lanes = 8;
constexpr unsigned steps = 4;
constexpr std::size_t tile_elements = std::size_t{threads} * lanes * steps;
constexpr std::size_t most_blocks = 4096;

unsigned blocks_for(std::size_t count) { return grid_for(divide_up(count, tile_elements), most_blocks); }

// Where block i's sum goes: element i of an array of floats or of T.
struct destination {
  void* array;
  bool holds_floats;

  template <class T>
  __device__ __forceinline__ void write_block_sum(float share) const {
    const float total = block_sum(share);
    if (threadIdx.x != 0) return;
    if (holds_floats) {
      static_cast<float*>(array)[blockIdx.x] = total;
    } else {
      static_cast<T*>(array)[blockIdx.x] = T(total);
    }
  }
};

template <class T, bool IsDot>
struct terms {
  const T* a;
  const T* b;

  __device__ __forceinline__ float one(std::size_t at) const {
    if constexpr (IsDot) return halfway::dot(a[at], b[at]);
    return a[at];
  }

  __device__ __forceinline__ float several(std::size_t at, bool b_is_aligned) const {
    const vec<T, lanes> x = load<lanes>(a + at);
    if constexpr (IsDot) return halfway::dot(x, load_lanes<lanes>(b + at, b_is_aligned).unpack());
    const vec<float, lanes> wide(x);
    return ((wide[0] + wide[1]) + (wide[2] + wide[3])) + ((wide[4] + wide[5]) + (wide[6] + wide[7]));
  }
};

template <class T, bool IsDot>
__global__ __launch_bounds__(threads) void partial_sums_kernel(terms<T, IsDot> in, std::size_t count, destination to) {
  wait_for_earlier_work();
  const std::size_t head = elements_before_aligned(in.a, count, lanes * sizeof(T));
  const std::size_t end = count - (count - head) % lanes;
  const bool b_is_aligned = !IsDot || is_aligned_for<lanes>(in.b + head);
  constexpr std::size_t step_elements = std::size_t{threads} * lanes;
  float share = 0;
  for (std::size_t at = head + blockIdx.x * tile_elements + std::size_t{threadIdx.x} * lanes; at < end;
       at += gridDim.x * tile_elements) {
    float tile = 0;
    if (b_is_aligned && at + (steps - 1) * step_elements < end) {
      HALFWAY_UNROLL
      for (unsigned step = 0; step < steps; ++step) tile += in.several(at + step * step_elements, true);
    } else {
      const std::size_t stop = detail::smaller(end, at + tile_elements);
      for (std::size_t step = at; step < stop; step += step_elements) tile += in.several(step, b_is_aligned);
    }
    share += tile;
  }
  if (blockIdx.x == 0 && threadIdx.x < head + (count - end)) {
    share += in.one(threadIdx.x < head ? threadIdx.x : end - head + threadIdx.x);
  }
  to.write_block_sum<T>(share);
}

template <class T>
__global__ __launch_bounds__(threads) void total_kernel(const float* partial_sums, unsigned count, destination to) {
  wait_for_earlier_work();
  float share = 0;
  HALFWAY_UNROLL
  for (unsigned step = 0; step < most_blocks; step += threads) {
    share += step + threadIdx.x < count ? partial_sums[step + threadIdx.x] : 0.0F;
  }
  to.write_block_sum<T>(share);
}

template <class T, bool IsDot>
void launch_reduce(context& on, const reduce_job& job) {
  const terms<T, IsDot> in{static_cast<const T*>(job.a), static_cast<const T*>(job.b)};
  const destination result{job.out, job.to == element::float32};
  const unsigned blocks = blocks_for(job.count);
  if (blocks == 1) return on.launch(partial_sums_kernel<T, IsDot>, {1, threads}, in, job.count, result);
  on.with_scratch(on.scratch_for_reduce(job.count), [&](void* partial_sums) {
    on.launch(partial_sums_kernel<T, IsDot>, {blocks, threads}, in, job.count, {partial_sums, true});
    on.launch(total_kernel<T>, {1, threads}, static_cast<const float*>(partial_sums), blocks, result);
  });
}

}  // namespace

std::size_t context::scratch_for_reduce(std::size_t count) const {
  return blocks_for(count) == 1 ? 0 : blocks_for(count) * sizeof(float);
}

void context::run(const reduce_job& job) {
  visit_float16(job.from, [&](auto type) {
    (job.is_dot ? launch_reduce<decltype(type), true> : launch_reduce<decltype(type), false>)(*this, job);
  });
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
