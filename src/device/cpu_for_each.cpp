#include "cpu_for_each.h"

#include <algorithm>
#include <future>
#include <vector>

namespace halfway::device {

void run_in_threads(std::uint32_t count, std::uint32_t threads, const void* function, range_call call) {
  const std::uint64_t parts = std::clamp(count, 1U, threads);
  const auto start_of = [&](std::uint64_t part) { return static_cast<std::uint32_t>(count * part / parts); };
  std::vector<std::future<void>> others;
  for (std::uint64_t part = 1; part < parts; ++part) {
    others.push_back(std::async(std::launch::async, call, function, start_of(part), start_of(part + 1)));
  }
  call(function, 0, start_of(1));
  for (std::future<void>& other : others) other.get();
}

}  // namespace halfway::device
