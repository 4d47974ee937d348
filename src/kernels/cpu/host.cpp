#include "host.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "float_environment.h"

namespace halfway::kernels::impl {
namespace {

constexpr std::align_val_t cache_line{64};

// The best loops that this CPU runs, up to the set that HALFWAY_CPU_VECTORS names.
const cpu_loops& choose_loops() {
  const char* setting = std::getenv("HALFWAY_CPU_VECTORS");
  const std::string_view limit = setting != nullptr && *setting != '\0' ? setting : "avx512";
  if (limit != "baseline" && limit != "avx2" && limit != "avx512") {
    throw error(fault::invalid_argument,
                "HALFWAY_CPU_VECTORS is '" + std::string(limit) + "', and must be baseline, avx2 or avx512");
  }
#ifdef HALFWAY_KERNELS_X86
  // The queue may be made before the constructor that calls this has run. Every CPU with AVX2 and FMA has F16C.
  __builtin_cpu_init();
  if (limit == "baseline" || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return baseline_loops;
  const bool has_avx512 =
      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
  return has_avx512 && limit == "avx512" ? avx512_loops : avx2_loops;
#else
  return baseline_loops;
#endif
}

}  // namespace

host::host(unsigned threads)
    : loops_(choose_loops()), threads_(threads != 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U)) {}

void host::in_parts(std::size_t items, std::size_t item_elements, std::size_t unit,
                    const std::function<void(part)>& work) const {
  const std::size_t wanted = std::clamp<std::size_t>(items * item_elements / part_elements, 1, most_parts);
  const std::size_t size = std::max<std::size_t>(divide_up(divide_up(items, wanted), unit), 1) * unit;
  const std::size_t parts = divide_up(items, size);
  std::atomic<std::size_t> next{0};
  const auto take_parts = [&] {
    const default_float_environment environment;
    for (std::size_t number = next++; number < parts; number = next++) {
      work({number, number * size, std::min(items, (number + 1) * size)});
    }
  };
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(threads_, parts)) helpers.emplace_back(take_parts);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the threads that did start take all of the parts
  }
  take_parts();
  for (std::thread& helper : helpers) helper.join();
}

host::scratch host::borrow(std::size_t bytes) const {
  if (void* memory = callers_scratch(bytes)) return {memory, [](void*) {}};
  void* memory = ::operator new(bytes, cache_line, std::nothrow);
  if (memory == nullptr) {
    throw error(fault::out_of_memory, "cannot allocate " + std::to_string(bytes) + " bytes of scratch memory");
  }
  return {memory, [](void* allocated) { ::operator delete(allocated, cache_line); }};
}

std::unique_ptr<engine> make_engine(unsigned threads) { return std::make_unique<host>(threads); }

}  // namespace halfway::kernels::impl
