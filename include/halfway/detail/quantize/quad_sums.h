// The sums behind fast::quad_dot: on the tensor cores, or else each lane's own.
#pragma once

#include "../accumulate.h"
#include "../wave/wave.h"

#if HALFWAY_LANGUAGE_GPU
namespace halfway::detail {

#if HALFWAY_PTX_MMA_K16
template <class T>
struct quad_sums {
  float sums[4] = {};

  HALFWAY_DEVICE_INLINE void add(vec<T, 4> first, vec<T, 4> second, vec<T, 4> common) noexcept {
    // Quad q supplies rows q and q + 8 of a 16x16 matrix and column q of a 16x8 one: its sums lie on two diagonals.
    const auto a = copy_bits<two<unsigned>>(first);
    const auto b = copy_bits<two<unsigned>>(second);
    const auto c = copy_bits<two<unsigned>>(common);
#define HALFWAY_MMA(type)                                                             \
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                 \
               ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
               : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])           \
               : "r"(a.at[0]), "r"(b.at[0]), "r"(a.at[1]), "r"(b.at[1]), "r"(c.at[0]), "r"(c.at[1]))
    if constexpr (is_same<T, half>) {
      HALFWAY_MMA("f16");
    } else {
      HALFWAY_MMA("bf16");
    }
#undef HALFWAY_MMA
  }

  HALFWAY_DEVICE_INLINE vec<float, 2> share() const noexcept {
    const auto lane = static_cast<unsigned>(wave::lane());
    const bool is_odd_quad = (lane & 4) != 0;
    const bool is_on_diagonal = lane % 4 == lane / 8;
    const float first = is_odd_quad ? sums[1] : sums[0];
    const float second = is_odd_quad ? sums[3] : sums[2];
    return {is_on_diagonal ? first : 0.0F, is_on_diagonal ? second : 0.0F};
  }
};
#else
template <class T>
struct quad_sums {
  float sums[4] = {};

  HALFWAY_DEVICE_INLINE void add(vec<T, 4> first, vec<T, 4> second, vec<T, 4> common) noexcept {
    sums[0] = dot_product(first, common, sums[0]);
    sums[2] = dot_product(second, common, sums[2]);
  }

  HALFWAY_DEVICE_INLINE vec<float, 2> share() const noexcept { return {sums[0], sums[2]}; }
};
#endif

}  // namespace halfway::detail
#endif
