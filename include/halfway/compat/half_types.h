// __half and __half2: the vendor's, or stand-ins where there is no toolkit.
#pragma once

#include "target.h"

#if HALFWAY_COMPAT_CUDA || HALFWAY_COMPAT_HIP

#include "begin_vendor_header.h"
#if HALFWAY_COMPAT_CUDA
#if HALFWAY_STANDARD_LIBRARY
#include <vector_functions.h>
#endif
#include <cuda_fp16.h>
#elif HALFWAY_LANGUAGE_HIP
// clang-format off
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
// clang-format on
#else
#include <hip/hip_vector_types.h>
// The one that ROCm 7.2 has for host compilers converts the low lane twice.
#define __half22float2 halfway_replaced_half22float2
#include <hip/hip_fp16.h>
#undef __half22float2
#endif
#include "end_vendor_header.h"

#else

#include "stand_in.h"

// What including CUDA's header would bring along.
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __forceinline__
#define __forceinline__ inline
#endif

struct alignas(8) float2 {
  float x, y;
};

template <class = void>
constexpr float2 make_float2(float x, float y) noexcept {
  return {x, y};
}

#ifdef __CUDA_NO_HALF_CONVERSIONS__
HALFWAY_COMPAT_STAND_INS(__half, __half2, halfway::half, false)
#else
HALFWAY_COMPAT_STAND_INS(__half, __half2, halfway::half, true)
#endif

#endif

// A project may have made any of these names a macro.
#if HALFWAY_COMPAT_ALIASES && !defined(CUDA_NO_HALF) && !defined(HIP_NO_HALF)
#if !HALFWAY_COMPAT_CUDA && !HALFWAY_COMPAT_HIP
using half = __half;
using half2 = __half2;
#endif
#ifndef __nv_half
using __nv_half = __half;
using __nv_half_raw = __half_raw;
#endif
#ifndef __nv_half2
using __nv_half2 = __half2;
using __nv_half2_raw = __half2_raw;
#endif
#ifndef nv_half
using nv_half = __half;
#endif
#ifndef nv_half2
using nv_half2 = __half2;
#endif
#endif
