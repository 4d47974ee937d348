// index_add for narrow rows. Each element of the output, a cell, gets a float that atomics add to.
#include <halfway/memory.h>
#include <halfway/reduce.h>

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
      const std::size_t element = detail::smaller(first + i * stride, elements - 1);
      addends[i].cell = index_at(job.indices, row_of(element));
      values[i] = job.values[element];
    }
    HALFWAY_UNROLL
    for (unsigned i = 0; i < Count; ++i) {
      const std::size_t element = first + i * stride;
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

// Up to here, each element can afford to look at all of the others: one launch, and no scratch memory.
constexpr unsigned most_searched_elements = 1024;
constexpr unsigned most_searched_cells = static_cast<unsigned>(no_cell);
constexpr int search_lanes = 32;
constexpr unsigned searches_per_block = small_block / search_lanes;

// `search_lanes` threads sum the elements that share a cell with their own. If theirs is the first, they write.
template <class T>
__global__ __launch_bounds__(small_block) void search_kernel(add_arguments<T> job) {
  wait_for_earlier_work();
  constexpr unsigned steps = most_searched_elements / small_block;
  __shared__ vec<unsigned, 4> cells[most_searched_elements / 4];
  __shared__ vec<float, 4> values[most_searched_elements / 4];
  addend addends[steps];
  read_addends(job, threadIdx.x, small_block, addends);
  HALFWAY_UNROLL
  for (unsigned step = 0; step < steps; ++step) {
    const unsigned element = step * small_block + threadIdx.x;
    reinterpret_cast<unsigned*>(cells)[element] = static_cast<unsigned>(addends[step].cell);
    reinterpret_cast<float*>(values)[element] = addends[step].value;
  }
  __syncthreads();
  const unsigned own = blockIdx.x * searches_per_block + threadIdx.x / search_lanes;
  const unsigned cell = reinterpret_cast<const unsigned*>(cells)[own];
  const bool is_cell = cell < most_searched_cells;
  const T old = is_cell ? job.out[cell] : T{};
  vec<float, 2> sum_and_earlier{0.0F, 0.0F};
  HALFWAY_UNROLL
  for (unsigned step = 0; step < most_searched_elements / 4; step += search_lanes) {
    const unsigned four = step + threadIdx.x % search_lanes;
    const vec<unsigned, 4> their_cells = load(cells + four);
    const vec<float, 4> their_values = load(values + four);
    HALFWAY_UNROLL
    for (int i = 0; i < 4; ++i) {
      const bool is_match = their_cells[i] == cell;
      sum_and_earlier.x += is_match ? their_values[i] : 0.0F;
      sum_and_earlier.y = is_match && 4 * four + static_cast<unsigned>(i) < own ? 1.0F : sum_and_earlier.y;
    }
  }
  const auto [sum, earlier] = warp_sum(sum_and_earlier, search_lanes);
  if (is_cell && earlier == 0 && threadIdx.x % search_lanes == 0) job.out[cell] = plus_sum(old, sum);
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
  unsigned copies;
};

constexpr unsigned binned_steps = 8;

template <class T>
__global__ __launch_bounds__(large_block) void binned_kernel(add_arguments<T> job, float* sums, bin_layout layout) {
  extern __shared__ float bins[];
  for (unsigned bin = threadIdx.x; bin < layout.range * layout.copies; bin += large_block) bins[bin] = 0;
  __syncthreads();
  wait_for_earlier_work();
  const std::uint64_t first_cell = std::uint64_t{blockIdx.y} * layout.range;
  const unsigned last_copy = layout.copies - 1;
  for_each_addend<large_block, binned_steps>(job, [&](std::uint64_t cell, float value) {
    const auto offset = static_cast<unsigned>(cell - first_cell);
    if (offset < layout.range) add_atomically(&bins[offset * layout.copies + (threadIdx.x & last_copy)], value);
  });
  __syncthreads();
  // A cell beyond the output has the sum 0, which is not added.
  for (unsigned offset = threadIdx.x; offset < layout.range; offset += large_block) {
    float sum = 0;
    for (unsigned copy = 0; copy <= last_copy; ++copy)
      sum += bins[offset * layout.copies + ((copy + offset) & last_copy)];
    add_atomically(sums + first_cell + offset, sum);
  }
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
      const std::size_t cell = detail::smaller(first + step * small_block, cells - 1);
      sum[step] = sums[cell];
      old[step] = out[cell];
    }
    HALFWAY_UNROLL
    for (unsigned step = 0; step < settle_steps; ++step) {
      const std::size_t cell = first + step * small_block;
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
  bin_layout layout{static_cast<unsigned>(divide_up(cells, ranges)), 1};
  while (layout.copies < 256 && layout.range * layout.copies <= 4096) layout.copies *= 2;
  const std::size_t bins = std::size_t{layout.range} * layout.copies;
  const unsigned blocks = grid_for(elements / bins, detail::larger(on.limits().processors, ranges) / ranges);
  on.launch(binned_kernel<T>, {dim3(blocks, static_cast<unsigned>(ranges)), large_block, bins * sizeof(float)}, job,
            sums, layout);
}

}  // namespace

std::size_t scratch_for_cells(const add_shape& shape) {
  const std::size_t cells = shape.slots * shape.width;
  const bool searches = shape.count * shape.width <= most_searched_elements && cells <= most_searched_cells;
  return searches ? 0 : divide_up(cells * sizeof(float), 16) * 16;
}

void add_cells(context& on, const add_job& job) {
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    const add_arguments<T> typed(on, job);
    const std::size_t bytes = scratch_for_cells(job.shape);
    if (bytes == 0) {
      return on.launch(search_kernel<T>,
                       {grid_for(divide_up(typed.count * typed.width, searches_per_block)), small_block}, typed);
    }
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
