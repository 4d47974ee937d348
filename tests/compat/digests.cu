// Calls every half and bfloat16 function of CUDA 13.0 over a sweep of inputs, and prints a digest of each one's
// results. It includes only CUDA's headers, so it builds with the toolkit alone where that has them all.
//
//   digests [INPUTS]            prints the digests; digests.txt is this output from CUDA 13.0's own headers on sm_90
//   digests --expect FILE       prints those that differ from the file's, and fails if any does
//
// -DDIGESTS_ON_HOST runs the functions on the host, and -DDIGESTS_ONE_THREAD leaves out the shuffles.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "signatures.h"
#include "sweep.h"

#ifdef __clang__
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc2y-extensions"  // __COUNTER__
#endif

namespace {

using namespace sweep;

template <int Number>
struct row;

constexpr int first_row = __COUNTER__ + 1;

// NOLINTBEGIN(misc-unused-parameters)
#define ROW(text, Result, expression, ...)                                                \
  template <>                                                                             \
  struct row<__COUNTER__ - first_row> {                                                   \
    static const char* label() { return #Result " " text; }                               \
    using signature = Result(__VA_ARGS__);                                                \
    template <class... Operands>                                                          \
    SWEEP static decltype(auto) call([[maybe_unused]] u32 index, Operands&... operands) { \
      return expression;                                                                  \
    }                                                                                     \
  };
// NOLINTEND(misc-unused-parameters)

template <class T>
SWEEP T& only(T& operand) {
  return operand;
}

#define FUNCTION(Result, name, ...) ROW(#name "(" #__VA_ARGS__ ")", Result, name(operands...), __VA_ARGS__)
#define INFIX(Result, symbol, ...) \
  ROW("operator" #symbol "(" #__VA_ARGS__ ")", Result, (operands symbol...), __VA_ARGS__)
#define PREFIX(Result, symbol, V) ROW("operator" #symbol "(" #V ")", Result, symbol only(operands...), V)
#define POSTFIX(Result, symbol, V) ROW("operator" #symbol "(" #V ", int)", Result, only(operands...) symbol, V)

#if DIGESTS_ON_DEVICE
#define ON_DEVICE FUNCTION
#else
#define ON_DEVICE(...)
#endif

// A warp's 32 threads have consecutive indices, and so agree on the place and the width.
#if DIGESTS_ON_DEVICE && !defined(DIGESTS_ONE_THREAD)
#define SHUFFLE(V, name, Where)                                                                        \
  ROW(#name "(unsigned, " #V ", " #Where ", int)", V,                                                  \
      index / 1024 % 4 == 0                                                                            \
          ? name(0xffffffff, operands..., static_cast<Where>(index / 32 % 32))                         \
          : name(0xffffffff, operands..., static_cast<Where>(index / 32 % 32), 4 << index / 1024 % 4), \
      V)
#else
#define SHUFFLE(...)
#endif

SIGNATURES(half, __half, __half2)
SIGNATURES(bfloat16, __nv_bfloat16, __nv_bfloat162)
OTHER_SIGNATURES

constexpr int row_count = __COUNTER__ - first_row;
using all_rows = std::make_integer_sequence<int, row_count>;

// The operands count too, as the call leaves them.
template <class Row, class Result, class... Operands>
SWEEP u64 call(const context& at, Operands... operands) {
  static_assert(std::is_same_v<decltype(Row::call(0, operands...)), Result>, "the result type is not CUDA's");
  u64 digest = at.index;
  if constexpr (std::is_void_v<Result>) {
    Row::call(at.index, operands...);
  } else {
    digest = mix(digest, fingerprint(at, Row::call(at.index, operands...)));
  }
  if constexpr (std::is_reference_v<Result> || sizeof...(Operands) == 1 || (std::is_pointer_v<Operands> || ...)) {
    ((digest = mix(digest, fingerprint(at, operands))), ...);
  }
  return digest;
}

template <class Row, class Signature = typename Row::signature>
struct probe;
template <class Row, class Result, class... Operands>
struct probe<Row, Result(Operands...)> {
  template <u32... Positions>
  SWEEP static u64 run_with(const context& at, std::integer_sequence<u32, Positions...>) {
    return call<Row, Result>(at, operand<Operands>(at, Positions)...);
  }
  SWEEP static u64 run(const context& at) {
    return run_with(at, std::make_integer_sequence<u32, sizeof...(Operands)>{});
  }
};

constexpr u32 threads = 8192;

// One thread's share of a row's digest.
template <int... Numbers>
SWEEP u64 share(std::integer_sequence<int, Numbers...>, int number, context at, u32 inputs) {
  static constexpr u64 (*probes[])(const context&) = {&probe<row<Numbers>>::run...};
  u64 sum = 0;
  for (; at.index < inputs; at.index += threads) sum += probes[number](at);
  return sum;
}

template <int... Numbers>
std::vector<std::string> labels(std::integer_sequence<int, Numbers...>) {
  const char* const all[] = {row<Numbers>::label()...};
  return {std::begin(all), std::end(all)};
}

#if DIGESTS_ON_DEVICE

#ifdef __HIP__
#define RUNTIME(name) hip##name
#else
#define RUNTIME(name) cuda##name
#endif

void require(RUNTIME(Error_t) status) {
  if (status == RUNTIME(Success)) return;
  std::fprintf(stderr, "digests: %s\n", RUNTIME(GetErrorString)(status));
  std::exit(2);
}

__global__ void run_row(int number, u32 inputs, const u64* constants, u64* words) {
  // NOLINTNEXTLINE(readability-static-accessed-through-instance)
  const u32 thread = blockIdx.x * blockDim.x + threadIdx.x;
  words[threads + thread] = share(all_rows{}, number, {thread, constants, words + thread}, inputs);
}

std::vector<u64> all_digests(u32 inputs) {
  int devices = 0;
  if (RUNTIME(GetDeviceCount)(&devices) != RUNTIME(Success) || devices == 0) {
    std::fprintf(stderr, "digests: there is no usable device\n");
    std::exit(2);
  }
  std::vector<u64> words(threads);
  for (u32 i = 0; i < constant_count; ++i) words[i] = i * 0x9e3779b97f4a7c15ULL;
  u64* memory = nullptr;
  require(RUNTIME(Malloc)(&memory, sizeof(u64) * (constant_count + 2 * threads)));
  require(RUNTIME(Memcpy)(memory, words.data(), sizeof(u64) * constant_count, RUNTIME(MemcpyHostToDevice)));
  std::vector<u64> digests(row_count);
  for (u32 number = 0; number < digests.size(); ++number) {
    run_row<<<threads / 64, 64>>>(static_cast<int>(number), inputs, memory, memory + constant_count);
    require(RUNTIME(GetLastError)());
    require(RUNTIME(Memcpy)(words.data(), memory + constant_count + threads, sizeof(u64) * threads,
                            RUNTIME(MemcpyDeviceToHost)));
    for (const u64 word : words) digests[number] += word;
  }
  require(RUNTIME(Free)(memory));
  return digests;
}

#else

std::vector<u64> all_digests(u32 inputs) {
  std::vector<u64> digests(row_count);
  for (u32 number = 0; number < digests.size(); ++number) {
    for (u32 thread = 0; thread < threads; ++thread) {
      digests[number] += share(all_rows{}, static_cast<int>(number), {thread, nullptr, nullptr}, inputs);
    }
  }
  return digests;
}

#endif

std::vector<std::string> all_lines(u32 inputs) {
  const std::vector<u64> digests = all_digests(inputs);
  std::vector<std::string> lines = labels(all_rows{});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    char digest[20] = "approximate      ";
    if (lines[i].find("_approx") == std::string::npos) std::snprintf(digest, sizeof digest, "%016llx ", digests[i]);
    lines[i].insert(0, digest);
  }
  return lines;
}

constexpr u32 recorded_inputs = 1U << 17;

int compare_with(const char* path) {
  std::ifstream file(path);
  std::set<std::string> expected;
  for (std::string line; std::getline(file, line);) expected.insert(line);
  if (expected.empty()) {
    std::fprintf(stderr, "digests: cannot read %s\n", path);
    return 2;
  }
  int differing = 0;
  for (const std::string& line : all_lines(recorded_inputs)) {
    if (expected.count(line) != 0) continue;
    std::printf("differs: %s\n", line.c_str());
    ++differing;
  }
  std::printf("%d of %d signatures differ\n", differing, row_count);
  return differing == 0 ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
  if (count == 3 && std::string(arguments[1]) == "--expect") return compare_with(arguments[2]);
  const unsigned long inputs = count == 2 ? std::strtoul(arguments[1], nullptr, 0) : recorded_inputs;
  if (count > 2 || inputs == 0 || inputs % threads != 0 || inputs > 1UL << 31) {
    std::fprintf(stderr, "usage: digests [INPUTS | --expect FILE], with INPUTS a multiple of %u up to 2^31\n", threads);
    return 2;
  }
  for (const std::string& line : all_lines(static_cast<u32>(inputs))) std::puts(line.c_str());
}
