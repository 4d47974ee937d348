// Arrays and comparisons for the checks of halfway::kernels, whose references are doubles computed on the host.
#pragma once

#include <halfway/kernels.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "device/device.h"
#include "device/queue.h"
#include "device/random.h"
#include "registry/registry.h"

namespace halfway::program {

template <class T, class Make>
std::vector<T> generate(std::size_t count, Make make) {
  std::vector<T> values(count);
  for (std::size_t i = 0; i < count; ++i) values[i] = static_cast<T>(make(static_cast<std::uint32_t>(i)));
  return values;
}

template <class T>
std::vector<T> random_values(std::size_t count, std::uint32_t seed) {
  return generate<T>(count, [=](std::uint32_t i) { return device::random_unit(i, seed); });
}

// An exact sum, and how far float accumulation may stray from it.
struct reference_sum {
  double value = 0;
  double magnitudes = 0;

  void add(double term) {
    value += term;
    magnitudes += std::abs(term);
  }
  double slack() const { return 0x1p-21 * magnitudes; }
};

// Whether `got` is the rounding of a number within `slack` of `exact`.
template <class T>
bool is_rounding_of(T got, double exact, double slack) {
  const auto value = static_cast<double>(got);
  if (std::isnan(exact)) return std::isnan(value);
  if (std::isinf(exact)) return value == exact;
  return static_cast<double>(static_cast<T>(exact - slack)) <= value &&
         value <= static_cast<double>(static_cast<T>(exact + slack));
}

inline void expect_element(check_result& result, bool passed, const std::string& call, std::size_t position, double got,
                           double expected) {
  result.expect(passed, [&] {
    std::ostringstream text;
    text.precision(9);
    text << call << ": element " << position << " is " << got << ", expected " << expected;
    return text.str();
  });
}

template <class T>
void expect_sum(check_result& result, const std::string& call, std::size_t position, T got, reference_sum expected) {
  expect_element(result, is_rounding_of(got, expected.value, expected.slack()), call, position,
                 static_cast<double>(got), expected.value);
}

inline namespace HALFWAY_BACKEND {

// Device memory with guard bytes before it, and after it if it is an output. An input ends with its allocation, where
// a sanitizer sees a read too many.
class guarded_bytes {
 public:
  guarded_bytes(const void* contents, std::size_t bytes, std::size_t before, std::size_t after)
      : memory_(before + bytes + after), before_(before), bytes_(bytes) {
    device::fill_bytes(memory_.data(), guard, memory_.bytes());
    if (bytes != 0) device::copy(data(), contents, bytes);
  }

  void* data() const { return memory_.data() + before_; }

  // Fails the check if a guard has changed.
  void read(void* contents, check_result& result, const std::string& call) const {
    const std::vector<std::uint8_t> all = memory_.download();
    const std::uint8_t* first = all.data() + before_;
    const auto is_guard = [](std::uint8_t byte) { return byte == guard; };
    result.expect(
        std::all_of(all.data(), first, is_guard) && std::all_of(first + bytes_, all.data() + all.size(), is_guard),
        [&] { return call + ": wrote outside its output"; });
    std::copy_n(first, bytes_, static_cast<std::uint8_t*>(contents));
  }

  static constexpr std::size_t margin = 64;

 private:
  static constexpr std::uint8_t guard = 0x5a;
  device::buffer<std::uint8_t> memory_;
  std::size_t before_;
  std::size_t bytes_;
};

// `offset` counts the elements from an aligned address.
template <class T>
class input_array {
 public:
  explicit input_array(const std::vector<T>& values, std::size_t offset = 0)
      : bytes_(values.data(), values.size() * sizeof(T), guarded_bytes::margin + offset * sizeof(T), 0) {}

  const T* data() const { return static_cast<const T*>(bytes_.data()); }

 private:
  guarded_bytes bytes_;
};

template <class T>
class output_array {
 public:
  explicit output_array(const std::vector<T>& values, std::size_t offset = 0)
      : bytes_(values.data(), values.size() * sizeof(T), guarded_bytes::margin + offset * sizeof(T),
               guarded_bytes::margin),
        size_(values.size()) {}

  // Starts as a value that no check expects throughout.
  explicit output_array(std::size_t size, std::size_t offset = 0)
      : output_array(std::vector<T>(size, static_cast<T>(-208.0F)), offset) {}

  T* data() const { return static_cast<T*>(bytes_.data()); }

  std::vector<T> read(check_result& result, const std::string& call) const {
    std::vector<T> values(size_);
    bytes_.read(values.data(), result, call);
    return values;
  }

 private:
  guarded_bytes bytes_;
  std::size_t size_;
};

using kernel_check = void (*)(kernels::queue&, check_result&);

inline void add_kernel_check(backend& to, const std::string& name, kernel_check body) {
  to.checks.push_back({"kernel " + name, [body](const check_options&) {
                         kernels::queue queue = device::make_queue();
                         check_result result;
                         body(queue, result);
                         queue.synchronize();
                         return result;
                       }});
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
