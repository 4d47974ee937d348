// Chooses index_add's method.
#include "add.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

bool groups_rows(const add_shape& shape) {
  if (shape.count > most_grouped_rows) return false;
  if (shape.width >= 32) return true;
  // Clearing and reading a float for every element of a far larger output would cost more than grouping.
  const bool is_sparse = shape.slots / 32 > shape.count && shape.slots * shape.width > std::size_t{1} << 20;
  return is_sparse && scratch_for_cells(shape) != 0;
}

}  // namespace

std::size_t context::scratch_for_add(const add_shape& shape) const {
  return groups_rows(shape) ? scratch_for_rows(shape) : scratch_for_cells(shape);
}

void context::run(const add_job& job) { (groups_rows(job.shape) ? add_rows : add_cells)(*this, job); }

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
