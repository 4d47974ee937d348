// Two of a framework's halves compare and divide as floats, unless the vendor's operators make that ambiguous.
#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>
#include <cuda_fp16.h>

#include "../framework_half.h"

template <class T>
__device__ bool compare(T a, T b) {
  return a > b || a <= b || a >= b || a != b || a <= 1.0f || a / b == 2;
}

__global__ void use(const framework_half* wrapped, const c10::Half* halves, const c10::BFloat16* others, bool* result) {
  *result = compare(wrapped[0], wrapped[1]) && compare(halves[0], halves[1]) && compare(others[0], others[1]);
}
