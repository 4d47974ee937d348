// What the generator finds for each kernel.
#pragma once

#include "kernels.h"

namespace halfway::detail {

// The inputs that a kernel misrounds on NVIDIA: the input's bits, above the signed step that its result's bits need.
template <u32... FixUps>
struct fix_up_list {};

// On other targets, any misrounded result lies within `Margin` float ulp of a tie.
template <u32 Margin, u32... FixUps>
struct tuning {
  static constexpr u32 margin = Margin;
  using fix_ups = fix_up_list<FixUps...>;
  static constexpr constants<0> k = {};
};

template <function F, class T>
struct tuned;

template <function F, class T, class Real>
HALFWAY_INLINE Real approximate(Real x) noexcept {
  constexpr auto k = tuned<F, T>::k;
  return kernel<T, Real, constants<k.size>>{k}.template at<F>(x);
}

}  // namespace halfway::detail
