// The lanewise kernels. A conversion goes through float; an activation is a table of its 65,536 results.
#include <cstdint>

#include "host.h"
#include "kernels/activations.h"

namespace halfway::kernels::impl {
namespace {

template <class T, class Activation>
const T* table_of(Activation function) {
  static T results[1 << 16];
  static const bool is_filled = [&] {
    for (std::uint32_t bits = 0; bits < 1U << 16; ++bits) results[bits] = function(detail::make<T>(bits));
    return true;
  }();
  static_cast<void>(is_filled);
  return results;
}

template <class T>
void look_up(const T* table, const T* in, T* out, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) out[i] = table[in[i].bits()];
}

template <class T>
void activate_range(const host& on, const map_job& job, std::size_t first, std::size_t last) {
  const T* table = nullptr;
  visit_activation(job.kind, [&](auto function) { table = table_of<T>(function); });
  const auto* in = static_cast<const T*>(job.in);
  auto* out = static_cast<T*>(job.out);
  if (job.kind != map_kind::silu_mul) return look_up(table, in + first, out + first, last - first);
  const format_loops& format = on.loops(job.to);
  for_each_block(first, last, [&](std::size_t at, std::size_t size) {
    T activated[block_floats];
    alignas(64) float product[block_floats];
    alignas(64) float up[block_floats];
    look_up(table, in + at, activated, size);
    format.widen(activated, product, size);
    format.widen(static_cast<const T*>(job.second) + at, up, size);
    on.loops().multiply(product, up, size);
    format.narrow(product, out + at, size);
  });
}

void convert_range(const host& on, const map_job& job, std::size_t first, std::size_t last) {
  const void* in = element_at(job.in, job.from, first);
  void* out = element_at(job.out, job.to, first);
  if (job.kind == map_kind::convert_stochastic) {
    on.loops(job.to).narrow_stochastic(static_cast<const float*>(in), out, last - first, noise(job.seed), first);
  } else if (job.from == element::float32) {
    on.loops(job.to).narrow(static_cast<const float*>(in), out, last - first);
  } else if (job.to == element::float32) {
    on.loops(job.from).widen(in, static_cast<float*>(out), last - first);
  } else {
    for_each_block(0, last - first, [&](std::size_t at, std::size_t size) {
      alignas(64) float wide[block_floats];
      on.loops(job.from).widen(element_at(in, job.from, at), wide, size);
      on.loops(job.to).narrow(wide, element_at(out, job.to, at), size);
    });
  }
}

}  // namespace

void host::run(const map_job& job) {
  const bool converts = job.kind == map_kind::convert || job.kind == map_kind::convert_stochastic;
  in_parts(job.count, 1, block_floats, [&](part range) {
    if (converts) {
      convert_range(*this, job, range.first, range.last);
    } else {
      visit_float16(job.to, [&](auto type) { activate_range<decltype(type)>(*this, job, range.first, range.last); });
    }
  });
}

}  // namespace halfway::kernels::impl
