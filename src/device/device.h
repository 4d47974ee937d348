// What checks and benchmarks need of a device, the same for the CPU, CUDA and HIP.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

#include "backend.h"

#if HALFWAY_LANGUAGE_GPU
#include "gpu.h"
#else
#include "cpu.h"
#endif

namespace halfway::device {
inline namespace HALFWAY_BACKEND {

// An array in the device's memory.
template <class T>
class buffer {
 public:
  // Uninitialised.
  explicit buffer(std::size_t size) : data_(static_cast<T*>(allocate(size * sizeof(T))), release), size_(size) {}

  explicit buffer(const std::vector<T>& values) : buffer(values.size()) { copy(data(), values.data(), bytes()); }

  [[nodiscard]] T* data() const { return data_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(T); }

  // Waits for the device.
  [[nodiscard]] std::vector<T> download() const {
    std::vector<T> values(size_);
    copy(values.data(), data(), bytes());
    return values;
  }

 private:
  std::unique_ptr<T, void (*)(void*)> data_;
  std::size_t size_;
};

// The median time of `work` after a warm-up. `prepare` runs untimed before each run. Slow work gets fewer runs.
template <class Work, class Prepare>
double median_microseconds(Work work, Prepare prepare) {
  constexpr std::size_t fewest_runs = 3;
  constexpr std::size_t most_runs = 25;
  constexpr double enough_microseconds = 50e3;
  prepare();
  work();
  std::vector<double> times;
  for (double spent = 0; times.size() < fewest_runs || (times.size() < most_runs && spent < enough_microseconds);) {
    prepare();
    const stopwatch watch;
    work();
    times.push_back(watch.microseconds());
    spent += times.back();
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

template <class Work>
double median_microseconds(Work work) {
  return median_microseconds(work, [] {});
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::device
