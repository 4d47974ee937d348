// So does c10::BFloat16, on every toolkit.
#include <c10/util/BFloat16.h>

__global__ void add(const c10::BFloat16* values, __nv_bfloat16* sum) { *sum = __hadd(values[0], values[1]); }
