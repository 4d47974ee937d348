// The CPU back end: its choice of loops, its threads and its scratch memory.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "kernels/elements.h"
#include "kernels/engine.h"
#include "loops.h"

namespace halfway::kernels::impl {

class host final : public engine {
 public:
  explicit host(unsigned threads);

  backend runs_on() const override { return backend::cpu; }
  void synchronize() override {}

  void run(const map_job& job) override;
  void run(const reduce_job& job) override;
  void run(const add_job& job) override;
  void run(const matvec_job& job) override;

  std::size_t scratch_for_reduce(std::size_t) const override { return 0; }
  std::size_t scratch_for_add(const add_shape& shape) const override;
  std::size_t scratch_for_matvec(std::size_t columns) const override { return columns * sizeof(float); }

  const cpu_loops& loops() const { return loops_; }
  const format_loops& loops(element type) const { return loops_.formats[static_cast<int>(type)]; }

  // Items from `first` up to `last`.
  struct part {
    std::size_t number;
    std::size_t first;
    std::size_t last;
  };
  static constexpr std::size_t most_parts = 256;

  // Cuts `items`, which cost about `item_elements` each, into parts that start at multiples of `unit`, and calls `work`
  // on each, in threads if there are several. The cuts do not depend on the number of threads. `work` must not throw,
  // and runs in the default floating-point environment: nothing is flushed to zero.
  void in_parts(std::size_t items, std::size_t item_elements, std::size_t unit,
                const std::function<void(part)>& work) const;

  using scratch = std::unique_ptr<void, void (*)(void*)>;
  scratch borrow(std::size_t bytes) const;

 private:
  // Enough work to pay for starting a thread.
  static constexpr std::size_t part_elements = std::size_t{1} << 20;

  const cpu_loops& loops_;
  unsigned threads_;
};

inline const void* element_at(const void* array, element type, std::size_t position) {
  return static_cast<const char*>(array) + position * size_of(type);
}

inline void* element_at(void* array, element type, std::size_t position) {
  return static_cast<char*>(array) + position * size_of(type);
}

// Calls `work(first, size)` on each block of a range.
template <class Work>
void for_each_block(std::size_t first, std::size_t last, Work work) {
  for (; first < last; first += block_floats) work(first, detail::smaller(last - first, block_floats));
}

}  // namespace halfway::kernels::impl
