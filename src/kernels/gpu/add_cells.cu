// index_add for narrow rows and small outputs. Each element of the output, a cell, gets a float that atomics add to.
#include <halfway/memory.h>

#include "add.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

constexpr unsigned large_block = 1024;
constexpr unsigned small_block = 256;
constexpr std::uint64_t no_cell = ~std::uint64_t{0};

struct addend {
  std::uint64_t cell;
  float value;
};

// Reads `Count` elements, `stride` apart, before it looks at any. Those past the end or out of range have `no_cell`.
template <unsigned Count, class T>
__device__ __forceinline__ void read_addends(const add_arguments<T>& job, std::size_t first, unsigned stride,
                                             addend (&addends)[Count]) {
  const std::size_t elements = job.count * job.width;
  const auto read = [&](auto row_of, std::size_t width) {
    T values[Count];
    HALFWAY_UNROLL
    for (unsigned i = 0; i < Count; ++i) {
      const std::size_t element = detail::smaller(first + std::size_t{i} * stride, elements - 1);
      addends[i].cell = index_at(job.indices, row_of(element));
      values[i] = job.values[element];
    }
    HALFWAY_UNROLL
    for (unsigned i = 0; i < Count; ++i) {
      const std::size_t element = first + std::size_t{i} * stride;
      const std::size_t row = row_of(element);
      const bool counts = element < elements && job.accepts(addends[i].cell, row);
      addends[i] = {counts ? (addends[i].cell - row) * width + element : no_cell, values[i]};
    }
  };
  if (job.width == 1) {
    read([](std::size_t element) { return element; }, 1);
  } else {
    read([&](std::size_t element) { return element / job.width; }, job.width);
  }
}

// Calls `add(cell, value)` for this thread's elements.
template <unsigned Threads, unsigned Steps, class T, class Add>
__device__ __forceinline__ void for_each_addend(const add_arguments<T>& job, Add add) {
  constexpr std::size_t tile = std::size_t{Threads} * Steps;
  for (std::size_t first = blockIdx.x * tile + threadIdx.x; first < job.count * job.width; first += gridDim.x * tile) {
    addend addends[Steps];
    read_addends(job, first, Threads, addends);
    HALFWAY_UNROLL
    for (const addend& item : addends) {
      if (item.cell != no_cell) add(item.cell, item.value);
    }
  }
}

constexpr unsigned direct_steps = 2;

template <class T>
__global__ __launch_bounds__(small_block) void direct_kernel(add_arguments<T> job, float* sums) {
  wait_for_earlier_work();
  for_each_addend<small_block, direct_steps>(
      job, [&](std::uint64_t cell, float value) { add_atomically(sums + cell, value); });
}

// The cells are cut into ranges that fit shared memory, one for each blockIdx.y. If there is room, each cell has
// several copies, so that threads seldom meet.
struct bin_layout {
  unsigned range;
  unsigned copies = 1;

  bin_layout(std::size_t cells, std::size_t ranges, unsigned most_copies, unsigned most_copied_bins)
      : range(static_cast<unsigned>(divide_up(cells, ranges))) {
    while (2 * copies <= most_copies && 2 * copies * range <= most_copied_bins) copies *= 2;
  }

  std::size_t bins() const { return std::size_t{range} * copies; }

  launch_shape shape(unsigned blocks_per_range, std::size_t ranges) const {
    return {dim3(blocks_per_range, static_cast<unsigned>(ranges)), large_block, bins() * sizeof(float)};
  }
};

// Sums this block's elements in its range's bins, and calls `finish(cell, sum)` for each sum that is not zero.
template <unsigned Steps, class T, class Finish>
__device__ __forceinline__ void sum_in_bins(const add_arguments<T>& job, bin_layout layout, Finish finish) {
  extern __shared__ float bins[];
  for (unsigned bin = threadIdx.x; bin < layout.range * layout.copies; bin += large_block) bins[bin] = 0;
  __syncthreads();
  wait_for_earlier_work();
  const std::uint64_t first_cell = std::uint64_t{blockIdx.y} * layout.range;
  const unsigned last_copy = layout.copies - 1;
  for_each_addend<large_block, Steps>(job, [&](std::uint64_t cell, float value) {
    const auto offset = static_cast<unsigned>(cell - first_cell);
    if (offset < layout.range) add_atomically(&bins[offset * layout.copies + (threadIdx.x & last_copy)], value);
  });
  __syncthreads();
  for (unsigned offset = threadIdx.x; offset < layout.range; offset += large_block) {
    float sum = 0;
    for (unsigned copy = 0; copy <= last_copy; ++copy)
      sum += bins[offset * layout.copies + ((copy + offset) & last_copy)];
    if (sum != 0) finish(first_cell + offset, sum);
  }
}

