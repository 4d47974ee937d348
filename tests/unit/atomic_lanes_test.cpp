// The GPUs' atomics on simulated waves of 64 and 32 lanes.
#include <halfway/detail/atomic/add.h>

#include "check/atomic_trial.h"
#include "simulated_gpu.h"

namespace halfway::test {
namespace {

using program::access_pattern;
using program::atomic_trial;

// As on gfx90a, gfx942 and gfx1100, and in sm_90's global and shared memory.
using memories = testing::Types<simulated_memory<amd_wave64, false, false>, simulated_memory<amd_wave64, true, false>,
                                simulated_memory<amd_wave32, false, false>, simulated_memory<nvidia_warp, true, true>,
                                simulated_memory<nvidia_warp, true, true, false>>;

template <class Memory>
class AtomicLanes : public testing::Test {};
TYPED_TEST_SUITE(AtomicLanes, memories, );

// Two full waves of 64, and a partial one.
constexpr int threads = 149;

// Calls `call(pointer, operand, thread)` in each busy thread, and returns what that made of the array.
template <class Memory, class V, class Call>
std::vector<half> run_trial(const atomic_trial<half>& trial, Call call) {
  std::vector<vec<half, 8>> storage(trial.initial.size() / 8 + 1);
  auto* const array = reinterpret_cast<half*>(storage.data());
  std::copy(trial.initial.begin(), trial.initial.end(), array);
  simulator::run(Memory::wave::size(), static_cast<int>(trial.slots.size()), [&](int index) {
    const auto thread = static_cast<std::size_t>(index);
    if (trial.slots[thread] == program::idle) return;
    V operand;
    __builtin_memcpy(&operand, &trial.operands[thread * trial.lanes], sizeof(V));
    call(reinterpret_cast<V*>(array) + trial.slots[thread], operand, thread);
  });
  return {array, array + trial.initial.size()};
}

template <class Memory, class Operation, class V>
void expect_serial_order(half (*apply)(half, half)) {
  for (const access_pattern& pattern : program::access_patterns) {
    const atomic_trial<half> trial(pattern, detail::lane_count<V>, 1, threads);
    std::vector<half> returned = trial.operands;
    const auto left = run_trial<Memory, V>(trial, [&](V* pointer, V operand, std::size_t thread) {
      const V old = Operation::template run<Memory>(pointer, operand);
      __builtin_memcpy(static_cast<void*>(&returned[thread * trial.lanes]), &old, sizeof(V));
    });
    EXPECT_EQ(serial_order_fault(trial, apply, returned, left), "") << pattern.name;
  }
}

TYPED_TEST(AtomicLanes, AddsHaveASerialOrder) {
  expect_serial_order<TypeParam, detail::atomic_add_exact, half>(program::reference_result<detail::add_op, half>);
}

TYPED_TEST(AtomicLanes, MaximaHaveASerialOrder) {
  expect_serial_order<TypeParam, detail::atomic_update<detail::max_op>, half>(
      program::reference_result<detail::max_op, half>);
}

TYPED_TEST(AtomicLanes, WideAddsAllArrive) {
  using wide = vec<half, 8>;
  for (const access_pattern& pattern : program::access_patterns) {
    atomic_trial<half> trial(pattern, 8, 1, threads);
    const std::vector<half> sums = trial.make_sums_exact();
    const auto left = run_trial<TypeParam, wide>(trial, [](wide* pointer, wide operand, std::size_t) {
      detail::atomic_add_blind::run<TypeParam>(pointer, operand);
    });
    EXPECT_EQ(program::first_difference(left, sums), "") << pattern.name;
  }
}

TYPED_TEST(AtomicLanes, AddsInAnArrayArriveAndStayInside) {
  for (const access_pattern& pattern : program::access_patterns) {
    atomic_trial<half> trial(pattern, 1, 1, threads);
    const std::vector<half> sums = trial.make_sums_exact(pattern.first_slot != 0);
    const auto left = run_trial<TypeParam, half>(trial, [&](half* pointer, half operand, std::size_t thread) {
      const std::uint32_t index = static_cast<std::uint32_t>(trial.slots[thread]) - pattern.first_slot;
      detail::atomic_add_in_array::run<TypeParam>(pointer, operand, index, pattern.slots);
    });
    EXPECT_EQ(program::first_difference(left, sums), "") << pattern.name;
  }
}

TEST(AtomicWave64, OneOfManyEqualSwapsWinsEachHalfOfAWord) {
  using memory = simulated_memory<amd_wave64, false, false>;
  std::vector<half> word(2, 0);
  int wins = 0;
  simulator::run(64, threads, [&](int thread) {
    half* const element = word.data() + thread % 2;
    const half found = detail::atomic_swap_if::run<memory>(element, half{0}, half{thread + 1});
    if (found.bits() != 0) return;
    ++wins;
    EXPECT_EQ(static_cast<float>(*element), static_cast<float>(thread + 1));
  });
  EXPECT_EQ(wins, 2);
}

TEST(AtomicWave64, LanesShareTheirWrites) {
  using memory = simulated_memory<amd_wave64, true, false>;
  const auto writes = [](const std::function<void(half*, std::uint32_t)>& add) {
    alignas(4) half array[1024] = {};
    memory::writes = 0;
    simulator::run(64, 64, [&](int thread) { add(array, static_cast<std::uint32_t>(thread)); });
    return memory::writes;
  };
  EXPECT_EQ(
      writes([](half* array, std::uint32_t lane) { detail::atomic_add_exact::run<memory>(array + lane, half{1}); }),
      32);
  EXPECT_EQ(writes([](half* array, std::uint32_t) { detail::atomic_add_exact::run<memory>(array, half{1}); }), 2);
  EXPECT_EQ(
      writes([](half* array, std::uint32_t) { detail::atomic_add_in_array::run<memory>(array, half{1}, 0U, 1024U); }),
      1);
}

}  // namespace
}  // namespace halfway::test
