// A stream, with what the kernels on it share: the device's size, scratch memory and the report of a bad index.
#pragma once

#include <cstddef>
#include <cstdint>

#include "device/runtime.h"
#include "early_start.h"
#include "kernels/elements.h"
#include "kernels/engine.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {

// Throws a kernels::error, and takes the failure off the runtime's record so that no later call is blamed.
void check(gpu::status result, const char* what);

struct launch_shape {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes = 0;
};

// Kernels loop over what such a grid does not cover. HIP counts a grid's threads in 32 bits.
inline unsigned grid_for(std::size_t blocks, std::size_t most = std::size_t{1} << 21) {
  return static_cast<unsigned>(detail::smaller(detail::larger<std::size_t>(blocks, 1), most));
}

struct device_limits {
  std::size_t processors;
  std::size_t shared_bytes;
};

class context final : public engine {
 public:
  explicit context(gpu::stream stream);
  context(const context&) = delete;
  context& operator=(const context&) = delete;
  ~context() override;

  backend runs_on() const override { return backend::HALFWAY_BACKEND; }
  void synchronize() override;

  void run(const map_job& job) override;
  void run(const reduce_job& job) override;
  void run(const add_job& job) override;
  void run(const matvec_job& job) override;

  std::size_t scratch_for_reduce(std::size_t count) const override;
  std::size_t scratch_for_add(const add_shape& shape) const override;
  std::size_t scratch_for_matvec(std::size_t) const override { return 0; }

  const device_limits& limits() const { return limits_; }

  template <class... Parameters>
  void launch(void (*kernel)(Parameters...), launch_shape shape, detail::identity<Parameters>... arguments) {
    void* addresses[] = {static_cast<void*>(&arguments)...};
    launch(reinterpret_cast<const void*>(kernel), shape, addresses);
  }

  // `memory` and `bytes` are multiples of 16.
  void clear(void* memory, std::size_t bytes);

  // Calls `work(memory)`, which may use `bytes` of it in the kernels that it launches.
  template <class Work>
  void with_scratch(std::size_t bytes, Work work) {
    const lease memory = borrow(bytes);
    try {
      work(memory.data);
    } catch (...) {
      static_cast<void>(give_back(memory));  // the first error is the one to report
      throw;
    }
    check(give_back(memory), "freeing scratch memory");
  }

  // Where a kernel writes one more than the position of a bad index.
  std::uint64_t* bad_index_report();

 private:
  struct lease {
    void* data;
    bool is_temporary;
  };

  void launch(const void* kernel, launch_shape shape, void** arguments);
  lease borrow(std::size_t bytes);
  gpu::status give_back(lease memory);

  gpu::stream stream_;
  int device_ = 0;
  device_limits limits_{};
  bool starts_early_ = false;
  void* kept_scratch_ = nullptr;
  std::size_t kept_bytes_ = 0;
  std::uint64_t* report_ = nullptr;
};

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
