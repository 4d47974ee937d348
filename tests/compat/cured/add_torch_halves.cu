// c10::Half reaches __hadd(int, int), an average, by way of float.
#include <c10/util/Half.h>

__global__ void add(const c10::Half* values, __half* sum) { *sum = __hadd(values[0], values[1]); }
