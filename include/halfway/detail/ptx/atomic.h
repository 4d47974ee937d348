// NVIDIA's atomic primitives. atomic/memory.h describes the interface. ptxas turns an `atom` whose result is unused
// into the `red` that does not wait.
#pragma once

#include "../atomic/memory.h"
#include "../memory/chunk.h"
#include "../vector.h"
#include "wave.h"

namespace halfway::detail {

// A generic address also reaches the shared memory of the other blocks in a cluster.
enum class ptx_space { global, shared, generic };

// Emits `operation`, the scope and state space, and `rest`.
#define HALFWAY_PTX_IN_SPACE(operation, block_scope, device_scope, system_scope, rest, ...) \
  if constexpr (Space == ptx_space::shared) {                                               \
    asm volatile(operation device_scope ".shared" rest : __VA_ARGS__ : "memory");           \
  } else if constexpr (Space == ptx_space::generic) {                                       \
    asm volatile(operation device_scope rest : __VA_ARGS__ : "memory");                     \
  } else if constexpr (Scope == scope::block) {                                             \
    asm volatile(operation block_scope ".global" rest : __VA_ARGS__ : "memory");            \
  } else if constexpr (Scope == scope::device) {                                            \
    asm volatile(operation device_scope ".global" rest : __VA_ARGS__ : "memory");           \
  } else {                                                                                  \
    asm volatile(operation system_scope ".global" rest : __VA_ARGS__ : "memory");           \
  }

#if HALFWAY_PTX_ATOMIC_SCOPES
#define HALFWAY_PTX_ATOM(rest, ...) HALFWAY_PTX_IN_SPACE("atom", ".cta", ".gpu", ".sys", rest, __VA_ARGS__)
#else
#define HALFWAY_PTX_ATOM(rest, ...) HALFWAY_PTX_IN_SPACE("atom", "", "", "", rest, __VA_ARGS__)
#endif

#if HALFWAY_PTX_MEMORY_MODEL
#define HALFWAY_PTX_LOAD(rest, ...) HALFWAY_PTX_IN_SPACE("ld.relaxed", ".cta", ".gpu", ".sys", rest, __VA_ARGS__)
#else
#define HALFWAY_PTX_LOAD(rest, ...) HALFWAY_PTX_IN_SPACE("ld.volatile", "", "", "", rest, __VA_ARGS__)
#endif

#define HALFWAY_PTX_ADD(type)                                                                                         \
  if constexpr (lane_count<V> == 1) {                                                                                 \
    HALFWAY_PTX_ATOM(".add.noftz." type " %0, [%1], %2;", "=h"(r.at[0]) : "l"(at), "h"(x.at[0]))                      \
  } else if constexpr (lane_count<V> == 2) {                                                                          \
    HALFWAY_PTX_ATOM(".add.noftz." type "x2 %0, [%1], %2;", "=r"(r.at[0]) : "l"(at), "r"(x.at[0]))                    \
  } else if constexpr (lane_count<V> == 4) {                                                                          \
    HALFWAY_PTX_ATOM(".add.noftz.v2." type "x2 {%0, %1}, [%2], {%3, %4};", "=r"(r.at[0]), "=r"(r.at[1]) : "l"(at),    \
                     "r"(x.at[0]), "r"(x.at[1]))                                                                      \
  } else {                                                                                                            \
    HALFWAY_PTX_ATOM(".add.noftz.v4." type "x2 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};", "=r"(r.at[0]),             \
                     "=r"(r.at[1]), "=r"(r.at[2]), "=r"(r.at[3]) : "l"(at), "r"(x.at[0]), "r"(x.at[1]), "r"(x.at[2]), \
                     "r"(x.at[3]))                                                                                    \
  }

template <ptx_space Space, scope Scope>
struct ptx_memory {
  static constexpr bool is_global = Space == ptx_space::global;
  using wave = ptx_wave;
  static constexpr bool is_distant = HALFWAY_PTX && is_global;
  static constexpr bool adds_by_retrying = Space == ptx_space::shared;
  // ptxas makes these a loop on the whole word, but tells the sanitizer which half is meant.
  static constexpr bool has_16_bit_access = HALFWAY_PTX_16_BIT_ATOMICS;

  // The scalar add is such a loop too, with no back-off: good in shared memory only. In another block's shared memory
  // the add of a pair gives wrong sums.
  template <class V>
  static constexpr bool adds =
      (is_same<lane_type<V>, half> ? HALFWAY_PTX_HALF_ATOMIC_ADD : HALFWAY_PTX_BF16_ATOMIC_ADD) &&
      (lane_count<V> == 1   ? has_16_bit_access && !is_global
       : lane_count<V> == 2 ? Space != ptx_space::generic
                            : HALFWAY_PTX_WIDE_ATOMIC_ADD && is_global);

