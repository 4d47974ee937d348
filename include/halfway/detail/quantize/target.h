// The capabilities that the 8-bit floats, integer unpacking and quad_dot ask for.
#pragma once

#include "../target.h"

// sm_89 has the instructions too, but before CUDA 12.1 its PTX cannot name them.
#if HALFWAY_PTX && (HALFWAY_SM >= 90 || (HALFWAY_SM == 89 && defined(__CUDACC_VER_MAJOR__) && \
                                         __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1201))
#define HALFWAY_PTX_FLOAT8 1
#else
#define HALFWAY_PTX_FLOAT8 0
#endif

#define HALFWAY_PTX_LOP3 (HALFWAY_PTX && HALFWAY_SM >= 50)
#define HALFWAY_PTX_MMA_K16 (HALFWAY_PTX && HALFWAY_SM >= 80)
