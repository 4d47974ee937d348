// Dot products on the tensor cores, for kernels that would otherwise spend their time widening. Device code only.
#pragma once

#include "detail/quantize/quad_sums.h"
#include "types.h"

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
    sums_.add(first, second, common);
  }

  /// This lane's share of the two sums. Only the total of a quad's four shares is defined.
  HALFWAY_DEVICE_INLINE vec<float, 2> share() const noexcept { return sums_.share(); }

 private:
  detail::quad_sums<T> sums_;
};

}  // namespace halfway::fast

#endif
