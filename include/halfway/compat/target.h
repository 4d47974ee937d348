// Names whose types the drop-in header builds on, and what that vendor's release gets wrong. Each macro is 0 or 1.
#pragma once

#include "../detail/attributes.h"

// ---- Whose types ----

#if HALFWAY_LANGUAGE_HIP || (!HALFWAY_LANGUAGE_CUDA && (defined(__HIP_PLATFORM_AMD__) || defined(__HIP_PLATFORM_HCC__)))
#define HALFWAY_COMPAT_HIP 1
#include <hip/hip_version.h>
#define HALFWAY_ROCM (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR)
#else
#define HALFWAY_COMPAT_HIP 0
#define HALFWAY_ROCM 0
#endif

// The tests for a header name one that the shim folder does not stand in front of.
#if HALFWAY_LANGUAGE_CUDA || (!HALFWAY_COMPAT_HIP && __has_include(<cuda_fp16.hpp>))
#define HALFWAY_COMPAT_CUDA 1
#else
#define HALFWAY_COMPAT_CUDA 0
#endif

// Old releases lack the bfloat16 header, and a host compiler cannot read it.
#if HALFWAY_LANGUAGE_HIP && HALFWAY_ROCM > 502 && __has_include(<hip/amd_detail/amd_hip_bf16.h>)
#define HALFWAY_ROCM_BF16_READABLE 1
#else
#define HALFWAY_ROCM_BF16_READABLE 0
#endif

// ---- The user's options ----

// The arithmetic makes an empty definition count as on, and 0 as off.
#if HALFWAY_LANGUAGE_GPU && defined(HALFWAY_COMPAT_FAST_ATOMICS) && (0 - HALFWAY_COMPAT_FAST_ATOMICS - 1) != -1
#define HALFWAY_COMPAT_ROUTE_ATOMICS 1
#else
#define HALFWAY_COMPAT_ROUTE_ATOMICS 0
#endif

#if defined(HALFWAY_COMPAT_NO_ALIASES) && (0 - HALFWAY_COMPAT_NO_ALIASES - 1) != -1
#define HALFWAY_COMPAT_ALIASES 0
#else
#define HALFWAY_COMPAT_ALIASES 1
#endif

// ---- CUDA's releases ----

// Without the instruction, the toolkit's bfloat16 __hmax_nan and __hmin_nan do not order the zeros.
#define HALFWAY_CUDA_BF16_IGNORES_ZERO_SIGNS (HALFWAY_SM < 80)

// ---- ROCm's releases ----
// We have read 5.2, 5.7, 6.4 and 7.2. A release between two of them counts as having the faults of both.

// The bf16 header defines functions without `inline`.
#define HALFWAY_ROCM_BF16_NOT_INLINE (HALFWAY_ROCM < 601)
#define HALFWAY_ROCM_BF16_RAW (HALFWAY_ROCM >= 602)
// Its operators arrived together with typos in the second lane.
#define HALFWAY_ROCM_BF16_LANE_TYPOS (HALFWAY_ROCM >= 600)
#define HALFWAY_ROCM_BF16_FROM_INT (HALFWAY_ROCM >= 700)
#define HALFWAY_ROCM_BF16_ROUNDS_DOUBLE_TWICE (HALFWAY_ROCM < 702)
#define HALFWAY_ROCM_HALF_IN_UNNAMED_NAMESPACE (HALFWAY_ROCM < 702)
#define HALFWAY_ROCM_HALF_MIN_MAX (HALFWAY_ROCM > 502)
// The unordered comparisons are the ordered ones, and float to half ignores the rounding mode on the device too.
#define HALFWAY_ROCM_HALF_IGNORES_SUFFIXES (HALFWAY_ROCM < 507)
// Pair functions that are declared for the host call the device library, whose "true" is -1.
#define HALFWAY_ROCM_HALF2_CALLS_DEVICE_LIBRARY (HALFWAY_ROCM < 604)

// The quotient is one product with an approximate reciprocal.
#if HALFWAY_LANGUAGE_HIP && __clang_major__ < 20
#define HALFWAY_ROCM_HALF_DIVIDES_ROUGHLY 1
#else
#define HALFWAY_ROCM_HALF_DIVIDES_ROUGHLY 0
#endif

// ---- Byte dot products ----

#if HALFWAY_AMDGCN
#define HALFWAY_AMDGCN_SIGNED_DOT4 __has_builtin(__builtin_amdgcn_sdot4)
#define HALFWAY_AMDGCN_MIXED_DOT4 __has_builtin(__builtin_amdgcn_sudot4)
#define HALFWAY_AMDGCN_UNSIGNED_DOT4 __has_builtin(__builtin_amdgcn_udot4)
#else
#define HALFWAY_AMDGCN_SIGNED_DOT4 0
#define HALFWAY_AMDGCN_MIXED_DOT4 0
#define HALFWAY_AMDGCN_UNSIGNED_DOT4 0
#endif
