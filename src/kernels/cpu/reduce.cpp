// sum and dot: floats within a block, doubles across blocks.
#include <numeric>

#include "float_environment.h"
#include "host.h"

namespace halfway::kernels::impl {

void host::run(const reduce_job& job) {
  double partial_sums[most_parts] = {};
  in_parts(job.count, 1, block_floats, [&](part range) {
    double total = 0;
    for_each_block(range.first, range.last, [&](std::size_t at, std::size_t size) {
      alignas(64) float terms[block_floats];
      loops(job.from).widen(element_at(job.a, job.from, at), terms, size);
      if (job.is_dot) {
        alignas(64) float factors[block_floats];
        loops(job.from).widen(element_at(job.b, job.from, at), factors, size);
        loops().multiply(terms, factors, size);
      }
      total += static_cast<double>(loops().sum(terms, size));
    });
    partial_sums[range.number] = total;
  });
  const default_float_environment environment;
  const double total = std::accumulate(std::begin(partial_sums), std::end(partial_sums), 0.0);
  if (job.to == element::float32) {
    *static_cast<float*>(job.out) = static_cast<float>(total);
  } else {
    visit_float16(job.to, [&](auto type) { *static_cast<decltype(type)*>(job.out) = decltype(type)(total); });
  }
}

}  // namespace halfway::kernels::impl