template <class T>
__global__ __launch_bounds__(large_block) void binned_kernel(add_arguments<T> job, float* sums, bin_layout layout) {
  sum_in_bins<8>(job, layout, [&](std::uint64_t cell, float sum) { add_atomically(sums + cell, sum); });
}

// For a small job, each range has one block, whose sums are complete: one launch, and no scratch memory.
constexpr std::size_t small_job_elements = 4096;
constexpr std::size_t small_job_cells = 65536;

template <class T>
__global__ __launch_bounds__(large_block) void small_job_kernel(add_arguments<T> job, bin_layout layout) {
  sum_in_bins<1>(job, layout, [&](std::uint64_t cell, float sum) { job.out[cell] = plus_sum(job.out[cell], sum); });
}

template <class T>
void run_small_job(context& on, const add_arguments<T>& job) {
  const std::size_t cells = job.slots * job.width;
  const std::size_t ranges = divide_up(cells, large_block);
  const bin_layout layout(cells, ranges, 16, large_block);
  on.launch(small_job_kernel<T>, layout.shape(1, ranges), job, layout);
}

constexpr unsigned settle_steps = 4;

template <class T>
__global__ __launch_bounds__(small_block) void settle_kernel(const float* sums, T* out, std::size_t cells) {
  wait_for_earlier_work();
  constexpr std::size_t tile = std::size_t{small_block} * settle_steps;
  for (std::size_t first = blockIdx.x * tile + threadIdx.x; first < cells; first += gridDim.x * tile) {
    float sum[settle_steps];
    T old[settle_steps];
    HALFWAY_UNROLL
    for (unsigned step = 0; step < settle_steps; ++step) {
      const std::size_t cell = detail::smaller(first + std::size_t{step} * small_block, cells - 1);
      sum[step] = sums[cell];
      old[step] = out[cell];
    }
    HALFWAY_UNROLL
    for (unsigned step = 0; step < settle_steps; ++step) {
      const std::size_t cell = first + std::size_t{step} * small_block;
      if (cell < cells) out[cell] = plus_sum(old[step], sum[step]);
    }
  }
}

template <class T>
void accumulate(context& on, const add_arguments<T>& job, float* sums) {
  const std::size_t cells = job.slots * job.width;
  const std::size_t elements = job.count * job.width;
  const std::size_t capacity = on.limits().shared_bytes / sizeof(float);
  const std::size_t ranges = divide_up(cells, capacity);
  // Every range reads all of the input, and every block adds all of its bins to the sums.
  if (ranges > 3 || elements / (16 * ranges) < cells) {
    const unsigned blocks = grid_for(divide_up(elements, std::size_t{small_block} * direct_steps));
    return on.launch(direct_kernel<T>, {blocks, small_block}, job, sums);
  }
  const bin_layout layout(cells, ranges, 256, 8192);
  const unsigned blocks = grid_for(elements / layout.bins(), detail::larger(on.limits().processors, ranges) / ranges);
  on.launch(binned_kernel<T>, layout.shape(blocks, ranges), job, sums, layout);
}

}  // namespace

std::size_t scratch_for_cells(const add_shape& shape) {
  const std::size_t cells = shape.slots * shape.width;
  const bool is_small = shape.count * shape.width <= small_job_elements && cells <= small_job_cells;
  return is_small ? 0 : divide_up(cells * sizeof(float), 16) * 16;
}

void add_cells(context& on, const add_job& job) {
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    const add_arguments<T> typed(on, job);
    const std::size_t bytes = scratch_for_cells(job.shape);
    if (bytes == 0) return run_small_job(on, typed);
    on.with_scratch(bytes, [&](void* scratch) {
      auto* sums = static_cast<float*>(scratch);
      const std::size_t cells = typed.slots * typed.width;
      on.clear(sums, bytes);
      accumulate(on, typed, sums);
      on.launch(settle_kernel<T>, {grid_for(divide_up(cells, std::size_t{small_block} * settle_steps)), small_block},
                sums, typed.out, cells);
    });
  });
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
