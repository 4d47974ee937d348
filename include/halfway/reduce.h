// Sums, minima and maxima over a warp or a block. Device code only.
#pragma once

#include "detail/wave/reduce.h"
#include "types.h"
#include "warp.h"

#if HALFWAY_LANGUAGE_GPU

namespace halfway {

// Every thread gets the result, and a vector is reduced lane by lane. A warp form reduces each group of `width` lanes,
// a power of two; `members` names the lanes that call, in whole groups. A block form takes any block shape, must be
// called by all of its threads, and synchronises them unless they are one warp.
#define HALFWAY_REDUCTIONS(warp_name, block_name, ...)                                                             \
  template <class V>                                                                                               \
  HALFWAY_DEVICE_INLINE auto warp_name(V value, int width = warp_size(), lane_set members = all_lanes) noexcept {  \
    return detail::reduce_wave<detail::wave, __VA_ARGS__>(static_cast<detail::wave::mask>(members), value, width); \
  }                                                                                                                \
  template <class V>                                                                                               \
  HALFWAY_DEVICE_INLINE auto block_name(V value) noexcept {                                                        \
    return detail::reduce_block<detail::wave, __VA_ARGS__>(value);                                                 \
  }

/// The sum as a float, or a vector of floats. Neighbouring threads are added first, then neighbouring pairs, and so on.
HALFWAY_REDUCTIONS(warp_sum, block_sum, detail::sum_reduction<V>)
/// As `min` and `max`, these ignore a NaN and put -0 below +0.
HALFWAY_REDUCTIONS(warp_min, block_min, detail::extremum_reduction<false, V>)
HALFWAY_REDUCTIONS(warp_max, block_max, detail::extremum_reduction<true, V>)

#undef HALFWAY_REDUCTIONS

}  // namespace halfway

#endif
