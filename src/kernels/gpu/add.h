// What the two methods of index_add share. Narrow rows are added element by element with float atomics (add_cells.cu);
// wide or sparse ones are grouped by slot and summed in registers (add_rows.cu).
#pragma once

#include "context.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {

template <class T>
struct add_arguments {
  T* out;
  const T* values;
  index_list indices;
  std::size_t slots;
  std::size_t width;
  std::size_t count;
  std::uint64_t* bad_index_report;

  add_arguments(context& on, const add_job& job)
      : out(static_cast<T*>(job.out)),
        values(static_cast<const T*>(job.values)),
        indices(job.indices),
        slots(job.shape.slots),
        width(job.shape.width),
        count(job.shape.count),
        bad_index_report(on.bad_index_report()) {}

  // Whether the index at `position` is in range. If not, it is reported.
  __device__ __forceinline__ bool accepts(std::uint64_t slot, std::size_t position) const {
    if (slot >= slots) *bad_index_report = position + 1;
    return slot < slots;
  }
};

// The hardware's add may flush a subnormal operand or result. Neither can matter to a sum with a large enough value;
// the others take a loop.
__device__ __forceinline__ void add_atomically(float* sum, float value) {
  if (!(fabsf(value) < 0x1p-100F)) {
    atomicAdd(sum, value);
  } else if (value != 0) {
    auto* bits = reinterpret_cast<unsigned*>(sum);
    unsigned guess = 0;
    unsigned seen = 0;
    do {
      guess = seen;
      seen = atomicCAS(bits, guess, __float_as_uint(__uint_as_float(guess) + value));
    } while (seen != guess);
  }
}

std::size_t scratch_for_cells(const add_shape& shape);
void add_cells(context& on, const add_job& job);

// Up to here, every block can afford to read all of the indices, which saves three launches.
constexpr unsigned most_searched_rows = 1024;
// Rows are counted in 32 bits.
constexpr std::size_t most_grouped_rows = (std::size_t{1} << 31) - 1;

std::size_t scratch_for_rows(const add_shape& shape);
void add_rows(context& on, const add_job& job);

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
