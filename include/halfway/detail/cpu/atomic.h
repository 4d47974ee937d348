// The host's atomic primitives. atomic/memory.h describes the interface.
#pragma once

#include "../atomic/memory.h"

#if !HALFWAY_GNU_EXTENSIONS
#include <intrin.h>
#endif

namespace halfway::detail {

// The cell is really a vec, which the caller also accesses as such.
template <class Bits>
struct aliasing {
  typedef Bits HALFWAY_MAY_ALIAS type;  // NOLINT(modernize-use-using): an alias would drop the attribute
};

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
    return __atomic_load_n(static_cast<typename aliasing<Bits>::type*>(cell), __ATOMIC_RELAXED);
#else
    return *static_cast<volatile Bits*>(cell);
#endif
  }

  template <class Bits>
  HALFWAY_INLINE static Bits swap_if(Bits* cell, Bits expected, Bits desired) noexcept {
#if HALFWAY_GNU_EXTENSIONS
    __atomic_compare_exchange_n(static_cast<typename aliasing<Bits>::type*>(cell), &expected, desired, false,
                                __ATOMIC_RELAXED, __ATOMIC_RELAXED);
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

  template <class Bits>
  HALFWAY_INLINE static Bits exchange(Bits* cell, Bits bits) noexcept {
#if HALFWAY_GNU_EXTENSIONS
    return __atomic_exchange_n(static_cast<typename aliasing<Bits>::type*>(cell), bits, __ATOMIC_RELAXED);
#else
    for (Bits seen = load(cell);; seen = load(cell)) {
      if (swap_if(cell, seen, bits) == seen) return seen;
    }
#endif
  }
};

template <scope, class Operation, class V, class... Args>
HALFWAY_INLINE auto run_atomic(V* pointer, Args... args) noexcept {
  return Operation::template run<host_memory>(pointer, args...);
}

}  // namespace halfway::detail
