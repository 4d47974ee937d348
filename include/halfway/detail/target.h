// Turns compiler macros into named capabilities, each 0 or 1. No other file tests an architecture or a version.
#pragma once

#include "../version.h"

// ---- The compiler ----

#if defined(__HIP__)
#define HALFWAY_LANGUAGE_HIP 1
#else
#define HALFWAY_LANGUAGE_HIP 0
#endif

#if !HALFWAY_LANGUAGE_HIP && (defined(__CUDACC__) || defined(__CUDA__))
#define HALFWAY_LANGUAGE_CUDA 1
#else
#define HALFWAY_LANGUAGE_CUDA 0
#endif

#define HALFWAY_LANGUAGE_GPU (HALFWAY_LANGUAGE_CUDA || HALFWAY_LANGUAGE_HIP)

// nvcc and NVRTC, whose front end imitates the host compiler's macros but lacks many of its builtins.
#if defined(__NVCC__) || (defined(__CUDACC_RTC__) && !defined(__clang__))
#define HALFWAY_COMPILER_NVIDIA 1
#else
#define HALFWAY_COMPILER_NVIDIA 0
#endif

#if defined(__GNUC__) || defined(__clang__)
#define HALFWAY_GNU_EXTENSIONS 1
#else
#define HALFWAY_GNU_EXTENSIONS 0
#endif

// NVRTC and hipRTC have no standard library.
#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
#define HALFWAY_STANDARD_LIBRARY 0
#else
#define HALFWAY_STANDARD_LIBRARY 1
#endif

#if (defined(__CUDACC_RTC__) && HALFWAY_COMPILER_NVIDIA && __CUDACC_VER_MAJOR__ < 12) || \
    (defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 11)
#define HALFWAY_BUILTIN_BIT_CAST 0
#else
#define HALFWAY_BUILTIN_BIT_CAST 1
#endif

// Whether a constant expression can read the name of the function that it is in.
#if defined(__CUDACC_RTC__) && HALFWAY_COMPILER_NVIDIA && __CUDACC_VER_MAJOR__ < 12
#define HALFWAY_CONSTANT_SIGNATURE 0
#else
#define HALFWAY_CONSTANT_SIGNATURE 1
#endif

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#define HALFWAY_FAST_MATH 1
#else
#define HALFWAY_FAST_MATH 0
#endif

// Whether float operators keep to IEEE 754 in a block that starts with HALFWAY_IEEE_BLOCK. GCC says when none of its
// options relaxes them; clang for x86 can be told to ignore its own.
#if !defined(__clang__) && defined(__GCC_IEC_559) && __GCC_IEC_559 > 0
#define HALFWAY_STRICT_IEEE 1
#define HALFWAY_IEEE_BLOCK
#elif defined(__clang__) && defined(__x86_64__) && !HALFWAY_FAST_MATH && !HALFWAY_LANGUAGE_GPU
#define HALFWAY_STRICT_IEEE 1
#define HALFWAY_IEEE_BLOCK _Pragma("float_control(precise, on)")
#else
#define HALFWAY_STRICT_IEEE 0
#define HALFWAY_IEEE_BLOCK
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

// Clang's CUDA and HIP headers have global templates, such as `copysign`, that take any types with numeric_limits and
// compute in double. In device code they would win an unqualified call, but not against this.
#if HALFWAY_LANGUAGE_GPU && !HALFWAY_COMPILER_NVIDIA
#define HALFWAY_PREFERRED                                                               \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"") \
      __attribute__((enable_if(true, ""))) _Pragma("clang diagnostic pop")
#else
#define HALFWAY_PREFERRED
#endif

// ---- Where this pass's code runs ----

// Some projects define __CUDA_ARCH__ under HIP, so the language decides.
#if HALFWAY_LANGUAGE_CUDA && defined(__CUDA_ARCH__)
#define HALFWAY_ON_NVIDIA 1
#define HALFWAY_SM (__CUDA_ARCH__ / 10)
#else
#define HALFWAY_ON_NVIDIA 0
#define HALFWAY_SM 0
#endif

#if HALFWAY_LANGUAGE_HIP && defined(__HIP_DEVICE_COMPILE__)
#define HALFWAY_ON_AMD 1
#else
#define HALFWAY_ON_AMD 0
#endif

#define HALFWAY_ON_HOST (!HALFWAY_ON_NVIDIA && !HALFWAY_ON_AMD)

#if defined(__BYTE_ORDER__) && defined(__ORDER_BIG_ENDIAN__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define HALFWAY_LITTLE_ENDIAN 0
#else
#define HALFWAY_LITTLE_ENDIAN 1
#endif

// The arithmetic makes an empty definition count as on, and 0 as off.
#if defined(HALFWAY_PORTABLE) && (0 - HALFWAY_PORTABLE - 1) != -1
#define HALFWAY_USE_HARDWARE 0
#else
#define HALFWAY_USE_HARDWARE 1
#endif

// ---- NVIDIA ----

#define HALFWAY_PTX (HALFWAY_ON_NVIDIA && HALFWAY_USE_HARDWARE)
// sm_61 has these instructions, but at 1/64 of the float rate.
#define HALFWAY_PTX_HALF_ARITHMETIC (HALFWAY_PTX && HALFWAY_SM >= 53 && HALFWAY_SM != 61)
#define HALFWAY_PTX_MIN_MAX (HALFWAY_PTX && HALFWAY_SM >= 80)
#define HALFWAY_PTX_RELU (HALFWAY_PTX && HALFWAY_SM >= 80)
#define HALFWAY_PTX_PACKED_CONVERT (HALFWAY_PTX && HALFWAY_SM >= 80)
#define HALFWAY_PTX_BF16_FMA (HALFWAY_PTX && HALFWAY_SM >= 80)
#define HALFWAY_PTX_BF16_ARITHMETIC (HALFWAY_PTX && HALFWAY_SM >= 90)
#define HALFWAY_PTX_BF16_CONVERT (HALFWAY_PTX && HALFWAY_SM >= 90)

