// The 4-bit matrix-vector product.
#include "float_environment.h"
#include "host.h"

namespace halfway::kernels::impl {

void host::run(const matvec_job& job) {
  const default_float_environment environment;
  const format_loops& format = loops(job.type);
  const std::size_t groups = job.columns / q4_group_size;
  const scratch memory = borrow(scratch_for_matvec(job.columns));
  auto* x = static_cast<float*>(memory.get());
  for (std::size_t first = 0; first < job.columns; first += q4_group_size) {
    float group[q4_group_size];
    format.widen(element_at(job.x, job.type, first), group, q4_group_size);
    for (std::size_t i = 0; i < q4_group_size / 2; ++i) {
      x[first + i] = group[2 * i];
      x[first + q4_group_size / 2 + i] = group[2 * i + 1];
    }
  }
  in_parts(job.rows, job.columns, 1, [&](part range) {
    for (std::size_t row = range.first; row < range.last; ++row) {
      float product = 0;
      for_each_block(0, groups, [&](std::size_t first, std::size_t count) {
        const std::size_t group = row * groups + first;
        alignas(64) float scales[block_floats];
        format.widen(element_at(job.scales, job.type, group), scales, count);
        const std::size_t offset = group * (q4_group_size / 2);
        product += loops().q4_product(
            {job.weights + offset, scales, job.zero_points + group, count, job.rows * job.columns / 2 - offset},
            x + first * q4_group_size);
      });
      format.narrow(&product, element_at(job.y, job.type, row), 1);
    }
  });
}

}  // namespace halfway::kernels::impl
