// Every family of functions, for one format.
#pragma once

#include "arithmetic.h"
#include "compare.h"
#include "convert.h"
#include "lanes.h"
#include "math.h"
#include "operators.h"
#include "wrappers.h"

#if HALFWAY_LANGUAGE_GPU
#include "memory.h"
#endif

// clang-format off
#if HALFWAY_LANGUAGE_CUDA
#include "shuffle.h"
#define HALFWAY_COMPAT_DEVICE_FAMILIES(V) \
  HALFWAY_COMPAT_MEMORY(V) HALFWAY_COMPAT_WRAPPED_ATOMIC_ADD(V) HALFWAY_COMPAT_SHUFFLES(V)
#elif HALFWAY_LANGUAGE_HIP
#define HALFWAY_COMPAT_DEVICE_FAMILIES(V) HALFWAY_COMPAT_MEMORY(V) HALFWAY_COMPAT_WRAPPED_ATOMIC_ADD(V)
#else
#define HALFWAY_COMPAT_DEVICE_FAMILIES(V)
#endif

#define HALFWAY_COMPAT_FAMILIES(format, T, T2) \
  HALFWAY_COMPAT_ARITHMETIC(T, T2)             \
  HALFWAY_COMPAT_COMPARE(T, T2)                \
  HALFWAY_COMPAT_CONVERT(format, T, T2)        \
  HALFWAY_COMPAT_LANES(format, T, T2)          \
  HALFWAY_COMPAT_MATH(T, T2)                   \
  HALFWAY_COMPAT_WRAPPED_ADD(T)                \
  HALFWAY_COMPAT_DEVICE_FAMILIES(T)            \
  HALFWAY_COMPAT_DEVICE_FAMILIES(T2)
// clang-format on
