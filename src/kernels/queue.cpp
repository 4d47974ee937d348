#include <string>
#include <utility>

#include "elements.h"
#include "engine.h"

namespace halfway::kernels {
namespace impl {
namespace {

[[maybe_unused]] error not_built(const std::string& name) {
  return {fault::unavailable, "this build has no " + name + " back end; configure it with -DHALFWAY_" + name + "=ON"};
}

}  // namespace

#ifndef HALFWAY_KERNELS_CUDA
std::unique_ptr<engine> make_engine(CUstream_st*) { throw not_built("CUDA"); }
#endif

#ifndef HALFWAY_KERNELS_HIP
std::unique_ptr<engine> make_engine(ihipStream_t*) { throw not_built("HIP"); }
#endif

void* engine::callers_scratch(std::size_t bytes) const {
  if (callers_memory_ != nullptr && callers_bytes_ < bytes) {
    throw error(fault::out_of_memory, "the call needs " + std::to_string(bytes) +
                                          " bytes of scratch memory, and the queue was given " +
                                          std::to_string(callers_bytes_));
  }
  return callers_memory_;
}

bool engine::overlaps_scratch(const void* data, std::size_t bytes) const {
  return overlap(data, bytes, callers_memory_, callers_bytes_);
}

void throw_bad_index(std::size_t position) {
  throw error(fault::index_out_of_range,
              "index_add or scatter_add: indices[" + std::to_string(position) + "] is negative or not below `slots`");
}

}  // namespace impl

queue queue::cpu(unsigned threads) { return queue(impl::make_engine(threads)); }
queue queue::cuda(CUstream_st* stream) { return queue(impl::make_engine(stream)); }
queue queue::hip(ihipStream_t* stream) { return queue(impl::make_engine(stream)); }

queue queue::best() {
  for (const backend gpu : {backend::cuda, backend::hip}) {
    try {
      return gpu == backend::cuda ? cuda() : hip();
    } catch (const error& failure) {
      if (failure.cause() != fault::unavailable) throw;
    }
  }
  return cpu();
}

queue::queue(std::unique_ptr<impl::engine> implementation) noexcept : engine_(std::move(implementation)) {}
queue::queue(queue&& other) noexcept = default;
queue& queue::operator=(queue&& other) noexcept = default;
queue::~queue() = default;

backend queue::runs_on() const { return engine().runs_on(); }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the engine
void queue::synchronize() { engine().synchronize(); }

// NOLINTNEXTLINE(readability-make-member-function-const)
void queue::use_scratch(void* memory, std::size_t bytes) {
  if (memory == nullptr && bytes != 0) throw error(fault::invalid_argument, "use_scratch: `memory` is null");
  if (impl::misalignment(memory, 16) != 0) {
    throw error(fault::invalid_argument, "use_scratch: `memory` is not aligned to 16 bytes");
  }
  engine().use_scratch(memory, bytes);
}

impl::engine& queue::engine() const {
  if (!engine_) throw error(fault::invalid_argument, "the queue has been moved from");
  return *engine_;
}

}  // namespace halfway::kernels
