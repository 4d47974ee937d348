// Names the back end that a file is being compiled for. One source is compiled once for each, into its own namespace.
#pragma once

#include <halfway/detail/attributes.h>

#if HALFWAY_LANGUAGE_HIP
#define HALFWAY_BACKEND hip
#elif HALFWAY_LANGUAGE_CUDA
#define HALFWAY_BACKEND cuda
#else
#define HALFWAY_BACKEND cpu
#endif

#define HALFWAY_BACKEND_NAME HALFWAY_TEXT(HALFWAY_BACKEND)
