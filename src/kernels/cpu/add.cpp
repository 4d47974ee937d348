// index_add, in double and in the order of the rows.
#include <algorithm>
#include <tuple>

#include "float_environment.h"
#include "host.h"

namespace halfway::kernels::impl {
namespace {

struct source {
  std::size_t slot;
  std::size_t row;

  bool operator<(const source& other) const { return std::tie(slot, row) < std::tie(other.slot, other.row); }
};

// Otherwise every element of the output gets a double.
bool sorts_rows(const add_shape& shape) { return shape.width >= 32 || shape.slots / 16 > shape.count; }

template <class T>
void settle(T* out, const double* sums, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) out[i] = plus_sum(out[i], sums[i]);
}

template <class T>
void add_by_cell(const host& on, const add_job& job, double* sums) {
  const add_shape shape = job.shape;
  const default_float_environment environment;
  std::fill_n(sums, shape.slots * shape.width, 0.0);
  const std::size_t block_rows = block_floats / shape.width;
  for (std::size_t first = 0; first < shape.count; first += block_rows) {
    const std::size_t rows = std::min(shape.count - first, block_rows);
    alignas(64) float values[block_floats];
    on.loops(job.type).widen(static_cast<const T*>(job.values) + first * shape.width, values, rows * shape.width);
    for (std::size_t column = 0; column < shape.width; ++column) {
      for (std::size_t row = 0; row < rows; ++row) {
        sums[index_at(job.indices, first + row) * shape.width + column] += values[row * shape.width + column];
      }
    }
  }
  on.in_parts(shape.slots * shape.width, 1, block_floats, [&](host::part range) {
    settle(static_cast<T*>(job.out) + range.first, sums + range.first, range.last - range.first);
  });
}

// Adds the sources from `first` up to `last`, which have one slot.
template <class T>
void add_to_slot(const host& on, const add_job& job, const source* first, const source* last) {
  const std::size_t width = job.shape.width;
  for_each_block(0, width, [&](std::size_t column, std::size_t size) {
    alignas(64) double sums[block_floats];
    std::fill_n(sums, size, 0.0);
    for (const source* item = first; item != last; ++item) {
      alignas(64) float values[block_floats];
      on.loops(job.type).widen(static_cast<const T*>(job.values) + item->row * width + column, values, size);
      on.loops().accumulate(sums, values, size);
    }
    settle(static_cast<T*>(job.out) + first->slot * width + column, sums, size);
  });
}

template <class T>
void add_by_row(const host& on, const add_job& job, source* sources) {
  const std::size_t count = job.shape.count;
  for (std::size_t row = 0; row < count; ++row)
    sources[row] = {static_cast<std::size_t>(index_at(job.indices, row)), row};
  std::sort(sources, sources + count);
  // A slot belongs to the part that holds its first source.
  on.in_parts(count, job.shape.width, 1, [&](host::part range) {
    for (std::size_t first = range.first; first < range.last;) {
      std::size_t last = first + 1;
      while (last < count && sources[last].slot == sources[first].slot) ++last;
      if (first == 0 || sources[first - 1].slot != sources[first].slot) {
        add_to_slot<T>(on, job, sources + first, sources + last);
      }
      first = last;
    }
  });
}

}  // namespace

std::size_t host::scratch_for_add(const add_shape& shape) const {
  return sorts_rows(shape) ? shape.count * sizeof(source) : shape.slots * shape.width * sizeof(double);
}

void host::run(const add_job& job) {
  const scratch memory = borrow(scratch_for_add(job.shape));
  for (std::size_t row = 0; row < job.shape.count; ++row) {
    if (index_at(job.indices, row) >= job.shape.slots) throw_bad_index(row);
  }
  visit_float16(job.type, [&](auto type) {
    using T = decltype(type);
    if (sorts_rows(job.shape)) return add_by_row<T>(*this, job, static_cast<source*>(memory.get()));
    add_by_cell<T>(*this, job, static_cast<double*>(memory.get()));
  });
}

}  // namespace halfway::kernels::impl
