// A file without bfloat16 may pass floats to half's functions, and may use the bfloat16 names as it likes.
#include <cuda_fp16.h>

struct nv_bfloat16 {};

__global__ void use(half* values, half2* pairs, float x) {
  values[0] = __hmul(hsqrt(2.0f), hexp(x));
  values[1] += x;
  pairs[0] = __hfma2(pairs[1], {values[0], values[1]}, {1.0f, 2.0f});
  half2 (*const chosen)(half2, half2) = __hmin2_nan;
  pairs[1] = chosen(pairs[0], pairs[1]);
}