// ---- AMD ----

#if HALFWAY_ON_AMD && HALFWAY_USE_HARDWARE && defined(__AMDGCN__) && !defined(__SPIRV__) && !defined(__GFX6__) && \
    !defined(__GFX7__)
#define HALFWAY_AMDGCN 1
#else
#define HALFWAY_AMDGCN 0
#endif

#if HALFWAY_AMDGCN && !defined(__GFX8__) && !defined(__gfx803__)
#define HALFWAY_AMDGCN_PACKED 1
#else
#define HALFWAY_AMDGCN_PACKED 0
#endif

#if HALFWAY_AMDGCN && (defined(__gfx950__) || defined(__gfx1250__))
#define HALFWAY_AMDGCN_BF16_CONVERT 1
#else
#define HALFWAY_AMDGCN_BF16_CONVERT 0
#endif

// Under fast math clang may rewrite a comparison as if there were no NaN, and a negation as if there were no -0.
#define HALFWAY_AMDGCN_SPECIAL_VALUES (HALFWAY_AMDGCN && !HALFWAY_FAST_MATH)

// ---- CPUs ----

#if HALFWAY_ON_HOST && HALFWAY_USE_HARDWARE && HALFWAY_GNU_EXTENSIONS && defined(__x86_64__) && defined(__SSE2_MATH__)
#define HALFWAY_X86 1
#else
#define HALFWAY_X86 0
#endif

#if HALFWAY_X86 && defined(__AVX__)
#define HALFWAY_X86_AVX 1
#else
#define HALFWAY_X86_AVX 0
#endif

#if HALFWAY_X86 && defined(__F16C__)
#define HALFWAY_X86_F16C 1
#else
#define HALFWAY_X86_F16C 0
#endif

#if HALFWAY_X86_F16C && defined(__AVX512FP16__) && defined(__AVX512VL__)
#define HALFWAY_X86_AVX512_FP16 1
#else
#define HALFWAY_X86_AVX512_FP16 0
#endif

#if HALFWAY_ON_HOST && HALFWAY_USE_HARDWARE && HALFWAY_GNU_EXTENSIONS && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HALFWAY_AARCH64 1
#else
#define HALFWAY_AARCH64 0
#endif

#define HALFWAY_CPU (HALFWAY_X86 || HALFWAY_AARCH64)

// A CPU's conversion is an asm statement, which does not fold. Asking also makes GCC 12 initialise a global statically.
#define HALFWAY_ASKS_IF_CONSTANT (HALFWAY_CPU && !HALFWAY_LANGUAGE_GPU)

// Unrolling a short loop early would keep the compiler from vectorising it.
#if !HALFWAY_CPU || HALFWAY_COMPILER_NVIDIA
#define HALFWAY_KEEP_LOOP
#elif defined(__clang__)
#define HALFWAY_KEEP_LOOP _Pragma("clang loop unroll(disable)")
#else
#define HALFWAY_KEEP_LOOP _Pragma("GCC unroll 1")
#endif

// The target has IEEE float arithmetic that we know how to shield from the compiler's options.
#define HALFWAY_FLOAT_UNIT (HALFWAY_PTX || HALFWAY_AMDGCN || HALFWAY_CPU)

#if HALFWAY_PTX
#define HALFWAY_TARGET_NAME "compute"
#elif HALFWAY_AMDGCN
#define HALFWAY_TARGET_NAME __amdgcn_processor__
#elif HALFWAY_X86_AVX512_FP16
#define HALFWAY_TARGET_NAME "AVX512-FP16"
#elif HALFWAY_X86_F16C
#define HALFWAY_TARGET_NAME "F16C"
#elif HALFWAY_X86
#define HALFWAY_TARGET_NAME "x86-64"
#elif HALFWAY_AARCH64
#define HALFWAY_TARGET_NAME "AArch64"
#else
#define HALFWAY_TARGET_NAME "portable"
#endif

// ---- Linkage ----

#if defined(__AVX512FP16__) || defined(__ARM_FEATURE_SVE2)
#define HALFWAY_CPU_LEVEL 6
#elif defined(__AVX512BW__) || defined(__ARM_FEATURE_SVE)
#define HALFWAY_CPU_LEVEL 5
#elif defined(__AVX512F__) || defined(__ARM_FEATURE_ATOMICS)
#define HALFWAY_CPU_LEVEL 4
#elif defined(__BMI2__) || defined(__LZCNT__)
#define HALFWAY_CPU_LEVEL 3
#elif defined(__AVX2__) || defined(__FMA__)
#define HALFWAY_CPU_LEVEL 2
#elif defined(__SSE3__)
#define HALFWAY_CPU_LEVEL 1
#else
#define HALFWAY_CPU_LEVEL 0
#endif

// clang-format off
#define HALFWAY_TARGET_TAG                                                                                         \
  "v" HALFWAY_TEXT(HALFWAY_VERSION_MAJOR) "_" HALFWAY_TEXT(HALFWAY_VERSION_MINOR) "_"                              \
  HALFWAY_TEXT(HALFWAY_VERSION_PATCH) "_" HALFWAY_TEXT(HALFWAY_USE_HARDWARE) HALFWAY_TEXT(HALFWAY_STRICT_IEEE)     \
  HALFWAY_TEXT(HALFWAY_X86_AVX) HALFWAY_TEXT(HALFWAY_X86_F16C) HALFWAY_TEXT(HALFWAY_CPU_LEVEL)
// clang-format on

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
