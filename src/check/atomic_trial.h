// Inputs for a stress test of atomics, and the judge of its outcome. Host code, free of any device.
#pragma once

#include <halfway/types.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

#include "device/random.h"

namespace halfway::program {

enum class slot_order { ascending, descending, random, runs };

struct access_pattern {
  const char* name;
  slot_order order;
  std::uint32_t slots;
  std::uint32_t first_slot;
  bool has_idle_threads;
  bool has_any_bits;  // NaNs, infinities and subnormals; otherwise values stay small, so that every add shows
};

// Each array ends in the first half of a word, and the one for `one slot` is that half alone.
constexpr access_pattern access_patterns[] = {
    {"one slot", slot_order::ascending, 1, 0, false, false},
    {"in order", slot_order::ascending, 255, 0, false, false},
    {"in order from an odd slot", slot_order::ascending, 64, 1, true, false},
    {"descending", slot_order::descending, 33, 0, false, false},
    {"random among few", slot_order::random, 7, 0, true, false},
    {"random among many", slot_order::random, 1001, 0, false, false},
    {"runs of one slot", slot_order::runs, 50, 1, true, false},
    {"any bits", slot_order::ascending, 1023, 0, false, true},
};

constexpr int idle = -1;

// The slot that a thread goes to, or `idle`.
inline int slot_for(const access_pattern& pattern, std::uint32_t thread) {
  if (pattern.has_idle_threads && device::random_bits(thread, 1) % 4 == 0) return idle;
  const std::uint32_t position = pattern.order == slot_order::ascending    ? thread
                                 : pattern.order == slot_order::descending ? ~thread
                                 : pattern.order == slot_order::runs       ? thread / 5
                                                                           : device::random_bits(thread, 2);
  return static_cast<int>(pattern.first_slot + position % pattern.slots);
}

// Thread i applies `operands[i]` to slot `slots[i]`. Each group of `group_size` threads has an array of its own, of
// `array_size` slots, and the arrays follow one another in `initial`. A slot or an operand is `lanes` elements.
template <class T>
struct atomic_trial {
  std::uint32_t lanes;
  std::uint32_t group_size;
  std::uint32_t array_size;
  std::vector<int> slots;
  std::vector<T> operands;
  std::vector<T> initial;

  atomic_trial(const access_pattern& pattern, std::uint32_t lanes_per_slot, std::uint32_t groups,
               std::uint32_t threads_per_group)
      : lanes(lanes_per_slot),
        group_size(threads_per_group),
        array_size(pattern.first_slot + pattern.slots),
        slots(std::size_t{groups} * group_size),
        operands(values(pattern, slots.size() * lanes, 3)),
        initial(values(pattern, std::size_t{groups} * array_size * lanes, 4)) {
    for (std::uint32_t i = 0; i < slots.size(); ++i) slots[i] = slot_for(pattern, i);
  }

  // The element of `initial` that an element of `operands` goes to.
  [[nodiscard]] std::size_t target(std::size_t operand) const {
    const std::size_t thread = operand / lanes;
    return (thread / group_size * array_size + static_cast<std::size_t>(slots[thread])) * lanes + operand % lanes;
  }

  // Makes the values whole numbers, so small that sums are exact in any order and grouping, and returns those sums.
  // With `is_guarded`, each array gains a last slot, and that and its first hold a NaN that a padded add would rewrite.
  std::vector<T> make_sums_exact(bool is_guarded = false) {
    array_size += is_guarded ? 1 : 0;
    initial.assign(slots.size() / group_size * array_size * lanes, T::from_bits(0x8000));
    for (std::size_t start = 0; is_guarded && start < initial.size(); start += array_size) {
      initial[start] = initial[start + array_size - 1] = T::from_bits(0xffff);
    }
    std::vector<T> sums = initial;
    std::vector<int> room(initial.size(), 250);
    for (std::size_t step = 0; step < operands.size(); ++step) {
      const std::size_t i = step * 7919 % operands.size();  // spreads the nonzero values over the threads
      if (slots[i / lanes] == idle) continue;
      const int value = static_cast<int>(device::random_bits(static_cast<std::uint32_t>(i), 5) % 4) - 1;
      operands[i] = (room[target(i)] -= std::abs(value)) >= 0 ? value : 0;
      sums[target(i)] = detail::evaluate_portable(detail::add_op{}, sums[target(i)], operands[i]);
    }
    return sums;
  }

 private:
  static std::vector<T> values(const access_pattern& pattern, std::size_t count, std::uint32_t seed) {
    using f = detail::format<T>;
    std::vector<T> result(count);
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::uint32_t random = device::random_bits(i, seed);
      const std::uint32_t any = random >> 30 == 0 ? random & (f::sign | f::fraction) : random;
      result[i] = detail::make<T>(pattern.has_any_bits ? any : f::one | (random & (f::sign | f::fraction)));
    }
    return result;
  }
};

// Whether some serial order of the operations explains what they returned and what they left. In such an order each
// value that an element is given is then found exactly once: by the next operation, or at the end.
template <class T>
std::string serial_order_fault(const atomic_trial<T>& trial, T (*apply)(T, T), const std::vector<T>& returned,
                               const std::vector<T>& final_values) {
  using f = detail::format<T>;
  const auto event = [](std::size_t element, T value) {
    return std::uint64_t{element} << 16 | ((value.bits() & f::magnitude) > f::infinity ? f::quiet_nan : value.bits());
  };
  std::vector<std::uint64_t> given;
  std::vector<std::uint64_t> found;
  std::vector<std::uint64_t> only_read;
  for (std::size_t element = 0; element < trial.initial.size(); ++element) {
    given.push_back(event(element, trial.initial[element]));
    found.push_back(event(element, final_values[element]));
  }
  for (std::size_t i = 0; i < trial.operands.size(); ++i) {
    if (trial.slots[i / trial.lanes] == idle) continue;
    const std::uint64_t before = event(trial.target(i), returned[i]);
    const std::uint64_t after = event(trial.target(i), apply(returned[i], trial.operands[i]));
    (before == after ? only_read : found).push_back(before);
    if (before != after) given.push_back(after);
  }
  std::sort(given.begin(), given.end());
  std::sort(found.begin(), found.end());
  const auto describe = [](std::uint64_t fault, const char* what) {
    return "element " + std::to_string(fault >> 16) + ", bits " + std::to_string(fault & 0xffff) + ": " + what;
  };
  const auto [unfound, ungiven] = std::mismatch(given.begin(), given.end(), found.begin());
  if (unfound != given.end()) return describe(std::min(*unfound, *ungiven), "not found as often as it was stored");
  for (const std::uint64_t read : only_read) {
    if (!std::binary_search(given.begin(), given.end(), read)) return describe(read, "returned but never stored");
  }
  return {};
}

template <class Op, class T>
T reference_result(T old, T operand) {
  return detail::evaluate_portable(Op{}, old, operand);
}

template <class T>
T replacement(T, T operand) {
  return operand;
}

template <class T>
std::string first_difference(const std::vector<T>& got, const std::vector<T>& expected) {
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (got[i].bits() == expected[i].bits()) continue;
    return "element " + std::to_string(i) + " has bits " + std::to_string(got[i].bits()) + ", not " +
           std::to_string(expected[i].bits());
  }
  return {};
}

}  // namespace halfway::program
