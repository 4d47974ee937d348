// Stress tests of the atomics: many threads on few slots, with idle lanes and partial warps.
#include <halfway/arithmetic.h>
#include <halfway/atomic.h>

#include "atomic_launch.h"
#include "atomic_trial.h"
#include "registry/registry.h"

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

template <class V>
struct requests {
  const int* slots;
  const V* operands;
  V* returned;
};

#define HALFWAY_ATOMIC_CALL(name, reference, ...)                                              \
  struct name {                                                                                \
    template <class T>                                                                         \
    static constexpr T (*apply)(T, T) = reference;                                             \
    template <class V>                                                                         \
    HALFWAY_INLINE static V call(V* pointer, V value, [[maybe_unused]] std::uint32_t thread) { \
      __VA_ARGS__                                                                              \
    }                                                                                          \
  };

HALFWAY_ATOMIC_CALL(add_call, (reference_result<detail::add_op, T>), return atomic_add(pointer, value);)
HALFWAY_ATOMIC_CALL(min_call, (reference_result<detail::min_op, T>), return atomic_min(pointer, value);)
HALFWAY_ATOMIC_CALL(max_call, (reference_result<detail::max_op, T>), return atomic_max(pointer, value);)
HALFWAY_ATOMIC_CALL(exchange_call, replacement<T>, return atomic_exchange(pointer, value);)
// The scopes differ, so the compiler cannot merge the branches.
HALFWAY_ATOMIC_CALL(divergent_add_call, (reference_result<detail::add_op, T>),
                    return thread % 3 == 0 ? atomic_add<scope::system>(pointer, value) : atomic_add(pointer, value);)
HALFWAY_ATOMIC_CALL(block_add_call, (reference_result<detail::add_op, T>),
                    return atomic_add<scope::block>(pointer, value);)

struct compare_exchange_call : add_call {
  template <class V>
  HALFWAY_INLINE static V call(V* pointer, V value, std::uint32_t) {
    V old{};
    while (!atomic_compare_exchange(pointer, old, old + value)) {
    }
    return old;
  }
};

template <class Call, class V>
struct returning_job : requests<V> {
  HALFWAY_INLINE void operator()(std::uint32_t thread, void* array) const {
    const int slot = this->slots[thread];
    if (slot != idle)
      this->returned[thread] = Call::call(static_cast<V*>(array) + slot, this->operands[thread], thread);
  }
};

template <class V>
struct accumulate_job : requests<V> {
  HALFWAY_INLINE void operator()(std::uint32_t thread, void* array) const {
    const int slot = this->slots[thread];
    if (slot != idle) atomic_accumulate(static_cast<V*>(array) + slot, this->operands[thread]);
  }
};

// The array that it names starts at `first`. Idle threads give indices outside it.
template <class T>
struct add_at_job : requests<T> {
  int first;
  int size;

  HALFWAY_INLINE void operator()(std::uint32_t thread, void* array) const {
    const int slot = this->slots[thread];
    const int index = slot != idle ? slot - first : thread % 2 == 0 ? -1 : size;
    atomic_add_at(static_cast<T*>(array) + first, size, index, this->operands[thread]);
  }
};

// Each word is a T and a uint16_t, in either order. Three threads add to the T, while a fourth writes the uint16_t and
// marks it for good if it does not find what it wrote last.
template <class T>
struct neighbour_job {
  static constexpr std::uint32_t threads_per_word = 4, rounds = 8, adds = 3 * rounds;
  std::uint32_t stride;  // between the threads of one word
  std::uint32_t array_words;

  HALFWAY_INLINE static std::uint16_t pattern(std::uint32_t word, std::uint32_t round) {
    return static_cast<std::uint16_t>(word / 2 + round * 0x2711);
  }

  HALFWAY_INLINE void operator()(std::uint32_t thread, void* array) const {
    const std::uint32_t word = thread / (threads_per_word * stride) * stride + thread % stride;
    auto* const halves = static_cast<std::uint16_t*>(array) + std::size_t{2} * (word % array_words);
    if (thread / stride % threads_per_word != 0) {
      T* const own = reinterpret_cast<T*>(halves + word % 2);
      for (std::uint32_t round = 0; round < rounds; ++round) atomic_accumulate(own, 1);
      return;
    }
    volatile std::uint16_t& neighbour = halves[1 - word % 2];
    for (std::uint32_t round = 0; round < rounds && neighbour == pattern(word, round); ++round) {
      neighbour = pattern(word, round + 1);
    }
  }
};

}  // namespace HALFWAY_BACKEND

namespace {

// A trial's inputs and outputs on the device.
template <class T>
struct device_trial {
  device::buffer<int> slots;
  device::buffer<T> operands;
  device::buffer<T> returned;

  explicit device_trial(const atomic_trial<T>& trial)
      : slots(trial.slots), operands(trial.operands), returned(trial.operands) {}

