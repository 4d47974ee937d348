// A Wave and a Memory for the host, so that the GPUs' logic runs here with any wave size. Each thread is a fiber that
// gives way at every memory access and waits at every exchange.
#pragma once

#include <gtest/gtest.h>
#include <halfway/detail/atomic/memory.h>
#include <halfway/detail/backend.h>
#include <halfway/detail/wave/lanes.h>
#include <ucontext.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <random>
#include <vector>

namespace halfway::test {

// One block of threads.
class simulator {
 public:
  using lane_set = std::uint64_t;

  // What the lanes that met have brought.
  struct meeting {
    lane_set lanes;
    std::array<std::uint64_t, 64> words;
  };

  static inline simulator* current = nullptr;

  // Runs `body(thread)` in each thread, and fails the test if they deadlock.
  static void run(int wave_size, int threads, std::function<void(int)> body) {
    simulator block(wave_size, threads, std::move(body));
    current = &block;
    block.schedule();
    current = nullptr;
  }

  int thread() const { return running_; }
  int threads() const { return static_cast<int>(fibers_.size()); }
  std::uint32_t random() { return static_cast<std::uint32_t>(random_()); }

  void give_way() { suspend(state::ready); }
  void barrier() { suspend(state::at_barrier); }

  // Waits for those of `members` that still run. With no members, it takes whoever is at the same `place`.
  const meeting& meet(lane_set members, std::uint64_t word, const void* place) {
    fiber& self = at(running_);
    self.members = members;
    self.word = word;
    self.place = place;
    suspend(state::waiting);
    return *self.result;
  }

 private:
  enum class state { ready, waiting, at_barrier, done };
  static constexpr std::size_t stack_bytes = 1 << 15;

  struct fiber {
    ucontext_t context;
    state now = state::ready;
    lane_set members = 0;
    std::uint64_t word = 0;
    const void* place = nullptr;
    std::shared_ptr<const meeting> result;
  };

  simulator(int wave_size, int threads, std::function<void(int)> body)
      : wave_size_(wave_size), fibers_(static_cast<std::size_t>(threads)), body_(std::move(body)) {
    static std::vector<char> stacks(1024 * stack_bytes);
    for (std::size_t i = 0; i < fibers_.size(); ++i) prepare(fibers_[i].context, &stacks.at(i * stack_bytes));
  }

  void prepare(ucontext_t& context, char* stack) {
    getcontext(&context);
    context.uc_stack.ss_sp = stack;
    context.uc_stack.ss_size = stack_bytes;
    context.uc_link = &scheduler_;
    makecontext(&context, &enter, 0);
  }

  static void enter() {
    current->body_(current->running_);
    current->at(current->running_).now = state::done;
  }

  fiber& at(int index) { return fibers_[static_cast<std::size_t>(index)]; }

  void suspend(state next) {
    at(running_).now = next;
    swapcontext(&at(running_).context, &scheduler_);
  }

  bool any(state wanted) const {
    return std::any_of(fibers_.begin(), fibers_.end(), [&](const fiber& one) { return one.now == wanted; });
  }

  void schedule() {
    while (any(state::ready)) {
      for (int first = 0; first < threads(); first += wave_size_) {
        if (random() % 4 != 0) step_wave(first, std::min(first + wave_size_, threads()));
      }
      if (any(state::ready) || any(state::waiting)) continue;
      for (fiber& one : fibers_) one.now = one.now == state::at_barrier ? state::ready : one.now;
    }
    EXPECT_FALSE(any(state::waiting)) << "lanes wait for others that never come";
  }

  void step_wave(int first, int end) {
    for (running_ = first; running_ < end; ++running_) {
      if (at(running_).now == state::ready) swapcontext(&scheduler_, &at(running_).context);
    }
    for (int i = first; i < end; ++i) {
      if (at(i).now == state::waiting) release_with(at(i), first, end);
    }
  }

  void release_with(const fiber& host, int first, int end) {
    meeting held{0, {}};
    for (int i = first; i < end; ++i) {
      const fiber& other = at(i);
      const bool is_here = other.now == state::waiting && other.members == host.members && other.place == host.place;
      if (!is_here && other.now != state::done && detail::has_lane(host.members, i - first)) return;
      if (!is_here) continue;
      EXPECT_TRUE(host.members == 0 || detail::has_lane(host.members, i - first)) << "a lane is not in its own mask";
      held.lanes |= lane_set{1} << (i - first);
      held.words.at(static_cast<std::size_t>(i - first)) = other.word;
    }
    const auto shared = std::make_shared<const meeting>(held);
    for (int i = first; i < end; ++i) {
      if (!detail::has_lane(held.lanes, i - first)) continue;
      at(i).result = shared;
      at(i).now = state::ready;
    }
  }

