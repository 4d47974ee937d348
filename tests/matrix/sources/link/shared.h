// Functions that one compiler declares and another defines: the types must mangle, and be passed, alike.
#pragma once

#include <halfway/halfway.h>

namespace hw = halfway;

hw::half2 scale_on_host(hw::half2 pair, hw::bfloat16 factor);
void launch_first(hw::half2* pairs, hw::bfloat162* sums);
void launch_second(hw::half* halves, hw::bfloat16* bfloats);

#if HALFWAY_LANGUAGE_GPU
#ifdef RELOCATABLE
__device__ hw::half2 twice(hw::half2 pair);
#else
__device__ inline hw::half2 twice(hw::half2 pair) { return pair * 2; }
#endif
#endif
