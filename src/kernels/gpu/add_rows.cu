// index_add for wide rows. The rows that go to one slot are linked into chains of bounded length, and a thread sums
// a few columns of a chain in registers. Only a slot with several chains, a crowded one, needs float atomics.
#include <halfway/memory.h>

#include "add.h"
#include "lanes.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

constexpr unsigned threads = 128;
constexpr unsigned link_threads = 256;
constexpr unsigned chain_length = 64;
constexpr unsigned rows_in_flight = 4;

// Rows are named by one more than their position, so that 0 is none.
using row_name = unsigned;

// N neighbouring columns of a sum of rows.
template <class T, int N>
struct column_sums {
  using lanes = packed_lanes<T, N>;

  float at[N] = {};

  // Adds the rows that `next_row` names, until it gives none.
  template <class NextRow>
  __device__ __forceinline__ void add_rows(const add_arguments<T>& job, std::size_t column, NextRow next_row) {
    for (row_name row = next_row(); row != 0;) {
      lanes loaded[rows_in_flight] = {};
      HALFWAY_UNROLL
      for (lanes& values : loaded) {
        if (row == 0) break;
        values = load_aligned<N, cache::streaming>(job.values + (row - 1) * job.width + column * N);
        row = next_row();
      }
      HALFWAY_UNROLL
      for (const lanes& values : loaded) {
        const floats wide = widened(values);
        HALFWAY_UNROLL
        for (int lane = 0; lane < N; ++lane) at[lane] += wide.at[lane];
      }
    }
  }

  __device__ __forceinline__ static lanes* in_output(const add_arguments<T>& job, std::size_t slot,
                                                     std::size_t column) {
    return reinterpret_cast<lanes*>(job.out + slot * job.width) + column;
  }

  __device__ __forceinline__ lanes added_to(lanes old) const {
    auto results = detail::copy_bits<array_of<T>>(old);
    HALFWAY_UNROLL
    for (int lane = 0; lane < N; ++lane) results.at[lane] = plus_sum(results.at[lane], at[lane]);
    return detail::copy_bits<lanes>(results);
  }

 private:
  template <class Lane>
  struct array_of {
    Lane at[N];
  };
  using floats = array_of<float>;

  __device__ __forceinline__ static floats widened(lanes values) {
    return detail::copy_bits<floats>(halfway::convert<float>(values.unpack()));
  }
};

// Calls `work(item, column)`. A block's x counts columns, N elements each, and its y items.
template <class Work>
__device__ __forceinline__ void for_each_item_and_column(std::size_t items, std::size_t columns, Work work) {
  for (std::size_t item = blockIdx.x * blockDim.y + threadIdx.y; item < items;
       item += std::size_t{gridDim.x} * blockDim.y) {
    for (std::size_t column = blockIdx.y * blockDim.x + threadIdx.x; column < columns;
         column += std::size_t{gridDim.y} * blockDim.x) {
      work(item, column);
    }
  }
}

launch_shape shape_for(std::size_t items, std::size_t columns, std::size_t most_blocks) {
  unsigned across = 1;
  while (across < threads && across < columns) across *= 2;
  const unsigned column_blocks = grid_for(divide_up(columns, across), 1024);
  return {dim3(grid_for(divide_up(items, threads / across), divide_up(most_blocks, column_blocks)), column_blocks),
          dim3(across, threads / across)};
}

// One block for each row. That of a slot's first row finds the others.
template <class T, int N>
__global__ __launch_bounds__(threads) void search_kernel(add_arguments<T> job) {
  wait_for_earlier_work();
  __shared__ row_name matches[most_searched_rows];
  __shared__ unsigned match_count;
  __shared__ unsigned first_match;
  const std::uint64_t slot = index_at(job.indices, blockIdx.x);
  std::uint64_t others[most_searched_rows / threads];
  HALFWAY_UNROLL
  for (unsigned i = 0; i < most_searched_rows / threads; ++i) {
    others[i] = index_at(job.indices, detail::smaller<std::size_t>(i * threads + threadIdx.x, job.count - 1));
  }
  if (!job.accepts(slot, blockIdx.x)) return;
  if (threadIdx.x == 0) {
    match_count = 0;
    first_match = blockIdx.x;
  }
  __syncthreads();
  HALFWAY_UNROLL
  for (unsigned i = 0; i < most_searched_rows / threads; ++i) {
    const unsigned position = i * threads + threadIdx.x;
    if (position >= job.count || others[i] != slot) continue;
    matches[atomicAdd(&match_count, 1U)] = position + 1;
    atomicMin(&first_match, position);
  }
  __syncthreads();
  if (first_match != blockIdx.x) return;
  for (std::size_t column = blockIdx.y * threads + threadIdx.x; column < job.width / N;
       column += std::size_t{gridDim.y} * threads) {
    column_sums<T, N> sums;
    auto* target = sums.in_output(job, slot, column);
    const auto old = load(target);
    unsigned done = 0;
    sums.add_rows(job, column, [&] { return done < match_count ? matches[done++] : 0; });
    store_whole(target, sums.added_to(old));
  }
}

