// AMD's half instructions, reached through clang's _Float16. They keep subnormals whatever the float mode is.
#pragma once

#include "../float_unit/unit.h"
#include "../portable/compare.h"
#include "../vector.h"
#include "pin.h"

namespace halfway::detail {

template <class V>
constexpr bool is_amd_half = is_same<V, half> || (is_same<V, half2> && HALFWAY_AMDGCN_PACKED);

template <class V>
using amd_type = conditional<lane_count<V> == 1, _Float16, amd_half2>;

template <class V>
HALFWAY_INLINE amd_type<V> to_amd(V x) noexcept {
  return bit_cast<amd_type<V>>(x.bits());
}

template <class V>
HALFWAY_INLINE V from_amd(amd_type<V> x) noexcept {
  return V::from_bits(bit_cast<decltype(V{}.bits())>(x));
}

template <class Op, class V, require<is_amd_half<V> && is_one_of<Op, add_op, sub_op, mul_op>> = 0>
HALFWAY_INLINE V native(Op op, V a, V b) noexcept {
  return from_amd<V>(run_on<amd_unit<amd_type<V>>>(op, to_amd(a), to_amd(b)));
}

template <class V, require<is_amd_half<V>> = 0>
HALFWAY_INLINE V native(fma_op, V a, V b, V c) noexcept {
  return from_amd<V>(amd_unit<amd_type<V>>::mul_add(to_amd(a), to_amd(b), to_amd(c)));
}

template <bool Greatest, class V, require<is_amd_half<V>> = 0>
HALFWAY_INLINE V native(extremum_op<Greatest, false>, V a, V b) noexcept {
  return from_amd<V>(amd_unit<amd_type<V>>::template extremum<Greatest>(to_amd(a), to_amd(b)));
}

template <rounding Mode>
HALFWAY_INLINE half native(round_op<Mode>, half x) noexcept {
  return from_amd<half>(amd_unit<_Float16>::round<Mode>(to_amd(x)));
}

#if HALFWAY_AMDGCN_SPECIAL_VALUES
template <unsigned Relations>
HALFWAY_INLINE bool native(compare_op<Relations>, half a, half b) noexcept {
  return holds<Relations>(to_amd(a), to_amd(b));
}

// Unlike flipping the bits, this folds into the instruction that uses it.
template <class V, require<is_amd_half<V>> = 0>
HALFWAY_INLINE V native(neg_op, V x) noexcept {
  return from_amd<V>(-to_amd(x));
}
#endif

}  // namespace halfway::detail
