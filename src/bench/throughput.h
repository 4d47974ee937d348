// Times a small function with memory out of the way: on values in registers on a GPU, on arrays in cache on a CPU.
#pragma once

#include <halfway/types.h>

#include <cstdint>

#include "device/device.h"
#include "device/random.h"

namespace halfway::program {

// Random words, as pairs of T with magnitudes from 1/8 to 2.
template <class T>
struct everyday_values {
  static constexpr std::uint32_t varied = (0x8000U | (4 * detail::format<T>::min_normal - 1)) * 0x10001U;
  static constexpr std::uint32_t fixed = (detail::format<T>::one - 3 * detail::format<T>::min_normal) * 0x10001U;
};

#if HALFWAY_LANGUAGE_GPU

// `Function` takes a word and returns one. Its argument is `(random & varied) | fixed`.
template <class Function>
struct register_loop {
  static constexpr int steps = 2048;
  Function function;
  std::uint32_t varied;
  std::uint32_t fixed;
  std::uint32_t* sink;

  HALFWAY_DEVICE_INLINE void operator()(std::uint32_t thread) const {
    std::uint32_t state = device::scramble(thread);
    std::uint32_t results = 0;
#pragma unroll 8
    for (int step = 0; step < steps; ++step) {
      state += 0x9e3779b9U;
      results ^= function((state & varied) | fixed);
    }
    if (results == thread) *sink = results;  // rare, but the compiler cannot know
  }
};

inline namespace HALFWAY_BACKEND {

// G calls per second, on the whole GPU.
template <class Function>
double calls_in_registers(Function function, std::uint32_t varied, std::uint32_t fixed) {
  const device::buffer<std::uint32_t> sink(1);
  const std::uint32_t threads = 8 * device::parallelism();
  const register_loop<Function> loop{function, varied, fixed, sink.data()};
  return 1e-3 * threads * loop.steps / device::median_microseconds([&] { device::for_each(threads, loop); });
}

}  // namespace HALFWAY_BACKEND

#else

// G values per second on one CPU thread. `pass` handles `count` values, few enough to stay in cache.
template <class Pass>
double values_in_cache(std::size_t count, Pass pass) {
  const std::size_t passes = 1 + (1U << 18) / count;
  void (*volatile const opaque)(Pass&) = [](Pass& once) { once(); };  // so that no pass is optimised away
  return 1e-3 * static_cast<double>(count * passes) / device::median_microseconds([&] {
           for (std::size_t i = 0; i < passes; ++i) opaque(pass);
         });
}

#endif

}  // namespace halfway::program
