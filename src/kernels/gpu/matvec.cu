// The 4-bit matrix-vector product. A block takes a few rows, so that each load of x serves them all. A thread takes 16
// bytes of each row at a time, which gives each quad of lanes one group.
#include <halfway/prefetch.h>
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
constexpr unsigned chunk_bytes = chunk_columns / 2;
constexpr unsigned group_bytes = q4_group_size / 2;
constexpr unsigned chunks_per_group = q4_group_size / chunk_columns;

// One row's part of a chunk.
template <class T>
struct row_chunk {
  vec<unsigned, 4> weights;
  T scale;
  unsigned zero_point;
};

// Where a chunk of the tile's first row lies. The other rows follow at a stride that 32 bits can hold.
template <class T>
struct chunk_address {
  const std::uint8_t* weights;
  const T* scale;
  const std::uint8_t* zero_point;

  __device__ __forceinline__ chunk_address(const q4_matrix<T>& matrix, std::size_t first_group, unsigned chunk)
      : weights(matrix.weights + first_group * group_bytes + std::size_t{chunk} * chunk_bytes),
        scale(matrix.scales + first_group + chunk / chunks_per_group),
        zero_point(matrix.zero_points + first_group + chunk / chunks_per_group) {}

  __device__ __forceinline__ const std::uint8_t* weights_after(unsigned groups) const {
    return weights + std::size_t{groups} * group_bytes;
  }

  template <bool IsAligned>
  __device__ __forceinline__ row_chunk<T> load_after(unsigned groups) const {
    const std::uint8_t* bytes = weights_after(groups);
    row_chunk<T> loaded;
    if constexpr (IsAligned) {
      loaded.weights = load<4, cache::streaming>(reinterpret_cast<const unsigned*>(bytes));
    } else {
      __builtin_memcpy(static_cast<void*>(&loaded.weights), bytes, chunk_bytes);
    }
    loaded.scale = scale[groups];
    loaded.zero_point = zero_point[groups];
    return loaded;
  }
};

template <class T>
__device__ __forceinline__ vec<float, 2> unscaled_products(const row_chunk<T>& upper, const row_chunk<T>& lower,
                                                           const vec<T, 8> (&x)[4]) {
  fast::quad_dot<T> sums;
  HALFWAY_UNROLL
  for (int word = 0; word < 4; ++word) {
    sums.add(unpack_uint4<T, nibble_order::interleaved>(upper.weights[word], upper.zero_point),
             unpack_uint4<T, nibble_order::interleaved>(lower.weights[word], lower.zero_point), x[word]);
  }
  return sums.share();
}

// The rows of one block.
template <class T>
struct tile {
  q4_matrix<T> matrix;
  std::size_t first_row;

  __device__ __forceinline__ unsigned chunks() const { return static_cast<unsigned>(matrix.columns / chunk_columns); }
  __device__ __forceinline__ unsigned groups() const { return chunks() / chunks_per_group; }
  __device__ __forceinline__ chunk_address<T> at(unsigned chunk) const { return {matrix, first_row * groups(), chunk}; }
};

// This thread's share of each row's sum. Lanes beyond the row's end repeat its last chunk: quad_dot needs all 32.
template <int Rows, bool IsAligned, class T>
__device__ __forceinline__ vec<float, Rows> row_shares(const tile<T>& own, unsigned stride, const T* x) {
  vec<float, Rows> sums(0.0F);
  for (unsigned at = threadIdx.x; (at & ~31U) < own.chunks(); at += blockDim.x) {
    const unsigned chunk = detail::smaller(at, own.chunks() - 1);
    vec<T, 8> factors[4];
    HALFWAY_UNROLL
    for (unsigned word = 0; word < 4; ++word) {
      const T* source = x + std::size_t{chunk} * chunk_columns + std::size_t{word} * 8;
      factors[word] = permute<0, 4, 1, 5, 2, 6, 3, 7>(load_lanes<8>(source, IsAligned).unpack());
    }
    row_chunk<T> rows[Rows];
    HALFWAY_UNROLL
    for (unsigned row = 0; row < Rows; ++row) rows[row] = own.at(chunk).template load_after<IsAligned>(row * stride);
    HALFWAY_UNROLL
    for (int row = 0; row < Rows; row += 2) {
      const vec<float, 2> products = unscaled_products(rows[row], rows[row + 1], factors);
      const float upper = sums[row] + products.x * rows[row].scale;
      const float lower = sums[row + 1] + products.y * rows[row + 1].scale;
      sums[row] = at < own.chunks() ? upper : sums[row];
      sums[row + 1] = at < own.chunks() ? lower : sums[row + 1];
    }
  }
  return sums;
}

