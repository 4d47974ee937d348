// index_add for narrow rows. Each element of the output, a cell, gets a float that atomics add to.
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

// One element a thread, summed in a hash table: a single launch, whatever the size of the output.
template <class T>
__global__ __launch_bounds__(large_block) void one_block_kernel(add_arguments<T> job) {
  struct entry {
    table_key key;
    float sum;
  };
  constexpr unsigned size = 2 * large_block;
  __shared__ entry table[size];
  table[threadIdx.x] = {};
  table[threadIdx.x + large_block] = {};
  addend own[1];
  read_addends(job, threadIdx.x, 0, own);
  const auto [cell, value] = own[0];
  const T old = cell != no_cell ? job.out[cell] : T{};
  __syncthreads();
  table_place place{};
  if (cell != no_cell) {
    place = find_or_insert(table, size, cell + 1);
    add_atomically(&table[place.index].sum, value);
  }
  __syncthreads();
  if (place.is_new) job.out[cell] = plus_sum(old, table[place.index].sum);
}

constexpr unsigned direct_steps = 2;

template <class T>
__global__ __launch_bounds__(small_block) void direct_kernel(add_arguments<T> job, float* sums) {
  for_each_addend<small_block, direct_steps>(
      job, [&](std::uint64_t cell, float value) { add_atomically(sums + cell, value); });
}

// The cells are cut into ranges that fit shared memory, one for each blockIdx.y. If there is room, each cell has
// several copies, so that threads seldom meet.
struct bin_layout {
  unsigned range;
  unsigned copies;
};

constexpr unsigned binned_steps = 4;

template <class T>
__global__ __launch_bounds__(large_block) void binned_kernel(add_arguments<T> job, float* sums, bin_layout layout) {
  extern __shared__ float bins[];
  for (unsigned bin = threadIdx.x; bin < layout.range * layout.copies; bin += large_block) bins[bin] = 0;
  __syncthreads();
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
  if (ranges > 3 || elements / 16 < cells) {
    const unsigned blocks = grid_for(divide_up(elements, std::size_t{small_block} * direct_steps));
    return on.launch(direct_kernel<T>, {blocks, small_block}, job, sums);
  }
  bin_layout layout{static_cast<unsigned>(divide_up(cells, ranges)), 1};
  while (layout.copies < 256 && layout.range * layout.copies <= 4096) layout.copies *= 2;
  const std::size_t bins = std::size_t{layout.range} * layout.copies;
  const std::size_t resident = on.limits().processors * (2 * bins < capacity ? 2 : 1);
  const unsigned blocks = grid_for(elements / bins, detail::larger(resident, ranges) / ranges);
  on.launch(binned_kernel<T>, {dim3(blocks, static_cast<unsigned>(ranges)), large_block, bins * sizeof(float)}, job,
            sums, layout);
}

}  // namespace

std::size_t scratch_for_cells(const add_shape& shape) {
  return shape.count * shape.width <= large_block ? 0 : shape.slots * shape.width * sizeof(float);
}

void add_cells(context& on, const add_job& job) {
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    const add_arguments<T> typed(on, job);
    const std::size_t bytes = scratch_for_cells(job.shape);
    if (bytes == 0) return on.launch(one_block_kernel<T>, {1, large_block}, typed);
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
