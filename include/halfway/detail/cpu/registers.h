// The CPU's vector registers as compiler vectors. <immintrin.h> alone would cost more than all of halfway to parse.
#pragma once

#include "../vector.h"

namespace halfway::detail {

using f32x4 = float __attribute__((vector_size(16)));
using u32x4 = u32 __attribute__((vector_size(16)));
using u64x2 = u64 __attribute__((vector_size(16)));
using u16x8 = u16 __attribute__((vector_size(16)));

#if HALFWAY_X86_AVX
using f32x8 = float __attribute__((vector_size(32)));
using u32x8 = u32 __attribute__((vector_size(32)));
constexpr int cpu_float_lanes = 8;
#else
using f32x8 = void;
using u32x8 = void;
constexpr int cpu_float_lanes = 4;
#endif

// Whether V's lanes fit one register as floats.
template <class V>
constexpr bool fits_float_register = lane_count<V> <= cpu_float_lanes;

template <class V>
using float_register = conditional<lane_count<V> == 8, f32x8, f32x4>;

// Puts V in a register's low bytes. Going through an integer keeps GCC from doing so on the stack.
template <class Register, class V>
HALFWAY_INLINE Register to_register(V x) noexcept {
  if constexpr (sizeof(V) == sizeof(Register)) {
    return copy_bits<Register>(x);
  } else if constexpr (is_same<V, float>) {
    const f32x4 lanes = {x, 0, 0, 0};  // named, because nvcc rewrites f32x4{...} into a cast
    return lanes;
  } else if constexpr (sizeof(V) == 8) {
    const u64x2 lanes = {copy_bits<u64>(x), 0};
    return copy_bits<Register>(lanes);
  } else {
    const u32x4 lanes = {x.bits(), 0, 0, 0};
    return copy_bits<Register>(lanes);
  }
}

template <class V, class Register>
HALFWAY_INLINE V from_register(Register x) noexcept {
  if constexpr (sizeof(V) == sizeof(Register)) {
    return copy_bits<V>(x);
  } else if constexpr (is_same<V, float>) {
    return x[0];
  } else if constexpr (sizeof(V) == 8) {
    return copy_bits<V>(copy_bits<u64x2>(x)[0]);
  } else {
    return make<V>(copy_bits<u32x4>(x)[0]);
  }
}

}  // namespace halfway::detail
