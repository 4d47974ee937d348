// __nv_bfloat16 and __nv_bfloat162: the vendor's, or stand-ins where it has none that this compiler can read.
#pragma once

#include "half_types.h"

#if HALFWAY_ROCM_BF16_READABLE || (HALFWAY_COMPAT_HIP && defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_))
#define HALFWAY_COMPAT_HIP_BF16 1
#else
#define HALFWAY_COMPAT_HIP_BF16 0
#endif

#if HALFWAY_COMPAT_CUDA

// nvcc has no way to prefer an overload, so a wrong function gets another name while its header is read.
#if HALFWAY_CUDA_BF16_IGNORES_ZERO_SIGNS
#define __hmax_nan halfway_replaced_hmax_nan
#define __hmin_nan halfway_replaced_hmin_nan
#define __hmax2_nan halfway_replaced_hmax2_nan
#define __hmin2_nan halfway_replaced_hmin2_nan
#endif
// clang-format off
#include "begin_vendor_header.h"
#include <cuda_bf16.h>
#include "end_vendor_header.h"
// clang-format on
#undef __hmax_nan
#undef __hmin_nan
#undef __hmax2_nan
#undef __hmin2_nan

#elif HALFWAY_COMPAT_HIP_BF16

#if HALFWAY_ROCM_BF16_NOT_INLINE
#ifdef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#error \
    "halfway: this ROCm's <hip/hip_bf16.h> was included first, and cannot be linked twice. Link halfway::compat, put halfway/compat/shim first on the include path, or include <halfway/compat.h> before it."
#endif
#include <climits>  // or the vendor's header would include it inside the pragma
#pragma clang attribute push(__attribute__((internal_linkage)), apply_to = function)
#endif
// clang-format off
#include "begin_vendor_header.h"
#include <hip/hip_bf16.h>
#include "end_vendor_header.h"
// clang-format on
#if HALFWAY_ROCM_BF16_NOT_INLINE
#pragma clang attribute pop
#endif

#else

#include "stand_in.h"

#if HALFWAY_COMPAT_HIP
// The vendor's guards: a later #include of its header would fail, or define the types again.
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#define HIP_INCLUDE_HIP_HIP_BF16_H
HALFWAY_COMPAT_STAND_INS(__hip_bfloat16, __hip_bfloat162, halfway::bfloat16, true)
#elif defined(__CUDA_NO_BFLOAT16_CONVERSIONS__)
HALFWAY_COMPAT_STAND_INS(__nv_bfloat16, __nv_bfloat162, halfway::bfloat16, false)
#else
HALFWAY_COMPAT_STAND_INS(__nv_bfloat16, __nv_bfloat162, halfway::bfloat16, true)
#endif

#endif

namespace halfway::compat {

#if HALFWAY_COMPAT_HIP
using vendor_bfloat16 = __hip_bfloat16;
using vendor_bfloat162 = __hip_bfloat162;
#else
using vendor_bfloat16 = __nv_bfloat16;
using vendor_bfloat162 = __nv_bfloat162;
#endif

#if HALFWAY_COMPAT_HIP_BF16 && !HALFWAY_ROCM_BF16_RAW
// This release has no raw types, and its own types no constructors, so the conversions go both ways from here.
struct raw_bfloat16 {
  unsigned short x;
  raw_bfloat16() = default;
  HALFWAY_INLINE constexpr raw_bfloat16(unsigned short bits) noexcept : x(bits) {}
  HALFWAY_INLINE constexpr raw_bfloat16(vendor_bfloat16 value) noexcept : x(value.data) {}
  HALFWAY_INLINE constexpr operator vendor_bfloat16() const noexcept { return {x}; }
};

struct alignas(4) raw_bfloat162 {
  unsigned short x, y;
  raw_bfloat162() = default;
  HALFWAY_INLINE constexpr raw_bfloat162(unsigned short low, unsigned short high) noexcept : x(low), y(high) {}
  HALFWAY_INLINE constexpr raw_bfloat162(vendor_bfloat162 value) noexcept : x(value.x.data), y(value.y.data) {}
  HALFWAY_INLINE constexpr operator vendor_bfloat162() const noexcept { return {{x}, {y}}; }
};
#elif HALFWAY_COMPAT_HIP
using raw_bfloat16 = __hip_bfloat16_raw;
using raw_bfloat162 = __hip_bfloat162_raw;
#endif

}  // namespace halfway::compat

// A project may have made any of these names a macro.
#if HALFWAY_COMPAT_ALIASES && HALFWAY_COMPAT_HIP
#ifndef __nv_bfloat16
using __nv_bfloat16 = __hip_bfloat16;
#endif
#ifndef __nv_bfloat162
using __nv_bfloat162 = __hip_bfloat162;
#endif
#ifndef __nv_bfloat16_raw
using __nv_bfloat16_raw = halfway::compat::raw_bfloat16;
#endif
#ifndef __nv_bfloat162_raw
using __nv_bfloat162_raw = halfway::compat::raw_bfloat162;
#endif
#endif

#if HALFWAY_COMPAT_ALIASES && !HALFWAY_COMPAT_CUDA && !defined(CUDA_NO_BFLOAT16)
#ifndef nv_bfloat16
using nv_bfloat16 = halfway::compat::vendor_bfloat16;
#endif
#ifndef nv_bfloat162
using nv_bfloat162 = halfway::compat::vendor_bfloat162;
#endif
#endif
