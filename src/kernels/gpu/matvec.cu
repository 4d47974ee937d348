// The 4-bit matrix-vector product. A block takes a few rows, so that each load of x serves them all. A thread takes 16
// bytes of each row at a time, which gives each quad of lanes one group.
#include <halfway/quad_dot.h>
#include <halfway/reduce.h>
#include <halfway/unpack.h>
#include <halfway/vec.h>

#include "context.h"
#include "lanes.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

constexpr unsigned chunk_columns = 32;
constexpr unsigned chunks_per_group = q4_group_size / chunk_columns;

// One row's part of a chunk.
template <class T>
struct row_chunk {
  vec<unsigned, 4> weights;
  T scale;
  std::uint8_t zero_point;
};

template <bool IsAligned, class T>
__device__ __forceinline__ row_chunk<T> load_chunk(const q4_matrix<T>& matrix, unsigned chunk) {
  const std::uint8_t* bytes = matrix.weights + std::size_t{chunk} * (chunk_columns / 2);
  row_chunk<T> loaded;
  if constexpr (IsAligned) {
    loaded.weights = load<4, cache::read_once>(reinterpret_cast<const unsigned*>(bytes));
  } else {
    __builtin_memcpy(static_cast<void*>(&loaded.weights), bytes, sizeof(loaded.weights));
  }
  loaded.scale = matrix.scales[chunk / chunks_per_group];
  loaded.zero_point = matrix.zero_points[chunk / chunks_per_group];
  return loaded;
}

// The few rows of one block. Their chunks can be counted in 32 bits.
template <class T>
__device__ __forceinline__ q4_matrix<T> rows_from(q4_matrix<T> matrix, std::size_t first, std::size_t most) {
  const std::size_t groups = first * (matrix.columns / q4_group_size);
  return {matrix.weights + groups * (q4_group_size / 2), matrix.scales + groups, matrix.zero_points + groups,
          detail::smaller(matrix.rows - first, most), matrix.columns};
}

template <class T>
__device__ __forceinline__ vec<float, 2> unscaled_products(const row_chunk<T>& upper, const row_chunk<T>& lower,
                                                           const vec<T, 8> (&x)[4]) {
  fast::quad_dot<T> sums;
  HALFWAY_UNROLL
  for (int word = 0; word < 4; ++word) {
    sums.add(unpack_uint4<T, nibble_order::interleaved>(upper.weights[word], upper.zero_point),
             unpack_uint4<T, nibble_order::interleaved>(lower.weights[word], lower.zero_point),
             permute<0, 4, 1, 5, 2, 6, 3, 7>(x[word]));
  }
  return sums.share();
}

// This thread's share of each row's sum. Lanes and rows beyond the end repeat the last, because quad_dot needs 32
// lanes.
template <int Rows, bool IsAligned, int Threads, class T>
__device__ __forceinline__ vec<float, Rows> row_shares(const q4_matrix<T>& matrix, const T* x) {
  const auto chunks = static_cast<unsigned>(matrix.columns / chunk_columns);
  const auto last_row = static_cast<unsigned>(matrix.rows - 1);
  vec<float, Rows> sums(0.0F);
  for (unsigned at = threadIdx.x; (at & ~31U) < chunks; at += Threads) {
    const unsigned chunk = detail::smaller(at, chunks - 1);
    row_chunk<T> rows[Rows];
    HALFWAY_UNROLL
    for (unsigned row = 0; row < Rows; ++row) {
      rows[row] = load_chunk<IsAligned>(matrix, detail::smaller(row, last_row) * chunks + chunk);
    }
    vec<T, 8> factors[4];
    HALFWAY_UNROLL
    for (int word = 0; word < 4; ++word) {
      factors[word] = load_lanes<8>(x + std::size_t{chunk} * chunk_columns + 8 * word, IsAligned);
    }
    HALFWAY_UNROLL
    for (int row = 0; row < Rows; row += 2) {
      const vec<float, 2> products = unscaled_products(rows[row], rows[row + 1], factors);
      const float upper = sums[row] + products.x * rows[row].scale;
      const float lower = sums[row + 1] + products.y * rows[row + 1].scale;
      sums[row] = at < chunks ? upper : sums[row];
      sums[row + 1] = at < chunks ? lower : sums[row + 1];
    }
  }
  return sums;
}

template <class T, int Rows, bool IsAligned, int Threads, int Blocks>
__global__ __launch_bounds__(Threads, Blocks) void matvec_kernel(q4_matrix<T> matrix, const T* x, T* y) {
  for (std::size_t first = std::size_t{blockIdx.x} * Rows; first < matrix.rows; first += gridDim.x * Rows) {
    const q4_matrix<T> tile = rows_from(matrix, first, Rows);
    const vec<float, Rows> sums = block_sum(row_shares<Rows, IsAligned, Threads>(tile, x));
    float own = 0;
    HALFWAY_UNROLL
    for (int row = 0; row < Rows; ++row) own = static_cast<int>(threadIdx.x) == row ? sums[row] : own;
    if (threadIdx.x < tile.rows) y[first + threadIdx.x] = T(own);
  }
}

}  // namespace

void context::run(const matvec_job& job) {
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    const q4_matrix<T> matrix{job.weights, static_cast<const T*>(job.scales), job.zero_points, job.rows, job.columns};
    const auto* x = static_cast<const T*>(job.x);
    const bool is_aligned = misalignment(job.weights, 16) == 0 && is_aligned_for<8>(x);
    launch(is_aligned ? matvec_kernel<T, 4, true, 128, 1> : matvec_kernel<T, 4, false, 128, 1>,
           {grid_for(divide_up(job.rows, 4)), 128}, matrix, x, static_cast<T*>(job.y));
  });
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