  // May hit the first-level cache, and so brings in the word that a 16-bit swap will read again.
  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits guess(Bits* cell) noexcept {
    if constexpr (is_global) {
      Bits r;
      if constexpr (sizeof(Bits) == 2) asm volatile("ld.global.b16 %0, [%1];" : "=h"(r) : "l"(address(cell)));
      if constexpr (sizeof(Bits) == 4) asm volatile("ld.global.b32 %0, [%1];" : "=r"(r) : "l"(address(cell)));
      if constexpr (sizeof(Bits) == 8) asm volatile("ld.global.b64 %0, [%1];" : "=l"(r) : "l"(address(cell)));
      return r;
    } else {
      return load(cell);
    }
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits load(Bits* cell) noexcept {
    const u64 at = address(cell);
    Bits r;
    if constexpr (sizeof(Bits) == 2) {
      HALFWAY_PTX_LOAD(".b16 %0, [%1];", "=h"(r) : "l"(at))
    }
    if constexpr (sizeof(Bits) == 4) {
      HALFWAY_PTX_LOAD(".b32 %0, [%1];", "=r"(r) : "l"(at))
    }
    if constexpr (sizeof(Bits) == 8) {
      HALFWAY_PTX_LOAD(".b64 %0, [%1];", "=l"(r) : "l"(at))
    }
    return r;
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits swap_if(Bits* cell, Bits expected, Bits desired) noexcept {
    const u64 at = address(cell);
    Bits r;
    if constexpr (sizeof(Bits) == 2) {
      HALFWAY_PTX_ATOM(".cas.b16 %0, [%1], %2, %3;", "=h"(r) : "l"(at), "h"(expected), "h"(desired))
    }
    if constexpr (sizeof(Bits) == 4) {
      HALFWAY_PTX_ATOM(".cas.b32 %0, [%1], %2, %3;", "=r"(r) : "l"(at), "r"(expected), "r"(desired))
    }
    if constexpr (sizeof(Bits) == 8) {
      HALFWAY_PTX_ATOM(".cas.b64 %0, [%1], %2, %3;", "=l"(r) : "l"(at), "l"(expected), "l"(desired))
    }
    return r;
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits exchange(Bits* cell, Bits bits) noexcept {
    const u64 at = address(cell);
    Bits r;
    if constexpr (sizeof(Bits) == 4) {
      HALFWAY_PTX_ATOM(".exch.b32 %0, [%1], %2;", "=r"(r) : "l"(at), "r"(bits))
    }
    if constexpr (sizeof(Bits) == 8) {
      HALFWAY_PTX_ATOM(".exch.b64 %0, [%1], %2;", "=l"(r) : "l"(at), "l"(bits))
    }
    return r;
  }

  template <class V>
  HALFWAY_DEVICE_INLINE static V add(V* pointer, V value) noexcept {
    // For a scalar, ptxas writes the shorter loop around a generic address.
    if constexpr (lane_count<V> == 1 && Space == ptx_space::shared) {
      return ptx_memory<ptx_space::generic, Scope>::add_here(pointer, value);
    } else {
      return add_here(pointer, value);
    }
  }

  template <class V>
  HALFWAY_DEVICE_INLINE static V add_here(V* pointer, V value) noexcept {
    const u64 at = address(pointer);
    const auto x = copy_bits<chunk<sizeof(V)>>(value);
    chunk<sizeof(V)> r;
    if constexpr (is_same<lane_type<V>, half>) {
      HALFWAY_PTX_ADD("f16")
    } else {
      HALFWAY_PTX_ADD("bf16")
    }
    return copy_bits<V>(r);
  }

  HALFWAY_DEVICE_INLINE static u64 address(const void* pointer) noexcept {
    if constexpr (Space == ptx_space::global) return __cvta_generic_to_global(pointer);
    if constexpr (Space == ptx_space::shared) return __cvta_generic_to_shared(pointer);
    if constexpr (Space == ptx_space::generic) return plain_memory::address(pointer);
  }
};

#undef HALFWAY_PTX_IN_SPACE
#undef HALFWAY_PTX_ATOM
#undef HALFWAY_PTX_LOAD
#undef HALFWAY_PTX_ADD

// The tests fold away where the compiler can see what the pointer points into.
template <scope Scope, class Operation, class V, class... Args>
HALFWAY_DEVICE_INLINE auto run_atomic(V* pointer, Args... args) noexcept {
  if (__isGlobal(pointer)) return Operation::template run<ptx_memory<ptx_space::global, Scope>>(pointer, args...);
#if HALFWAY_PTX_CLUSTERS
  if (!__isShared(pointer)) return Operation::template run<ptx_memory<ptx_space::generic, Scope>>(pointer, args...);
#endif
  return Operation::template run<ptx_memory<ptx_space::shared, Scope>>(pointer, args...);
}

}  // namespace halfway::detail
