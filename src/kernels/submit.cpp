// Validates each job, once for all back ends, and hands it on.
#include <algorithm>
#include <initializer_list>
#include <limits>
#include <string>

#include "elements.h"
#include "engine.h"

namespace halfway::kernels {
namespace impl {
namespace {

// Beyond any memory, and so far below the limit of size_t that no size of scratch memory can overflow.
constexpr std::size_t most_elements = std::numeric_limits<std::size_t>::max() >> (sizeof(std::size_t) > 4 ? 16 : 6);

struct array {
  const char* name;
  const void* data;
  std::size_t count;
  std::size_t element_size;

  std::size_t bytes() const { return count * element_size; }
};

class validator {
 public:
  validator(const char* kernel, const queue& on) : kernel_(kernel), engine_(on.engine()) {}

  [[noreturn]] void reject(const char* argument, const std::string& problem) const {
    throw error(fault::invalid_argument, std::string(kernel_) + ": `" + argument + "` " + problem);
  }

  std::size_t elements(const char* name, std::size_t rows, std::size_t width = 1) const {
    if (width != 0 && rows > most_elements / width) reject(name, "has more elements than any memory holds");
    return rows * width;
  }

  void check_shape(const add_shape& shape) const {
    elements("out", shape.slots, shape.width);
    elements("values", shape.count, shape.width);
  }

  void check_columns(std::size_t columns) const {
    if (columns % q4_group_size != 0 || columns > q4_most_columns) {
      reject("columns", "is " + std::to_string(columns) + ", and must be a multiple of 128, up to 2^30");
    }
  }

  void check_arrays(const array& output, std::initializer_list<array> inputs, bool may_replace_input = false) const {
    check(output);
    for (const array& input : inputs) {
      check(input);
      const bool is_replaced = input.data == output.data && input.element_size == output.element_size;
      if (overlap(output.data, output.bytes(), input.data, input.bytes()) && !(may_replace_input && is_replaced)) {
        reject(output.name, std::string("overlaps `") + input.name + "`");
      }
    }
  }

 private:
  void check(const array& argument) const {
    if (elements(argument.name, argument.count) == 0) return;
    if (argument.data == nullptr) reject(argument.name, "is null");
    if (misalignment(argument.data, argument.element_size) != 0) reject(argument.name, "is not aligned to its element");
    if (engine_.overlaps_scratch(argument.data, argument.bytes())) reject(argument.name, "overlaps the scratch memory");
  }

  const char* kernel_;
  const engine& engine_;
};

const char* name_of(map_kind kind) {
  constexpr const char* names[] = {"convert", "convert_stochastic", "sigmoid",  "silu",
                                   "gelu",    "gelu_tanh",          "softplus", "silu_mul"};
  return names[static_cast<int>(kind)];
}

}  // namespace

void submit(queue& on, const map_job& job) {
  const bool has_two = job.kind == map_kind::silu_mul;
  validator(name_of(job.kind), on)
      .check_arrays({"out", job.out, job.count, size_of(job.to)},
                    {{has_two ? "gate" : "in", job.in, job.count, size_of(job.from)},
                     {"up", job.second, has_two ? job.count : 0, size_of(job.from)}},
                    true);
  if (job.count != 0) on.engine().run(job);
}

void submit(queue& on, const reduce_job& job) {
  validator(job.is_dot ? "dot" : "sum", on)
      .check_arrays({"out", job.out, 1, size_of(job.to)},
                    {{job.is_dot ? "a" : "in", job.a, job.count, size_of(job.from)},
                     {"b", job.b, job.is_dot ? job.count : 0, size_of(job.from)}});
  on.engine().run(job);
}

void submit(queue& on, const add_job& job) {
  const auto [slots, width, count] = job.shape;
  const validator call(width == 1 ? "scatter_add" : "index_add", on);
  call.check_shape(job.shape);
  call.check_arrays({"out", job.out, slots * width, size_of(job.type)},
                    {{"indices", job.indices.data, count, job.indices.is_64_bit ? 8U : 4U},
                     {"values", job.values, count * width, size_of(job.type)}});
  if (count == 0 || width == 0) return;
  if (slots == 0) throw_bad_index(0);
  on.engine().run(job);
}

void submit(queue& on, const matvec_job& job) {
  const validator call("matvec", on);
  call.check_columns(job.columns);
  const std::size_t weights = call.elements("weights", job.rows, job.columns);
  call.check_arrays({"y", job.y, job.rows, size_of(job.type)},
                    {{"weights", job.weights, weights / 2, 1},
                     {"scales", job.scales, weights / q4_group_size, size_of(job.type)},
                     {"zero_points", job.zero_points, weights / q4_group_size, 1},
                     {"x", job.x, job.columns, size_of(job.type)}});
  if (job.rows != 0) on.engine().run(job);
}

}  // namespace impl

std::size_t scratch_for_sum_or_dot(const queue& on, std::size_t count) { return on.engine().scratch_for_reduce(count); }

std::size_t scratch_for_index_add(const queue& on, std::size_t slots, std::size_t width, std::size_t count) {
  impl::validator("scratch_for_index_add", on).check_shape({slots, width, count});
  return std::min({slots, width, count}) == 0 ? 0 : on.engine().scratch_for_add({slots, width, count});
}

std::size_t scratch_for_matvec(const queue& on, std::size_t columns) {
  impl::validator("scratch_for_matvec", on).check_columns(columns);
  return on.engine().scratch_for_matvec(columns);
}

}  // namespace halfway::kernels
