// What <cuda_bf16.h> and <hip/hip_bf16.h> gain.
#pragma once

#include "half.h"

// These declarations keep their name, which fast_atomics.h has made a macro.
#if HALFWAY_COMPAT_ROUTE_ATOMICS
#undef atomicAdd
#endif
#include "bfloat16_types.h"
HALFWAY_COMPAT_FAMILIES(bfloat16, halfway::compat::vendor_bfloat16, halfway::compat::vendor_bfloat162)
#if HALFWAY_COMPAT_ROUTE_ATOMICS
#define atomicAdd halfway_atomicAdd
#endif

#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
HALFWAY_COMPAT_OPERATORS(halfway::compat::vendor_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
HALFWAY_COMPAT_OPERATORS(halfway::compat::vendor_bfloat162)
#endif

#if HALFWAY_LANGUAGE_HIP && HALFWAY_COMPAT_HIP_BF16
#include "hip/bfloat16_corrections.h"
#endif

#ifndef CUDART_INF_BF16
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7F80)
#endif
#ifndef CUDART_NAN_BF16
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7FFF)
#endif
#ifndef CUDART_MIN_DENORM_BF16
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#endif
#ifndef CUDART_MAX_NORMAL_BF16
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#endif
#ifndef CUDART_NEG_ZERO_BF16
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#endif
#ifndef CUDART_ZERO_BF16
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#endif
#ifndef CUDART_ONE_BF16
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#endif
