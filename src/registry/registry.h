// What each back end offers the program. A file adds its checks or benchmarks with HALFWAY_REGISTER.
#pragma once

#include <halfway/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "device/backend.h"

namespace halfway::program {

struct check_options {
  bool exhaustive = false;
  // The fewest inputs that a sweep samples.
  std::uint32_t samples = 1U << 18;
  // Takes the finished fraction of a long check.
  std::function<void(double)> progress = [](double) {};
};

struct check_result {
  std::uint64_t cases = 0;
  std::uint64_t failures = 0;
  // The first failures' inputs and results, a line each.
  std::vector<std::string> examples;

  // Counts one case; `describe` is called for the first few that fail.
  template <class Describe>
  void expect(bool passed, Describe describe) {
    ++cases;
    if (!passed && ++failures <= most_examples) examples.push_back(describe());
  }

  static constexpr std::uint64_t most_examples = 3;
};

struct check {
  std::string name;
  std::function<check_result(const check_options&)> run;
  // Only for an operation that one thread does alone: a hash of its results for fixed inputs, which must equal that
  // of the CPU's check of the same name.
  std::function<std::uint64_t()> digest = nullptr;
};

// `neither` is for a figure that is no speed.
enum class better { higher, lower, neither };

// halfway's figure beside a peer's, from the same run.
struct measurement {
  std::string name;
  std::string unit;
  better direction;
  double ours;
  std::string peer_name;
  double peer;
};

struct benchmark {
  std::string name;
  std::function<std::vector<measurement>()> run;
};

struct support_row {
  std::string operation;
  std::string for_half;
  std::string for_bfloat16;
};

struct backend {
  std::string name;
  // The device and the target of the code that runs on it. Throws, with the cause, if there is no usable device.
  std::function<std::string()> describe_device;
  std::function<std::vector<support_row>()> support;
  std::vector<check> checks;
  std::vector<benchmark> benchmarks;
};

using backend_filler = void (*)(backend&);

bool register_filler(const char* backend_name, backend_filler filler) noexcept;

// The back ends in this build, best first.
std::vector<backend> built_backends();

template <class T>
std::string format_name() {
  return detail::is_same<T, half> ? "half" : "bfloat16";
}

std::string hexadecimal(std::uint64_t bits);

}  // namespace halfway::program

// `filler` is a `void(backend&)`. Use once in a file, in an unnamed namespace.
#define HALFWAY_REGISTER(filler) \
  [[maybe_unused]] const bool registered = ::halfway::program::register_filler(HALFWAY_BACKEND_NAME, filler)
