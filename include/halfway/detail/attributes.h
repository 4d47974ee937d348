// How functions are declared, and hints to the optimiser, in each compiler's spelling.
#pragma once

#include "target.h"

// The linker must never pick one target's copy of a function for another target's caller, so functions are
// force-inlined. Unoptimised, that would make huge stack frames; there they are private, or named after the target.
#if defined(__OPTIMIZE__)
#define HALFWAY_UNSHARED always_inline
#elif defined(__clang__)
#define HALFWAY_UNSHARED internal_linkage
#else
#define HALFWAY_UNSHARED abi_tag(HALFWAY_TARGET_TAG)
#endif

// For host functions that are too large to inline.
#if HALFWAY_GNU_EXTENSIONS
#define HALFWAY_HOST_INLINE __attribute__((abi_tag(HALFWAY_TARGET_TAG))) inline
#else
#define HALFWAY_HOST_INLINE inline
#endif

#if HALFWAY_COMPILER_NVIDIA && HALFWAY_ON_NVIDIA && defined(__CUDACC_DEBUG__)
#define HALFWAY_INLINE __host__ __device__ inline
#define HALFWAY_DEVICE_INLINE __device__ inline
#elif HALFWAY_COMPILER_NVIDIA
#define HALFWAY_INLINE __host__ __device__ __forceinline__
#define HALFWAY_DEVICE_INLINE __device__ __forceinline__
#elif HALFWAY_LANGUAGE_GPU
#define HALFWAY_INLINE __attribute__((host, device, HALFWAY_UNSHARED)) inline
#define HALFWAY_DEVICE_INLINE __attribute__((device, HALFWAY_UNSHARED)) inline
#elif HALFWAY_GNU_EXTENSIONS
#define HALFWAY_INLINE __attribute__((HALFWAY_UNSHARED)) inline
#elif defined(_MSC_VER)
#define HALFWAY_INLINE __forceinline
#else
#define HALFWAY_INLINE inline
#endif

// For logic that is device code in a GPU's language, and that tests run on the host.
#if HALFWAY_LANGUAGE_GPU
#define HALFWAY_WAVE_INLINE HALFWAY_DEVICE_INLINE
#else
#define HALFWAY_WAVE_INLINE HALFWAY_INLINE
#endif

#if HALFWAY_GNU_EXTENSIONS || !HALFWAY_STANDARD_LIBRARY
#define HALFWAY_NEVER_INLINED __attribute__((noinline))
#elif defined(_MSC_VER)
#define HALFWAY_NEVER_INLINED __declspec(noinline)
#else
#define HALFWAY_NEVER_INLINED
#endif

#if HALFWAY_COMPILER_NVIDIA
#define HALFWAY_OUT_OF_LINE __host__ __device__ HALFWAY_NEVER_INLINED
#elif HALFWAY_LANGUAGE_GPU
#define HALFWAY_OUT_OF_LINE __attribute__((host, device)) HALFWAY_NEVER_INLINED
#else
#define HALFWAY_OUT_OF_LINE HALFWAY_NEVER_INLINED
#endif

// For a rare, long path. Each file keeps its own copy, so the linker cannot mix up targets.
#define HALFWAY_RARE static HALFWAY_OUT_OF_LINE

// Clang's CUDA and HIP headers have global templates, such as `copysign`, that take any types with numeric_limits and
// compute in double. In device code they would win an unqualified call, but not against this. Nor do HIP's own
// functions, which is how the drop-in header corrects them.
#if HALFWAY_LANGUAGE_GPU && !HALFWAY_COMPILER_NVIDIA
#define HALFWAY_PREFERRED                                                               \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"") \
      __attribute__((enable_if(true, ""))) _Pragma("clang diagnostic pop")
#else
#define HALFWAY_PREFERRED
#endif

#if HALFWAY_GNU_EXTENSIONS
#define HALFWAY_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), true)
#define HALFWAY_FUNCTION_SIGNATURE __PRETTY_FUNCTION__
#elif HALFWAY_COMPILER_NVIDIA && !HALFWAY_STANDARD_LIBRARY
#define HALFWAY_LIKELY(condition) (condition)
#define HALFWAY_FUNCTION_SIGNATURE __PRETTY_FUNCTION__
#else
#define HALFWAY_LIKELY(condition) (condition)
#define HALFWAY_FUNCTION_SIGNATURE __FUNCSIG__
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

// Unrolling a short loop early would keep the compiler from vectorising it.
#if !HALFWAY_CPU || HALFWAY_COMPILER_NVIDIA
#define HALFWAY_KEEP_LOOP
#elif defined(__clang__)
#define HALFWAY_KEEP_LOOP _Pragma("clang loop unroll(disable)")
#else
#define HALFWAY_KEEP_LOOP _Pragma("GCC unroll 1")
#endif
