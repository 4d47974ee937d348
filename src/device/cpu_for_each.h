// Spreads calls over threads. The thread code is compiled once, not for each function.
#pragma once

#include <cstdint>

namespace halfway::device {

using range_call = void (*)(const void* function, std::uint32_t first, std::uint32_t last);

void run_in_threads(std::uint32_t count, std::uint32_t threads, const void* function, range_call call);

template <class Function>
void call_range(const void* function, std::uint32_t first, std::uint32_t last) {
  for (std::uint32_t index = first; index < last; ++index) (*static_cast<const Function*>(function))(index);
}

}  // namespace halfway::device
