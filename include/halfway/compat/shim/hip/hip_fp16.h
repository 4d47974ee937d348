// Stands in front of the vendor's <hip/hip_fp16.h>. It has no guard, because the drop-in header comes back through it.
#ifdef __GNUC__
#pragma GCC system_header
#endif

#if defined(__cplusplus) && !defined(HALFWAY_COMPAT_READING_VENDOR_HEADER) && !defined(__HIP_PLATFORM_NVIDIA__)
#include "../../half.h"
#else
#include_next <hip/hip_fp16.h>
#endif