using table_key = unsigned long long;

// The key of a slot's chain number n is 1 + slot + n * slots. The last two members serve in chain 0 alone.
struct chain {
  table_key key;
  row_name head;
  unsigned rows_of_slot;
  unsigned crowd;
};

// The place of a chain in a hash table that starts as zeros and never fills.
__device__ __forceinline__ unsigned find_or_insert(chain* table, unsigned size, table_key key) {
  constexpr table_key golden_ratio = 0x9e3779b97f4a7c15;
  const table_key product = key * golden_ratio;
  auto index = __umulhi(static_cast<unsigned>((product ^ product >> 32) * golden_ratio >> 32), size);
  for (;; index = index + 1 == size ? 0 : index + 1) {
    const table_key found = atomicCAS(&table[index].key, table_key{0}, key);
    if (found == 0 || found == key) return index;
  }
}

struct chain_place {
  unsigned own;
  unsigned first_of_slot;
};

struct tally {
  unsigned chains;
  unsigned crowds;
};

// The scratch memory. The parts before `places` start as zeros.
struct grouping {
  tally* counts;
  chain* table;
  float* crowd_sums;
  chain_place* places;
  row_name* next;
  unsigned* crowd_chains;
  unsigned table_size;
  unsigned most_chains;
  unsigned most_crowds;
  std::size_t zeroed_bytes = 0;
  std::size_t bytes = 0;

  grouping(const add_shape& shape, void* memory)
      : most_chains(static_cast<unsigned>(detail::smaller(shape.count, shape.slots + shape.count / chain_length))),
        most_crowds(static_cast<unsigned>(detail::smaller(shape.slots, shape.count / (chain_length + 1)))) {
    table_size = 2 * most_chains;
    take(memory, counts, 1);
    take(memory, table, table_size);
    take(memory, crowd_sums, most_crowds * shape.width);
    zeroed_bytes = bytes;
    take(memory, places, most_chains);
    take(memory, next, shape.count);
    take(memory, crowd_chains, most_crowds);
  }

 private:
  template <class Part>
  void take(void* memory, Part*& part, std::size_t count) {
    part = memory == nullptr ? nullptr : reinterpret_cast<Part*>(static_cast<char*>(memory) + bytes);
    bytes += divide_up(count * sizeof(Part), 128) * 128;
  }
};

template <class T>
__global__ __launch_bounds__(link_threads) void link_kernel(add_arguments<T> job, grouping groups) {
  wait_for_earlier_work();
  __shared__ unsigned new_chains;
  __shared__ unsigned first_place;
  if (threadIdx.x == 0) new_chains = 0;
  __syncthreads();
  const unsigned position = blockIdx.x * link_threads + threadIdx.x;
  const std::uint64_t slot = position < job.count ? index_at(job.indices, position) : 0;
  chain_place place{};
  unsigned number_in_block = 0;
  bool starts_chain = false;
  if (position < job.count && job.accepts(slot, position)) {
    place.own = place.first_of_slot = find_or_insert(groups.table, groups.table_size, 1 + slot);
    const unsigned rank = atomicAdd(&groups.table[place.own].rows_of_slot, 1U);
    if (rank >= chain_length) {
      place.own = find_or_insert(groups.table, groups.table_size, 1 + slot + rank / chain_length * job.slots);
    }
    groups.next[position] = atomicExch(&groups.table[place.own].head, position + 1);
    if (rank == chain_length) {
      const unsigned crowd = atomicAdd(&groups.counts->crowds, 1U);
      groups.table[place.first_of_slot].crowd = crowd;
      groups.crowd_chains[crowd] = place.first_of_slot;
    }
    starts_chain = rank % chain_length == 0;
    if (starts_chain) number_in_block = atomicAdd(&new_chains, 1U);
  }
  __syncthreads();
  if (threadIdx.x == 0) first_place = atomicAdd(&groups.counts->chains, new_chains);
  __syncthreads();
  if (starts_chain) groups.places[first_place + number_in_block] = place;
}

