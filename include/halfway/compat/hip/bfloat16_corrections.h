// HIP's bfloat16 functions whose results differ from CUDA's. Included by bfloat16.h, after the fill-ins.
#pragma once

#include "correct.h"

HALFWAY_CORRECT_COMMON(__hip_bfloat16, __hip_bfloat162)

// These round to float first.
HALFWAY_CORRECT_BOTH(3, __hip_bfloat16, __hip_bfloat162, __hfma, __hfma2)
#if HALFWAY_ROCM_BF16_ROUNDS_DOUBLE_TWICE
HALFWAY_CORRECT_1(__hip_bfloat16, __double2bfloat16, double)
#endif
#if HALFWAY_ROCM_BF16_FROM_INT
HALFWAY_CORRECT_1(__hip_bfloat16, __int2bfloat16_rn, int)
#endif

// The zeros are not ordered.
HALFWAY_CORRECT_BOTH(2, __hip_bfloat16, __hip_bfloat162, __hmax, __hmax2)
HALFWAY_CORRECT_BOTH(2, __hip_bfloat16, __hip_bfloat162, __hmin, __hmin2)

// The second lane is always true, is compared with the first, or suffices alone.
#if HALFWAY_ROCM_BF16_LANE_TYPOS
HALFWAY_CORRECT_2(__hip_bfloat162, __hgt2, __hip_bfloat162)
HALFWAY_CORRECT_1(__hip_bfloat162, __hisnan2, __hip_bfloat162)
HALFWAY_CORRECT_2(bool, __hbneu2, __hip_bfloat162)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__hip_bfloat162, !=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__hip_bfloat162, <)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__hip_bfloat162, <=)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__hip_bfloat162, >)
HALFWAY_CORRECT_COMPARISON_OPERATOR(__hip_bfloat162, >=)
#endif