  int wave_size_;
  std::vector<fiber> fibers_;
  std::function<void(int)> body_;
  ucontext_t scheduler_{};
  int running_ = 0;
  std::mt19937 random_{1};
};

// With `IsRich` it has the instructions that only NVIDIA's later GPUs have.
template <int Size, class Mask, bool IsRich>
struct simulated_wave : detail::relative_reads<simulated_wave<Size, Mask, IsRich>> {
  using mask = Mask;
  static constexpr bool has_match = IsRich;
  static constexpr bool has_greatest = IsRich;

  static int size() { return Size; }
  static int thread() { return simulator::current->thread(); }
  static int threads() { return simulator::current->threads(); }
  static int lane() { return thread() % Size; }
  static int first(mask lanes) { return __builtin_ffsll(static_cast<long long>(lanes)) - 1; }
  static std::uint32_t clock() { return simulator::current->random(); }
  static void barrier() { simulator::current->barrier(); }
  static mask lasting(mask members) { return members; }
  static void rejoin(mask members) { simulator::current->meet(members, 0, "rejoin"); }

  static void pause(std::uint32_t cycles) {
    for (std::uint32_t left = cycles >> 12; left != 0; left /= 2) simulator::current->give_way();
  }

  [[gnu::noinline]] static mask active() {
    return static_cast<mask>(simulator::current->meet(0, 0, __builtin_return_address(0)).lanes);
  }

  static mask ballot(mask members, bool vote) {
    return lanes_holding(simulator::current->meet(members, vote ? 1 : 0, "ballot"), 1);
  }
  static mask match(mask members, std::uint64_t key) {
    return lanes_holding(simulator::current->meet(members, key, "match"), key);
  }

  // An absent lane's register may hold anything, even the address next to this lane's.
  static std::uint32_t read_lane(mask members, std::uint32_t word, int source) {
    const simulator::meeting& held = simulator::current->meet(members, word, "read");
    if (!detail::has_lane(held.lanes, source)) return word ^ (simulator::current->random() & 2);
    return static_cast<std::uint32_t>(held.words.at(static_cast<std::size_t>(source)));
  }

  // The mirror image, as AMD's row instructions give.
  static std::uint32_t read_across(mask members, std::uint32_t word, int distance) {
    return read_lane(members, word, lane() ^ (2 * distance - 1));
  }

  static std::uint32_t greatest(mask members, std::uint32_t word) {
    const simulator::meeting& held = simulator::current->meet(members, word, "greatest");
    for (std::size_t i = 0; i < Size; ++i) {
      if ((held.lanes >> i & 1) != 0) word = std::max(word, static_cast<std::uint32_t>(held.words.at(i)));
    }
    return word;
  }

  template <class T>
  static T* slot_per_wave() {
    static T slots[32];
    return slots;
  }

 private:
  static mask lanes_holding(const simulator::meeting& held, std::uint64_t word) {
    simulator::lane_set lanes = 0;
    for (std::size_t i = 0; i < Size; ++i) lanes |= simulator::lane_set{held.words.at(i) == word ? 1U : 0U} << i;
    return static_cast<mask>(lanes & held.lanes);
  }
};

using amd_wave64 = simulated_wave<64, detail::u64, false>;
using amd_wave32 = simulated_wave<32, detail::u64, false>;
using nvidia_warp = simulated_wave<32, detail::u32, true>;

template <class Wave, bool AddsPairs, bool Has16BitAccess, bool IsDistant = true>
struct simulated_memory : detail::plain_memory {
  using wave = Wave;
  static constexpr bool is_distant = IsDistant;
  static constexpr bool adds_by_retrying = !IsDistant;
  static constexpr bool has_16_bit_access = Has16BitAccess;
  template <class V>
  static constexpr bool adds = AddsPairs && detail::lane_count<V> == 2;

  static inline int writes = 0;

  // Now and then as bad as a very old value.
  template <class Bits>
  static Bits guess(Bits* cell) {
    const Bits bits = load(cell);
    return simulator::current->random() % 64 == 0 ? Bits{1} : bits;
  }

  template <class V>
  static V load(V* cell) {
    simulator::current->give_way();
    EXPECT_EQ(address(cell) % sizeof(V), 0U);
    V value;
    __builtin_memcpy(&value, cell, sizeof(V));
    return value;
  }

  template <class Bits>
  static Bits swap_if(Bits* cell, Bits expected, Bits desired) {
    const Bits found = load(cell);
    if (found == expected) write(cell, desired);
    return found;
  }

  // Like the hardware's, it rewrites a NaN.
  template <class V>
  static V add(V* pointer, V value) {
    const V old = load(pointer);
    write(pointer, detail::evaluate_portable(detail::add_op{}, old, value));
    return old;
  }

 private:
  template <class V>
  static void write(V* cell, V value) {
    ++writes;
    __builtin_memcpy(cell, &value, sizeof(V));
  }
};

}  // namespace halfway::test
