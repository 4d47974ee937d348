// Turns compiler macros into named capabilities, each 0 or 1. No other file tests an architecture or a version.
#pragma once

#include "../version.h"

// ---- The compiler ----

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "halfway needs C++17: compile with -std=c++17"
#endif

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
#define HALFWAY_PTX_TANH (HALFWAY_PTX && HALFWAY_SM >= 75)
#define HALFWAY_PTX_XORSIGN (HALFWAY_PTX && HALFWAY_SM >= 86)
#define HALFWAY_PTX_LOP3 (HALFWAY_PTX && HALFWAY_SM >= 50)
#define HALFWAY_PTX_MMA_K16 (HALFWAY_PTX && HALFWAY_SM >= 80)

// sm_89 has the instructions too, but before CUDA 12.1 its PTX cannot name them.
#if HALFWAY_PTX && (HALFWAY_SM >= 90 || (HALFWAY_SM == 89 && defined(__CUDACC_VER_MAJOR__) && \
                                         __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1201))
#define HALFWAY_PTX_FLOAT8 1
#else
#define HALFWAY_PTX_FLOAT8 0
#endif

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

#if HALFWAY_X86 && defined(__AVX512F__)
#define HALFWAY_X86_AVX512 1
#else
#define HALFWAY_X86_AVX512 0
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

#if HALFWAY_AARCH64 || (HALFWAY_X86 && defined(__FMA__))
#define HALFWAY_CPU_FMA 1
#else
#define HALFWAY_CPU_FMA 0
#endif

// Mixing the two encodings of SSE instructions is slow.
#if HALFWAY_X86_AVX
#define HALFWAY_X86_VEX "v"
#else
#define HALFWAY_X86_VEX ""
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

// ---- A name for all of the above, for symbols that must differ between targets ----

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
