// Stands in front of the vendor's <cuda_bf16.h>. It has no guard, because the drop-in header comes back through it.
#ifdef __GNUC__
#pragma GCC system_header
#endif

#if defined(__cplusplus) && !defined(HALFWAY_COMPAT_READING_VENDOR_HEADER)
#include "../bfloat16.h"
#elif defined(_MSC_VER) && !defined(__clang__)
#include <../include/cuda_bf16.h>
#else
#include_next <cuda_bf16.h>
#endif
