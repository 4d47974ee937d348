#include "../framework_half.h"

__global__ void bump(half* total, float step) { atomicAdd(total, framework_half(step)); }