  template <class V>
  [[nodiscard]] requests<V> as() const {
    return {slots.data(), reinterpret_cast<const V*>(operands.data()), reinterpret_cast<V*>(returned.data())};
  }
};

// `fault` runs one trial, and says what went wrong if anything did.
template <class T>
using trial_runner = std::string (*)(atomic_trial<T>& trial, const access_pattern&, const placement&,
                                     std::uint32_t blocks);

template <class T>
void add_trials(backend& to, const std::string& name, std::uint32_t lanes, std::uint32_t usual_blocks,
                trial_runner<T> fault) {
  const std::string type = lanes == 1 ? format_name<T>() : format_name<T>() + " x" + std::to_string(lanes);
  to.checks.push_back(
      {name + " " + type, [=](const check_options& options) {
         const std::uint32_t blocks = options.exhaustive && usual_blocks > 1 ? 16 * usual_blocks : usual_blocks;
         check_result result;
         for (const placement& where : placements) {
           for (const access_pattern& pattern : access_patterns) {
             const std::uint32_t count = where.is_shared ? std::max(blocks / 8, 1U) : blocks;
             const std::uint32_t groups = where.is_shared ? count : 1;
             atomic_trial<T> trial(pattern, lanes, groups,
                                   count / groups * where.block_size());  // NOLINT(misc-const-correctness)
             const std::string found = fault(trial, pattern, where, count);
             result.expect(found.empty(), [&] { return std::string(where.name) + ", " + pattern.name + ": " + found; });
           }
         }
         return result;
       }});
}

template <class Call, class V, class T = detail::lane_type<V>>
void add_returning(backend& to, const std::string& name, std::uint32_t blocks = 32 / detail::lane_count<V>) {
  add_trials<T>(to, name, detail::lane_count<V>, blocks,
                [](atomic_trial<T>& trial, const access_pattern&, const placement& where, std::uint32_t count) {
                  const device_trial<T> data(trial);
                  const auto left = run_job(where, count, trial.initial, returning_job<Call, V>{data.template as<V>()});
                  return serial_order_fault(trial, Call::template apply<T>, data.returned.download(), left);
                });
}

template <class V, class T = detail::lane_type<V>>
std::string accumulate_fault(atomic_trial<T>& trial, const access_pattern&, const placement& where,
                             std::uint32_t blocks) {
  const std::vector<T> sums = trial.make_sums_exact();
  const device_trial<T> data(trial);
  return first_difference(run_job(where, blocks, trial.initial, accumulate_job<V>{data.template as<V>()}), sums);
}

template <class T>
std::string add_at_fault(atomic_trial<T>& trial, const access_pattern& pattern, const placement& where,
                         std::uint32_t blocks) {
  const std::vector<T> sums = trial.make_sums_exact(pattern.first_slot != 0);
  const device_trial<T> data(trial);
  const add_at_job<T> job{data.template as<T>(), static_cast<int>(pattern.first_slot), static_cast<int>(pattern.slots)};
  return first_difference(run_job(where, blocks, trial.initial, job), sums);
}

template <class T>
check_result check_neighbours(const check_options&) {
  using job = neighbour_job<T>;
  constexpr std::uint32_t words = 2 << 16;
  const auto contents = [](T own, std::uint32_t round) {
    std::vector<T> halves(std::size_t{2} * words, own);
    for (std::uint32_t word = 0; word < words; ++word)
      halves[2 * word + 1 - word % 2] = T::from_bits(job::pattern(word, round));
    return halves;
  };
  check_result result;
  for (const placement& where : placements) {
    if (where.block[1] != 1) continue;
    const std::uint32_t blocks = job::threads_per_word * words / where.block_size();
    // A CPU thread runs a long range of indices, and a warp a short one.
    const job work{HALFWAY_LANGUAGE_GPU ? 32 : words, where.is_shared ? words / blocks : words};
    const std::string found =
        first_difference(run_job(where, blocks, contents(0, 0), work), contents(job::adds, job::rounds));
    result.expect(found.empty(), [&] { return std::string(where.name) + ": " + found; });
  }
  return result;
}

template <class T>
void add_checks_for(backend& to) {
  add_returning<add_call, T>(to, "atomic_add");
  add_returning<add_call, vec<T, 2>>(to, "atomic_add");
  add_returning<add_call, vec<T, 4>>(to, "atomic_add");
  add_returning<add_call, vec<T, 8>>(to, "atomic_add");
  add_trials<T>(to, "atomic_accumulate", 1, 32, accumulate_fault<T>);
  add_trials<T>(to, "atomic_add_at", 1, 32, add_at_fault<T>);
  to.checks.push_back({"atomic neighbours " + format_name<T>(), check_neighbours<T>});
}

// The rest is the same code for each format and width, so each operation takes a sample of them.
void add_checks(backend& to) {
  add_checks_for<half>(to);
  add_checks_for<bfloat16>(to);
  add_trials<half>(to, "atomic_accumulate", 8, 4, accumulate_fault<vec<half, 8>>);
  add_returning<divergent_add_call, bfloat16>(to, "atomic_add in branches");
  add_returning<block_add_call, bfloat16>(to, "atomic_add at block scope", 1);
  add_returning<min_call, half>(to, "atomic_min");
  add_returning<min_call, vec<bfloat16, 8>>(to, "atomic_min");
  add_returning<max_call, bfloat16>(to, "atomic_max");
  add_returning<max_call, half2>(to, "atomic_max");
  add_returning<exchange_call, half>(to, "atomic_exchange");
  add_returning<exchange_call, half2>(to, "atomic_exchange");
  add_returning<exchange_call, vec<bfloat16, 4>>(to, "atomic_exchange");
  add_returning<compare_exchange_call, half>(to, "atomic_compare_exchange", 2);
  add_returning<compare_exchange_call, bfloat162>(to, "atomic_compare_exchange", 2);
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
