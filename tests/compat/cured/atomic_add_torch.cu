#include <c10/util/Half.h>

__global__ void bump(__half* total, c10::Half step) { atomicAdd(total, step); }
