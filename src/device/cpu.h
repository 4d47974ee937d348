// The CPU as the program's device. gpu.h describes the functions.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <string>
#include <thread>

#include "backend.h"
#include "cpu_for_each.h"

namespace halfway::device {
inline namespace HALFWAY_BACKEND {

inline std::uint32_t parallelism() { return std::max(std::thread::hardware_concurrency(), 1U); }

inline std::string name() { return "CPU (" + std::to_string(parallelism()) + " threads)"; }

constexpr std::align_val_t cache_line{64};

inline void* allocate(std::size_t bytes) { return ::operator new(bytes, cache_line); }

inline void release(void* memory) noexcept { ::operator delete(memory, cache_line); }

inline void copy(void* to, const void* from, std::size_t bytes) {
  if (bytes != 0) std::memcpy(to, from, bytes);
}

inline void fill_bytes(void* memory, int byte, std::size_t bytes) { std::memset(memory, byte, bytes); }

inline void synchronize() {}

template <class Function>
void for_each(std::uint32_t count, Function function) {
  run_in_threads(count, parallelism(), &function, &call_range<Function>);
}

class stopwatch {
 public:
  [[nodiscard]] double microseconds() const {
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::device