constexpr unsigned most_threads = 128;
constexpr unsigned warps_per_processor = 16;
constexpr int aligned_rows = 8;
constexpr int unaligned_rows = 2;

// The last tile overlaps the one before it, so that no row lies outside the matrix. A single row is read twice.
template <class T, bool IsAligned, int Rows = IsAligned ? aligned_rows : unaligned_rows>
__global__ __launch_bounds__(most_threads, warps_per_processor * 32 /
                                               most_threads) void matvec_kernel(q4_matrix<T> matrix, const T* x, T* y) {
  const bool is_single_row = !IsAligned && matrix.rows == 1;
  const std::size_t first_new_row = std::size_t{blockIdx.x} * Rows;
  const tile<T> own{matrix, is_single_row ? 0 : detail::smaller(first_new_row, matrix.rows - Rows)};
  const unsigned stride = is_single_row ? 0 : own.groups();
  if (threadIdx.x < own.chunks()) {
    HALFWAY_UNROLL
    for (unsigned row = 0; row < Rows; ++row) prefetch(own.at(threadIdx.x).weights_after(row * stride));
  }
  wait_for_earlier_work();
  const vec<float, Rows> sums = block_sum(row_shares<Rows, IsAligned>(own, stride, x));
  float sum = 0;
  HALFWAY_UNROLL
  for (int row = 0; row < Rows; ++row) sum = static_cast<int>(threadIdx.x) == row ? sums[row] : sum;
  const std::size_t row = own.first_row + threadIdx.x;
  if (threadIdx.x < Rows && row >= first_new_row && row < matrix.rows) y[row] = T(sum);
}

template <class T>
void launch_matvec(context& on, const q4_matrix<T>& matrix, const T* x, T* y) {
  const bool is_aligned =
      misalignment(matrix.weights, chunk_bytes) == 0 && is_aligned_for<8>(x) && matrix.rows >= aligned_rows;
  const auto tiles = static_cast<unsigned>(divide_up(matrix.rows, is_aligned ? aligned_rows : unaligned_rows));
  // Smaller blocks spend less on adding up their shares, if there are enough of them to nearly fill the device.
  const bool has_many_tiles = 2 * std::size_t{tiles} >= on.limits().processors * (warps_per_processor - 1);
  const unsigned threads = has_many_tiles || matrix.columns / chunk_columns <= 64 ? 64 : most_threads;
  on.launch(is_aligned ? matvec_kernel<T, true> : matvec_kernel<T, false>, {tiles, threads}, matrix, x, y);
}

}  // namespace

void context::run(const matvec_job& job) {
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    const std::size_t most_rows = grid_for(job.rows);
    for (std::size_t first = 0; first < job.rows; first += most_rows) {
      const std::size_t group = first * (job.columns / q4_group_size);
      const q4_matrix<T> rows{job.weights + group * group_bytes, static_cast<const T*>(job.scales) + group,
                              job.zero_points + group, detail::smaller(job.rows - first, most_rows), job.columns};
      launch_matvec(*this, rows, static_cast<const T*>(job.x), static_cast<T*>(job.y) + first);
    }
  });
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
