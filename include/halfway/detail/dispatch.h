// Chooses an operation's implementation. Each is an overload in this namespace, found by ADL on the operation's tag:
//
//   native(op, args...)         the hardware's instruction
//   emulated(op, args...)       the target's other instructions, usually its float unit
//   portable(run, op, args...)  plain constexpr C++; reaches other operations through `run`
//
// The first that takes the arguments' shape runs. A vector splits in two when none does, or when its parts are native.
// Overloads spell out their return types, so that asking whether one exists does not instantiate it.
#pragma once

#include "operations.h"
#include "split.h"

namespace halfway::detail {

struct yes {
  static constexpr bool value = true;
};
struct no {
  static constexpr bool value = false;
};

// Class templates, because nvcc 13.0 crashes on the same partial specialisations of a variable template.
template <class Void, class... Args>
struct native_exists : no {};
template <class... Args>
struct native_exists<decltype(void(native(Args{}...))), Args...> : yes {};

template <class Void, class... Args>
struct emulated_exists : no {};
template <class... Args>
struct emulated_exists<decltype(void(emulated(Args{}...))), Args...> : yes {};

template <class Void, class... Args>
struct portable_exists : no {};
template <class... Args>
struct portable_exists<decltype(void(portable(Args{}...))), Args...> : yes {};

template <class Op, class... Args>
constexpr bool has_native = native_exists<void, Op, Args...>::value;

template <class Op, class... Args>
constexpr bool has_emulated = emulated_exists<void, Op, Args...>::value;

// Whether instructions do Op, on the whole shape or on its parts.
template <class Op, class... Args>
HALFWAY_INLINE constexpr bool runs_natively() noexcept {
  if constexpr (has_native<Op, Args...>) {
    return true;
  } else if constexpr (((lane_count<Args> > 1) || ...)) {
    return runs_natively<Op, split_type<Args>...>();
  } else {
    return false;
  }
}

// True for the back ends' helper operations, which have no portable form for constant evaluation to take.
template <class Op>
constexpr bool is_run_time_only = false;
template <class Op, class T>
constexpr bool is_run_time_only<in_float_op<Op, T>> = true;

template <class Run, class Op, class... Args>
HALFWAY_INLINE constexpr auto run_on_parts(Run run, Op op, Args... args) noexcept {
  static_assert(((lane_count<Args> > 1) && ...), "halfway: this operation does not take these types");
  return join(run(op, low_part(args)...), run(op, high_part(args)...));
}

// A loop, which a CPU compiler vectorises where it would not vectorise the same lanes written out.
template <class Run, class Op, class... Args>
HALFWAY_INLINE auto run_in_lane_loop(Run run, Op op, lane_array<Args>... args) noexcept {
  using result_lane = decltype(run(op, lane_type<Args>{}...));
  using result = vec<result_lane, (lane_count<Args> | ...)>;
  lane_array<result> out;
  HALFWAY_KEEP_LOOP
  for (int lane = 0; lane < lane_count<result>; ++lane) out.set(lane, run(op, args.get(lane)...));
  return copy_bits<result>(out);
}

// For a vector that no overload takes.
template <class Run, class Op, class... Args>
HALFWAY_INLINE constexpr auto run_on_lanes(Run run, Op op, Args... args) noexcept {
  if constexpr (HALFWAY_CPU && ((lane_count<Args> >= 4) && ...)) {
    if (!__builtin_is_constant_evaluated()) {
      return run_in_lane_loop<Run, Op, Args...>(run, op, copy_bits<lane_array<Args>>(args)...);
    }
  }
  return run_on_parts(run, op, args...);
}

struct portable_evaluator {
  template <class Op, class... Args>
  HALFWAY_INLINE constexpr auto operator()(Op op, Args... args) const noexcept {
    if constexpr (portable_exists<void, portable_evaluator, Op, Args...>::value) {
      return portable(*this, op, args...);
    } else {
      return run_on_lanes(*this, op, args...);
    }
  }
};

struct evaluator {
  template <class Op, class... Args>
  HALFWAY_INLINE constexpr auto operator()(Op op, Args... args) const noexcept {
    constexpr bool is_native = has_native<Op, Args...>;
    if constexpr (!is_native && runs_natively<Op, Args...>()) {
      return run_on_parts(*this, op, args...);
    } else if constexpr (is_native || has_emulated<Op, Args...>) {
      if constexpr (!is_run_time_only<Op>) {
        if (__builtin_is_constant_evaluated()) return portable_evaluator{}(op, args...);
      }
      if constexpr (is_native) {
        return native(op, args...);
      } else {
        return emulated(op, args...);
      }
    } else if constexpr (portable_exists<void, evaluator, Op, Args...>::value) {
      return portable(*this, op, args...);
    } else {
      return run_on_lanes(*this, op, args...);
    }
  }
};

// Runs Op the fastest way that the target has.
template <class Op, class... Args>
HALFWAY_INLINE constexpr auto evaluate(Op op, Args... args) noexcept {
  return evaluator{}(op, args...);
}

// Runs Op in the portable code alone: the reference for everything else.
template <class Op, class... Args>
HALFWAY_INLINE constexpr auto evaluate_portable(Op op, Args... args) noexcept {
  return portable_evaluator{}(op, args...);
}

}  // namespace halfway::detail
