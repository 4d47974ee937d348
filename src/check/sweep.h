// Runs a single-thread operation over many inputs on the device, beside its reference.
//
// A sweep is a type with
//   static constexpr int input_bits;                       // at most 32
//   HALFWAY_INLINE static outcome at(std::uint32_t index); // for each index below 2^input_bits
// `check --exhaustive` runs every index; plain `check` samples them, favouring the edges of each 16-bit field.
#pragma once

#include <halfway/types.h>

#include <cstdint>
#include <string>
#include <utility>

#include "device/device.h"
#include "device/random.h"
#include "registry/registry.h"

namespace halfway::program {

// A value's bits, with all NaNs alike.
template <class T>
HALFWAY_INLINE std::uint64_t comparable_bits(T value) {
  if constexpr (detail::is_integer<T>) {
    return static_cast<std::uint64_t>(+value);
  } else {
    using f = detail::format<T>;
    const auto bits = detail::copy_bits<typename f::bits>(value);
    return (bits & f::magnitude) > f::infinity ? f::quiet_nan : bits;
  }
}

// What one index gave. It keeps the first comparison that differed, or else the last.
struct outcome {
  static constexpr int most_inputs = 3;
  std::uint64_t inputs[most_inputs] = {};
  int input_count = 0;
  std::uint64_t got = 0;
  std::uint64_t expected = 0;

  template <class Result, class... Inputs>
  HALFWAY_INLINE void compare(Result result, detail::identity<Result> reference, Inputs... arguments) {
    if (got != expected) return;
    *this = {{detail::copy_bits<std::uint64_t>(arguments)...},
             sizeof...(Inputs),
             comparable_bits(result),
             comparable_bits(reference)};
  }
};

// The indices of one launch.
struct sweep_range {
  std::uint32_t first;
  std::uint32_t count;
  std::uint32_t workers;
  bool sampled;
};

struct sweep_tally {
  std::uint64_t digest;
  std::uint32_t failures;
  std::uint32_t first_failure;
};

// Half of the time uniform. Otherwise an infinity of either format or a few random leading bits, give or take one:
// zeros, NaNs, ties and the ends of binades.
HALFWAY_INLINE std::uint32_t sample_field(std::uint32_t random) {
  const std::uint32_t kind = (random >> 16 & 0xff) % 12;
  const std::uint32_t infinity = kind == 10 ? detail::format<half>::infinity : detail::format<bfloat16>::infinity;
  const std::uint32_t edge = kind < 10 ? random & 0xffff8000U >> kind : (random & 0x8000) | infinity;
  return ((random >> 31) != 0 ? random : edge + (random >> 24) % 3 - 1) & 0xffff;
}

HALFWAY_INLINE std::uint32_t sample_index(std::uint32_t number) {
  return sample_field(device::random_bits(number, 0)) << 16 | sample_field(device::random_bits(number, 1));
}

template <class Sweep>
struct sweep_worker {
  sweep_range range;
  sweep_tally* tallies;
  outcome* only_outcome;

  HALFWAY_INLINE void operator()(std::uint32_t worker) const {
    sweep_tally tally{0, 0, 0};
    for (std::uint32_t step = worker; step < range.count; step += range.workers) {
      const std::uint32_t number = range.first + step;
      const std::uint32_t index = (range.sampled ? sample_index(number) : number) & (~0U >> (32 - Sweep::input_bits));
      const outcome result = Sweep::at(index);
      tally.digest += (result.got + 1) * (index * std::uint64_t{2} + 1);
      if (result.got != result.expected && tally.failures++ == 0) tally.first_failure = index;
      if (only_outcome != nullptr) *only_outcome = result;
    }
    tallies[worker] = tally;
  }
};

inline namespace HALFWAY_BACKEND {

using sweep_launcher = void (*)(sweep_range, sweep_tally*, outcome*);

check make_sweep_check(std::string name, int input_bits, sweep_launcher launch);

template <class Sweep>
void launch_sweep(sweep_range range, sweep_tally* tallies, outcome* only_outcome) {
  device::for_each(range.workers, sweep_worker<Sweep>{range, tallies, only_outcome});
}

template <class Sweep>
void add_sweep(backend& to, std::string name) {
  to.checks.push_back(make_sweep_check(std::move(name), Sweep::input_bits, &launch_sweep<Sweep>));
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
