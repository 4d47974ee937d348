// Capabilities for atomics, memory access and warp operations, each 0 or 1.
#pragma once

#include "../target.h"

// A GPU has no portable shuffle or compare-and-swap, so these hold under HALFWAY_PORTABLE too.
#define HALFWAY_PTX_ATOMIC_SCOPES (HALFWAY_SM >= 60)
#define HALFWAY_PTX_MEMORY_MODEL (HALFWAY_SM >= 70)
#define HALFWAY_PTX_16_BIT_ATOMICS (HALFWAY_SM >= 70)
#define HALFWAY_PTX_INDEPENDENT_LANES (HALFWAY_SM >= 70)
#define HALFWAY_PTX_SLEEP (HALFWAY_SM >= 70)
#define HALFWAY_PTX_CLUSTERS (HALFWAY_SM >= 90)

#define HALFWAY_PTX_MATCH (HALFWAY_PTX && HALFWAY_SM >= 70)
#define HALFWAY_PTX_NO_ALLOCATE (HALFWAY_PTX && HALFWAY_SM >= 70)
#define HALFWAY_PTX_WARP_MAX (HALFWAY_PTX && HALFWAY_SM >= 80)
#define HALFWAY_PTX_HALF_ATOMIC_ADD (HALFWAY_PTX && HALFWAY_SM >= 60)
#define HALFWAY_PTX_BF16_ATOMIC_ADD (HALFWAY_PTX && HALFWAY_SM >= 90)

// The 8- and 16-byte adds came with PTX 8.1, in CUDA 12.1. Clang does not say which PTX version it writes.
#if HALFWAY_PTX && HALFWAY_SM >= 90 && HALFWAY_COMPILER_NVIDIA && \
    __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1201
#define HALFWAY_PTX_WIDE_ATOMIC_ADD 1
#else
#define HALFWAY_PTX_WIDE_ATOMIC_ADD 0
#endif

// gfx908 and gfx90a have a packed add too, but it does nothing on fine-grained memory. On gfx12 clang 19 leaves out the
// instruction's scope.
#if HALFWAY_AMDGCN && (defined(__gfx942__) || defined(__gfx950__) || \
                       ((defined(__gfx1200__) || defined(__gfx1201__)) && __clang_major__ >= 20))
#define HALFWAY_AMDGCN_ATOMIC_ADD 1
#else
#define HALFWAY_AMDGCN_ATOMIC_ADD 0
#endif

// Clang 19 deprecates the macro and has the builtin.
#if HALFWAY_LANGUAGE_HIP && __clang_major__ < 19
#define HALFWAY_AMDGCN_WAVE_SIZE __AMDGCN_WAVEFRONT_SIZE
#else
#define HALFWAY_AMDGCN_WAVE_SIZE __builtin_amdgcn_wavefrontsize()
#endif

// For logic that is device code in a GPU's language, and that tests run on the host.
#if HALFWAY_LANGUAGE_GPU
#define HALFWAY_WAVE_INLINE HALFWAY_DEVICE_INLINE
#else
#define HALFWAY_WAVE_INLINE HALFWAY_INLINE
#endif

#if HALFWAY_GNU_EXTENSIONS
#define HALFWAY_MAY_ALIAS __attribute__((may_alias))
#else
#define HALFWAY_MAY_ALIAS
#endif

#if HALFWAY_COMPILER_NVIDIA && !HALFWAY_ON_NVIDIA
#define HALFWAY_UNROLL
#elif HALFWAY_LANGUAGE_GPU
#define HALFWAY_UNROLL _Pragma("unroll")
#else
#define HALFWAY_UNROLL
#endif