// Lane by lane, so that neighbouring threads add to neighbouring floats.
template <int N>
__device__ __forceinline__ float* crowd_sum(const grouping& groups, std::size_t crowd, std::size_t columns,
                                            std::size_t column, unsigned lane) {
  return groups.crowd_sums + (crowd * N + lane) * columns + column;
}

template <class T, int N>
__global__ __launch_bounds__(threads) void chain_kernel(add_arguments<T> job, grouping groups) {
  wait_for_earlier_work();
  const std::size_t columns = job.width / N;
  for_each_item_and_column(groups.counts->chains, columns, [&](std::size_t item, std::size_t column) {
    const chain_place place = groups.places[item];
    const chain first = groups.table[place.first_of_slot];
    const bool is_crowded = first.rows_of_slot > chain_length;
    column_sums<T, N> sums;
    auto* target = sums.in_output(job, first.key - 1, column);
    typename column_sums<T, N>::lanes old{};
    if (!is_crowded) old = load(target);
    row_name row = groups.table[place.own].head;
    sums.add_rows(job, column, [&] {
      const row_name current = row;
      if (current != 0) row = groups.next[current - 1];
      return current;
    });
    if (!is_crowded) return store_whole(target, sums.added_to(old));
    HALFWAY_UNROLL
    for (unsigned lane = 0; lane < N; ++lane) {
      add_atomically(crowd_sum<N>(groups, first.crowd, columns, column, lane), sums.at[lane]);
    }
  });
}

template <class T, int N>
__global__ __launch_bounds__(threads) void crowd_kernel(add_arguments<T> job, grouping groups) {
  wait_for_earlier_work();
  const std::size_t columns = job.width / N;
  for_each_item_and_column(groups.counts->crowds, columns, [&](std::size_t crowd, std::size_t column) {
    column_sums<T, N> sums;
    HALFWAY_UNROLL
    for (unsigned lane = 0; lane < N; ++lane) sums.at[lane] = *crowd_sum<N>(groups, crowd, columns, column, lane);
    auto* target = sums.in_output(job, groups.table[groups.crowd_chains[crowd]].key - 1, column);
    store_whole(target, sums.added_to(load(target)));
  });
}

template <class T, int N>
void launch_rows(context& on, const add_job& job) {
  const add_arguments<T> typed(on, job);
  const std::size_t columns = typed.width / N;
  if (typed.count <= most_searched_rows) {
    const dim3 grid(grid_for(typed.count), grid_for(divide_up(columns, threads), 1024));
    return on.launch(search_kernel<T, N>, {grid, threads}, typed);
  }
  on.with_scratch(scratch_for_rows(job.shape), [&](void* scratch) {
    const grouping groups(job.shape, scratch);
    const std::size_t processors = on.limits().processors;
    on.clear(scratch, groups.zeroed_bytes);
    on.launch(link_kernel<T>, {static_cast<unsigned>(divide_up(typed.count, link_threads)), link_threads}, typed,
              groups);
    on.launch(chain_kernel<T, N>, shape_for(groups.most_chains, columns, processors * 64), typed, groups);
    on.launch(crowd_kernel<T, N>, shape_for(groups.most_crowds, columns, processors * 8), typed, groups);
  });
}

}  // namespace

std::size_t scratch_for_rows(const add_shape& shape) {
  return shape.count <= most_searched_rows ? 0 : grouping(shape, nullptr).bytes;
}

void add_rows(context& on, const add_job& job) {
  const bool is_aligned =
      job.shape.width % 8 == 0 && misalignment(job.out, 16) == 0 && misalignment(job.values, 16) == 0;
  visit_float16(job.type, [&](auto type) {
    (is_aligned ? launch_rows<decltype(type), 8> : launch_rows<decltype(type), 1>)(on, job);
  });
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
