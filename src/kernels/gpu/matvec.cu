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

constexpr unsigned quad = 4;
constexpr unsigned chunk_columns = q4_group_size / quad;
constexpr unsigned chunk_bytes = chunk_columns / 2;
constexpr unsigned group_bytes = q4_group_size / 2;

// The rows of one block. Within them, 32 bits can count the groups.
template <class T>
struct tile {
  const std::uint8_t* weights;
  const T* scales;
  const std::uint8_t* zero_points;
  unsigned chunks;
  // The groups from one row to the next.
  unsigned stride;

  __device__ __forceinline__ tile(const q4_matrix<T>& matrix, std::size_t first_row, bool repeats_row)
      : chunks(static_cast<unsigned>(matrix.columns / chunk_columns)), stride(repeats_row ? 0 : chunks / quad) {
    const std::size_t first_group = first_row * stride;
    weights = matrix.weights + first_group * group_bytes;
    scales = matrix.scales + first_group;
    zero_points = matrix.zero_points + first_group;
  }

  __device__ __forceinline__ const std::uint8_t* address(unsigned row, unsigned chunk) const {
    const unsigned groups_before = row * stride;
    return weights + std::size_t{chunk} * chunk_bytes + std::size_t{groups_before} * group_bytes;
  }

  template <bool IsAligned>
  __device__ __forceinline__ vec<unsigned, 4> load_weights(unsigned row, unsigned chunk) const {
    if constexpr (IsAligned) return load<4, cache::streaming>(reinterpret_cast<const unsigned*>(address(row, chunk)));
    vec<unsigned, 4> words;
    memcpy(static_cast<void*>(&words), address(row, chunk), chunk_bytes);
    return words;
  }

  // The scale above the zero point.
  __device__ __forceinline__ unsigned load_parameters(unsigned row, unsigned chunk) const {
    const unsigned group = row * stride + chunk / quad;
    return unsigned{scales[group].bits()} << 16 | zero_points[group];
  }
};

// One row's part of a chunk.
template <class T>
struct row_chunk {
  vec<unsigned, 4> weights;
  unsigned parameters;

  __device__ __forceinline__ vec<T, 8> unscaled(int word) const {
    return unpack_uint4<T, nibble_order::interleaved>(weights[word], parameters);
  }
  __device__ __forceinline__ float scale() const { return halfway::convert<float>(vec<T, 2>::from_bits(parameters)).y; }
};

// The lanes of a quad need the same parameters, so each loads those of other rows.
template <bool IsAligned, class T, int Rows>
__device__ __forceinline__ void load_rows(const tile<T>& own, unsigned chunk, row_chunk<T> (&rows)[Rows]) {
  unsigned parameters[divide_up(Rows, quad)];
  HALFWAY_UNROLL
  for (unsigned row = 0; row < Rows; row += quad) {
    parameters[row / quad] = own.load_parameters((row + threadIdx.x % quad) % Rows, chunk);
  }
  HALFWAY_UNROLL
  for (unsigned row = 0; row < Rows; ++row) rows[row].weights = own.template load_weights<IsAligned>(row, chunk);
  HALFWAY_UNROLL
  for (unsigned row = 0; row < Rows; ++row)
    rows[row].parameters = shuffle(parameters[row / quad], static_cast<int>(row % quad), quad);
}

// This thread's share of each row's sum. A warp stays together: its lanes beyond a row's end repeat the last group.
template <int Rows, bool IsAligned, class T>
__device__ __forceinline__ vec<float, Rows> row_shares(const tile<T>& own, const T* x) {
  vec<float, Rows> sums(0.0F);
  for (unsigned at = threadIdx.x; (at & -static_cast<unsigned>(warp_size())) < own.chunks; at += blockDim.x) {
    const unsigned chunk = detail::smaller(at, own.chunks - 1);
    vec<T, 8> factors[4];
    HALFWAY_UNROLL
    for (unsigned word = 0; word < 4; ++word) {
      const T* source = x + std::size_t{chunk} * chunk_columns + std::size_t{word} * 8;
      factors[word] = permute<0, 4, 1, 5, 2, 6, 3, 7>(load_lanes<8>(source, IsAligned).unpack());
    }
    row_chunk<T> rows[Rows];
    load_rows<IsAligned>(own, chunk, rows);
    HALFWAY_UNROLL
    for (int row = 0; row < Rows; row += 2) {
      fast::quad_dot<T> products;
      HALFWAY_UNROLL
      for (int word = 0; word < 4; ++word)
        products.add(rows[row].unscaled(word), rows[row + 1].unscaled(word), factors[word]);
      const float upper = sums[row] + products.share().x * rows[row].scale();
      const float lower = sums[row + 1] + products.share().y * rows[row + 1].scale();
      sums[row] = at < own.chunks ? upper : sums[row];
      sums[row + 1] = at < own.chunks ? lower : sums[row + 1];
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
  const std::size_t first_row = is_single_row ? 0 : detail::smaller(first_new_row, matrix.rows - Rows);
  const tile<T> own(matrix, first_row, is_single_row);
  if (threadIdx.x < own.chunks) {
    HALFWAY_UNROLL
    for (unsigned row = 0; row < Rows; ++row) prefetch(own.address(row, threadIdx.x));
  }
  wait_for_earlier_work();
  const vec<float, Rows> sums = block_sum(row_shares<Rows, IsAligned>(own, x));
  float sum = 0;
  HALFWAY_UNROLL
  for (int row = 0; row < Rows; ++row) sum = static_cast<int>(threadIdx.x) == row ? sums[row] : sum;
  const std::size_t row = first_row + threadIdx.x;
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
