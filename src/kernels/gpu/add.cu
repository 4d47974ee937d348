// Chooses index_add's method.
#include "add.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

bool groups_rows(const add_shape& shape) {
  if (shape.count > most_grouped_rows) return false;
  const bool is_wide = shape.width >= 32;
  if (shape.count <= most_searched_rows) return is_wide || scratch_for_cells(shape) != 0;
  // Grouping has the higher fixed cost, but does not clear and read a float for every element of the output.
  constexpr std::size_t many = std::size_t{1} << 21;
  if (shape.slots * shape.width > many && (is_wide || shape.slots / 32 > shape.count)) return true;
  return is_wide && shape.count * shape.width > many;
}

}  // namespace

std::size_t context::scratch_for_add(const add_shape& shape) const {
  return groups_rows(shape) ? scratch_for_rows(shape) : scratch_for_cells(shape);
}

void context::run(const add_job& job) { (groups_rows(job.shape) ? add_rows : add_cells)(*this, job); }

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
