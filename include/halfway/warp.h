// Moving values between the lanes of a warp, which AMD calls a wavefront. Device code only.
#pragma once

#include "detail/wave/wave.h"

#if HALFWAY_LANGUAGE_GPU

namespace halfway {

/// A set of lanes, with bit i for lane i.
using lane_set = unsigned long long;
constexpr lane_set all_lanes = ~lane_set{0};

/// 32 or 64. The optimiser knows it, but on AMD it is no constant expression.
HALFWAY_DEVICE_INLINE int warp_size() noexcept { return detail::wave::size(); }

/// This thread's place in its warp.
HALFWAY_DEVICE_INLINE int lane_index() noexcept { return detail::wave::lane(); }

// A shuffle takes any trivially copyable type. It divides the warp into groups of `width` lanes, a power of two.
// Every lane in `members` that has not exited must make the same call, and the source must be one of them.
#define HALFWAY_SHUFFLE(name, Read, where)                                                                           \
  template <class V>                                                                                                 \
  HALFWAY_DEVICE_INLINE V name(V value, int where, int width = warp_size(), lane_set members = all_lanes) noexcept { \
    return detail::move_words<detail::Read<detail::wave>>(static_cast<detail::wave::mask>(members), value, where,    \
                                                          width);                                                    \
  }

/// The value of the group's lane `source`, modulo `width`.
HALFWAY_SHUFFLE(shuffle, indexed_read, source)
/// The value of lane `lane_index() ^ bits`, or this lane's own if that lies in a later group.
HALFWAY_SHUFFLE(shuffle_xor, xor_read, bits)
/// The value of the lane `distance` below, or this lane's own if that lies outside the group.
HALFWAY_SHUFFLE(shuffle_up, below_read, distance)
/// The value of the lane `distance` above, or this lane's own if that lies outside the group.
HALFWAY_SHUFFLE(shuffle_down, above_read, distance)

#undef HALFWAY_SHUFFLE

}  // namespace halfway

#endif
