// A GPU as the program's device.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "runtime.h"

namespace halfway::device {
inline namespace HALFWAY_BACKEND {

// Throws, with the cause, if there is no usable device.
inline std::string name() {
  int count = 0;
  HALFWAY_GPU_CALL(GetDeviceCount, &count);
  if (count == 0) throw std::runtime_error("no device was found");
  const gpu::properties device = gpu::current_device_properties();
#if HALFWAY_LANGUAGE_HIP
  return std::string(device.name) + " (" + device.gcnArchName + ")";
#else
  return std::string(device.name) + " (sm_" + std::to_string(device.major * 10 + device.minor) + ")";
#endif
}

// How many calls `for_each` needs to keep the device busy.
inline std::uint32_t parallelism() {
  static const auto threads = static_cast<std::uint32_t>(gpu::current_device_properties().multiProcessorCount) * 1024;
  return threads;
}

inline void* allocate(std::size_t bytes) {
  void* memory = nullptr;
  HALFWAY_GPU_CALL(Malloc, &memory, bytes);
  return memory;
}

// A failure here repeats an error that an earlier call has thrown.
inline void release(void* memory) noexcept { static_cast<void>(HALFWAY_GPU(Free)(memory)); }

// Between any two of host and device memory. A copy within the device may return before it is done.
inline void copy(void* to, const void* from, std::size_t bytes) {
  HALFWAY_GPU_CALL(Memcpy, to, from, bytes, HALFWAY_GPU(MemcpyDefault));
}

inline void fill_bytes(void* memory, int byte, std::size_t bytes) { HALFWAY_GPU_CALL(Memset, memory, byte, bytes); }

inline void synchronize() { gpu::throw_on_error(HALFWAY_GPU(DeviceSynchronize)(), "a kernel"); }

constexpr std::uint32_t for_each_block_size = 256;

template <class Function>
__global__ __launch_bounds__(for_each_block_size) void for_each_kernel(std::uint32_t count, Function function) {
  const std::uint32_t index = blockIdx.x * for_each_block_size + threadIdx.x;
  if (index < count) function(index);
}

// Calls `function(index)` for each index below `count`, which is not 0, one thread each.
template <class Function>
void for_each(std::uint32_t count, Function function) {
  for_each_kernel<<<(count - 1) / for_each_block_size + 1, for_each_block_size>>>(count, function);
  gpu::throw_on_launch_error();
}

// Measures the work that is queued on the default stream during its life.
class stopwatch {
 public:
  stopwatch() { HALFWAY_GPU_CALL(EventRecord, start_.get(), nullptr); }

  [[nodiscard]] double microseconds() const {
    HALFWAY_GPU_CALL(EventRecord, stop_.get(), nullptr);
    HALFWAY_GPU_CALL(EventSynchronize, stop_.get());
    gpu::throw_on_launch_error();
    float milliseconds = 0;
    HALFWAY_GPU_CALL(EventElapsedTime, &milliseconds, start_.get(), stop_.get());
    return 1e3 * static_cast<double>(milliseconds);
  }

 private:
  using event = std::shared_ptr<std::remove_pointer_t<HALFWAY_GPU(Event_t)>>;

  static event make_event() {
    HALFWAY_GPU(Event_t) handle = nullptr;
    HALFWAY_GPU_CALL(EventCreate, &handle);
    return {handle, HALFWAY_GPU(EventDestroy)};
  }

  event start_ = make_event();
  event stop_ = make_event();
};

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::device
