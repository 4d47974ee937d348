// `detail::wave`: the primitives of the GPU language being compiled.
#pragma once

#include "lanes.h"

#if HALFWAY_LANGUAGE_CUDA
#include "../ptx/wave.h"
#elif HALFWAY_LANGUAGE_HIP
#include "../amdgcn/wave.h"
#endif
