// The capabilities that the math functions ask for.
#pragma once

#include "../target.h"

#define HALFWAY_PTX_TANH (HALFWAY_PTX && HALFWAY_SM >= 75)
#define HALFWAY_PTX_XORSIGN (HALFWAY_PTX && HALFWAY_SM >= 86)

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

// For a rare, long path. Each file keeps its own copy, so the linker cannot mix up targets.
#if HALFWAY_COMPILER_NVIDIA
#define HALFWAY_RARE static __host__ __device__ __attribute__((noinline))
#elif HALFWAY_LANGUAGE_GPU
#define HALFWAY_RARE static __attribute__((host, device, noinline))
#else
#define HALFWAY_RARE static __attribute__((noinline))
#endif
