// AMD's atomic primitives. atomic/memory.h describes the interface.
#pragma once

#include "../atomic/memory.h"
#include "../vector.h"
#include "wave.h"

namespace halfway::detail {

template <bool IsShared, scope Scope>
struct amd_memory : plain_memory {
  using wave = amd_wave;
  static constexpr bool is_distant = HALFWAY_AMDGCN && !IsShared;
  static constexpr bool has_16_bit_access = false;

  // PCIe carries no float add, so at system scope only a swap is sure to arrive.
  template <class V>
  static constexpr bool adds = HALFWAY_AMDGCN_ATOMIC_ADD && lane_count<V> == 2 && (IsShared || Scope != scope::system);

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits guess(Bits* cell) noexcept {
    return load(cell);
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits load(Bits* cell) noexcept {
    return __hip_atomic_load(cell, __ATOMIC_RELAXED, hip_scope);
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits swap_if(Bits* cell, Bits expected, Bits desired) noexcept {
    __hip_atomic_compare_exchange_strong(cell, &expected, desired, __ATOMIC_RELAXED, __ATOMIC_RELAXED, hip_scope);
    return expected;
  }

  template <class Bits>
  HALFWAY_DEVICE_INLINE static Bits exchange(Bits* cell, Bits bits) noexcept {
    return __hip_atomic_exchange(cell, bits, __ATOMIC_RELAXED, hip_scope);
  }

#if HALFWAY_AMDGCN_ATOMIC_ADD
  HALFWAY_DEVICE_INLINE static half2 add(half2* pointer, half2 value) noexcept {
    using pair = _Float16 __attribute__((ext_vector_type(2)));
    return copy_bits<half2>(
        __builtin_amdgcn_flat_atomic_fadd_v2f16(reinterpret_cast<pair*>(pointer), copy_bits<pair>(value)));
  }

  HALFWAY_DEVICE_INLINE static bfloat162 add(bfloat162* pointer, bfloat162 value) noexcept {
    using pair = short __attribute__((ext_vector_type(2)));
    return copy_bits<bfloat162>(
        __builtin_amdgcn_flat_atomic_fadd_v2bf16(reinterpret_cast<pair*>(pointer), copy_bits<pair>(value)));
  }
#endif

 private:
  static constexpr int hip_scope = Scope == scope::block    ? __HIP_MEMORY_SCOPE_WORKGROUP
                                   : Scope == scope::device ? __HIP_MEMORY_SCOPE_AGENT
                                                            : __HIP_MEMORY_SCOPE_SYSTEM;
};

// The intrinsic itself, because clang before 20 takes its builtin for a host function.
__attribute__((device, const)) bool is_in_shared_memory(const void*) noexcept __asm("llvm.amdgcn.is.shared");

template <scope Scope, class Operation, class V, class... Args>
HALFWAY_DEVICE_INLINE auto run_atomic(V* pointer, Args... args) noexcept {
  if (is_in_shared_memory(pointer)) {
    return Operation::template run<amd_memory<true, Scope>>(pointer, args...);
  }
  return Operation::template run<amd_memory<false, Scope>>(pointer, args...);
}

}  // namespace halfway::detail
