// The host's atomic primitives. atomic/memory.h describes the interface.
#pragma once

#include "../atomic/memory.h"

#if !HALFWAY_GNU_EXTENSIONS
#include <intrin.h>
#endif

namespace halfway::detail {

struct host_memory : plain_memory {
  using wave = no_wave;
  static constexpr bool is_distant = false;
  static constexpr bool has_16_bit_access = true;
  template <class V>
  static constexpr bool adds = false;

  template <class Bits>
  HALFWAY_INLINE static Bits guess(Bits* cell) noexcept {
    return load(cell);
  }

  template <class Bits>
  HALFWAY_INLINE static Bits load(Bits* cell) noexcept {
#if HALFWAY_GNU_EXTENSIONS
    typedef Bits HALFWAY_MAY_ALIAS any_bits;  // NOLINT(modernize-use-using): an alias would drop may_alias
    return __atomic_load_n(static_cast<any_bits*>(cell), __ATOMIC_RELAXED);
#else
    return *static_cast<volatile Bits*>(cell);
#endif
  }

  template <class Bits>
  HALFWAY_INLINE static Bits swap_if(Bits* cell, Bits expected, Bits desired) noexcept {
#if HALFWAY_GNU_EXTENSIONS
    typedef Bits HALFWAY_MAY_ALIAS any_bits;  // NOLINT(modernize-use-using)
    __atomic_compare_exchange_n(static_cast<any_bits*>(cell), &expected, desired, false, __ATOMIC_RELAXED,
                                __ATOMIC_RELAXED);
    return expected;
#else
    using word = conditional<sizeof(Bits) == 2, short, conditional<sizeof(Bits) == 4, long, i64>>;
    auto* const target = reinterpret_cast<volatile word*>(cell);
    const auto to = static_cast<word>(desired);
    const auto from = static_cast<word>(expected);
    if constexpr (sizeof(Bits) == 2) return static_cast<Bits>(_InterlockedCompareExchange16(target, to, from));
    if constexpr (sizeof(Bits) == 4) return static_cast<Bits>(_InterlockedCompareExchange(target, to, from));
    if constexpr (sizeof(Bits) == 8) return static_cast<Bits>(_InterlockedCompareExchange64(target, to, from));
#endif
  }
};

template <scope, class Operation, class V, class... Args>
HALFWAY_INLINE auto run_atomic(V* pointer, Args... args) noexcept {
  return Operation::template run<host_memory>(pointer, args...);
}

}  // namespace halfway::detail
