// The vendor's packed arithmetic as a peer. Where a target has no instruction, this is what projects write instead.
#pragma once

#include <halfway/types.h>

#if HALFWAY_LANGUAGE_HIP
#include <hip/hip_fp16.h>
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

namespace halfway::program::vendor {

// HIP's bfloat16 header is missing or does not link in some releases, so only half has a peer there.
#if HALFWAY_LANGUAGE_HIP
template <class T>
using pair = __half2;
#else
template <class T>
using pair = detail::conditional<detail::is_same<T, half>, __half2, __nv_bfloat162>;

HALFWAY_DEVICE_INLINE float2 widen(__nv_bfloat162 v) { return {__bfloat162float(v.x), __bfloat162float(v.y)}; }
HALFWAY_DEVICE_INLINE void narrow(__nv_bfloat162& to, float x, float y) { to = __floats2bfloat162_rn(x, y); }
#endif

HALFWAY_DEVICE_INLINE float2 widen(__half2 v) { return __half22float2(v); }
HALFWAY_DEVICE_INLINE void narrow(__half2& to, float x, float y) { to = __floats2half2_rn(x, y); }

template <class Pair>
constexpr bool has_fma = detail::is_same<Pair, __half2> ? HALFWAY_ON_AMD || HALFWAY_SM >= 53 : HALFWAY_SM >= 80;

#define HALFWAY_VENDOR_OPERATION(name, available, intrinsic, in_float, ...)                          \
  template <class Pair>                                                                              \
  HALFWAY_DEVICE_INLINE Pair name(Pair a, Pair b, [[maybe_unused]] Pair c = {}) {                    \
    if constexpr (available) {                                                                       \
      return intrinsic(__VA_ARGS__);                                                                 \
    } else {                                                                                         \
      const auto lane = [](float x, float y, [[maybe_unused]] float z) { return in_float; };         \
      narrow(a, lane(widen(a).x, widen(b).x, widen(c).x), lane(widen(a).y, widen(b).y, widen(c).y)); \
      return a;                                                                                      \
    }                                                                                                \
  }

HALFWAY_VENDOR_OPERATION(add, has_fma<Pair>, __hadd2, x + y, a, b)
HALFWAY_VENDOR_OPERATION(mul, has_fma<Pair>, __hmul2, x* y, a, b)
HALFWAY_VENDOR_OPERATION(fma, has_fma<Pair>, __hfma2, fmaf(x, y, z), a, b, c)
HALFWAY_VENDOR_OPERATION(max, has_fma<Pair>&& HALFWAY_SM >= 80, __hmax2, fmaxf(x, y), a, b)

#undef HALFWAY_VENDOR_OPERATION

template <class Pair>
HALFWAY_DEVICE_INLINE Pair through_float(Pair a, Pair b) {
  narrow(a, widen(a).y, widen(b).x + widen(a).x);
  return a;
}

}  // namespace halfway::program::vendor
