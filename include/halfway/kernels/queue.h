// Where kernels run.
#pragma once

#include <cstddef>
#include <memory>

#include "error.h"

// What cudaStream_t and hipStream_t point to.
struct CUstream_st;
struct ihipStream_t;

namespace halfway::kernels {

enum class backend { cpu, cuda, hip };

namespace impl {
class engine;
}

/// Runs kernels in the order of the calls, for one thread at a time. Keep it, since it keeps its scratch memory.
class HALFWAY_KERNELS_API queue {
 public:
  /// Calls finish before they return. Large arrays use up to `threads` threads; 0 means one for each core.
  static queue cpu(unsigned threads = 0);

  /// Calls are asynchronous on `stream`, which belongs to the current device and must outlive the queue.
  static queue cuda(CUstream_st* stream = nullptr);
  static queue hip(ihipStream_t* stream = nullptr);

  /// The default stream of a GPU that this build can use, or else the CPU.
  static queue best();

  queue(queue&& other) noexcept;
  queue& operator=(queue&& other) noexcept;
  /// Waits for the stream if a kernel may still use the queue's memory. Only `synchronize` reports errors.
  ~queue();

  backend runs_on() const;

  /// Waits for the calls so far, and throws if one failed or met an index out of range.
  void synchronize();

  /// From now on the queue allocates no scratch memory, and uses this, which lies on its device and is aligned to 16
  /// bytes. A null pointer with no bytes undoes that.
  void use_scratch(void* memory, std::size_t bytes);

  /// For the library's own use.
  impl::engine& engine() const;

 private:
  explicit queue(std::unique_ptr<impl::engine> implementation) noexcept;

  std::unique_ptr<impl::engine> engine_;
};

}  // namespace halfway::kernels
