// What <cuda_fp16.h> and <hip/hip_fp16.h> gain. It leaves bfloat16 out, whose overloads would make `hsqrt(2.0f)`
// ambiguous in a file that compiles today.
#pragma once

#include "families.h"
#include "half_types.h"

HALFWAY_COMPAT_FAMILIES(half, __half, __half2)

#if !defined(__CUDA_NO_HALF_OPERATORS__) && !(HALFWAY_COMPAT_HIP && defined(__HIP_NO_HALF_OPERATORS__))
HALFWAY_COMPAT_OPERATORS(__half)
#endif
#if !defined(__CUDA_NO_HALF2_OPERATORS__) && !(HALFWAY_COMPAT_HIP && defined(__HIP_NO_HALF_OPERATORS__))
HALFWAY_COMPAT_OPERATORS(__half2)
#endif

#if HALFWAY_LANGUAGE_GPU
#include "other_types.h"
#endif
#if HALFWAY_LANGUAGE_HIP
#include "hip/half_corrections.h"
#include "hip/shuffle.h"
#endif
#if HALFWAY_COMPAT_ROUTE_ATOMICS
#include "fast_atomics.h"
#endif

#ifndef CUDART_INF_FP16
#define CUDART_INF_FP16 __ushort_as_half(0x7C00)
#endif
#ifndef CUDART_NAN_FP16
#define CUDART_NAN_FP16 __ushort_as_half(0x7FFF)
#endif
#ifndef CUDART_MIN_DENORM_FP16
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#endif
#ifndef CUDART_MAX_NORMAL_FP16
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#endif
#ifndef CUDART_NEG_ZERO_FP16
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#endif
#ifndef CUDART_ZERO_FP16
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#endif
#ifndef CUDART_ONE_FP16
#define CUDART_ONE_FP16 __ushort_as_half(0x3C00)
#endif
