// Dot products on the tensor cores, for kernels that would otherwise spend their time widening. Device code only.
#pragma once

#include "detail/attributes.h"
#include "dot.h"
#include "warp.h"

#if HALFWAY_LANGUAGE_GPU

namespace halfway::fast {

/// Accumulates two dot products with one vector, across each quad of four neighbouring lanes. Products are exact and
/// sums are floats, but their order and rounding differ between targets. Blocks hold a multiple of 32 threads, and
/// each 32 call together.
template <class T>
class quad_dot {
  static_assert(is_float16_v<T>, "halfway: quad_dot takes half or bfloat16");

 public:
  /// Adds `first . common` to one sum and `second . common` to the other.
  HALFWAY_DEVICE_INLINE void add(vec<T, 8> first, vec<T, 8> second, vec<T, 8> common) noexcept {
    add(detail::low_part(first), detail::low_part(second), detail::low_part(common));
    add(detail::high_part(first), detail::high_part(second), detail::high_part(common));
  }

  HALFWAY_DEVICE_INLINE void add(vec<T, 4> first, vec<T, 4> second, vec<T, 4> common) noexcept {
#if HALFWAY_PTX_MMA_K16
    // Quad q supplies rows q and q + 8 of a 16x16 matrix and column q of a 16x8 one: its sums lie on two diagonals.
    const auto a = detail::copy_bits<detail::two<unsigned>>(first);
    const auto b = detail::copy_bits<detail::two<unsigned>>(second);
    const auto c = detail::copy_bits<detail::two<unsigned>>(common);
#define HALFWAY_MMA(type)                                                             \
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                 \
               ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
               : "+f"(sums_[0]), "+f"(sums_[1]), "+f"(sums_[2]), "+f"(sums_[3])       \
               : "r"(a.at[0]), "r"(b.at[0]), "r"(a.at[1]), "r"(b.at[1]), "r"(c.at[0]), "r"(c.at[1]))
    if constexpr (detail::is_same<T, half>) {
      HALFWAY_MMA("f16");
    } else {
      HALFWAY_MMA("bf16");
    }
#undef HALFWAY_MMA
#else
    sums_[0] = halfway::dot(first, common, sums_[0]);
    sums_[2] = halfway::dot(second, common, sums_[2]);
#endif
  }

  /// This lane's share of the two sums. Only the total of a quad's four shares is defined.
  HALFWAY_DEVICE_INLINE vec<float, 2> share() const noexcept {
#if HALFWAY_PTX_MMA_K16
    const auto lane = static_cast<unsigned>(lane_index());
    const bool is_odd_quad = (lane & 4) != 0;
    const bool is_on_diagonal = lane % 4 == lane / 8;
    const float first = is_odd_quad ? sums_[1] : sums_[0];
    const float second = is_odd_quad ? sums_[3] : sums_[2];
    return {is_on_diagonal ? first : 0.0F, is_on_diagonal ? second : 0.0F};
#else
    return {sums_[0], sums_[2]};
#endif
  }

 private:
  float sums_[4] = {};
};

}  // namespace halfway::fast

#endif
