// __shfl_sync and its kin with CUDA's 32-bit mask, which HIP lacks or refuses, for a value of any type.
#pragma once

#include "../../warp.h"
#include "correct.h"

namespace halfway::compat {

// The mask arrives as 0xffffffff, -1 or 0xffff. A wavefront runs in step, so its value does not matter.
template <class Mask>
using if_cuda_mask = require<detail::is_integer<Mask> && sizeof(Mask) <= 4>;

// With no width given, a wavefront of 64 is two CUDA warps.
constexpr int no_width = 0;

HALFWAY_DEVICE_INLINE int group_for_source(int width, int) noexcept { return width != no_width ? width : 32; }

// Only a loop that starts from `warpSize` asks for a distance of 32, and it means the whole wavefront.
HALFWAY_DEVICE_INLINE int group_for_distance(int width, int distance) noexcept {
  return width != no_width ? width : distance < 32 ? 32 : halfway::warp_size();
}

}  // namespace halfway::compat

#define HALFWAY_HIP_SHUFFLE(name, Where, shuffle, group)                                                               \
  template <class Mask, class T, halfway::compat::if_cuda_mask<Mask> = 0>                                              \
  HALFWAY_DEVICE_INLINE T(name)(Mask, T value, Where where, int width = halfway::compat::no_width) HALFWAY_PREFERRED { \
    const auto place = static_cast<int>(where);                                                                        \
    const int lanes = halfway::compat::group(width, place);                                                            \
    if constexpr (halfway::detail::is_foreign<T>) {                                                                    \
      return halfway::compat::theirs<T>(halfway::shuffle(halfway::compat::ours(value), place, lanes));                 \
    } else {                                                                                                           \
      return halfway::shuffle(value, place, lanes);                                                                    \
    }                                                                                                                  \
  }

HALFWAY_HIP_SHUFFLE(__shfl_sync, int, shuffle, group_for_source)
HALFWAY_HIP_SHUFFLE(__shfl_xor_sync, int, shuffle_xor, group_for_distance)
HALFWAY_HIP_SHUFFLE(__shfl_up_sync, unsigned, shuffle_up, group_for_distance)
HALFWAY_HIP_SHUFFLE(__shfl_down_sync, unsigned, shuffle_down, group_for_distance)

#undef HALFWAY_HIP_SHUFFLE
