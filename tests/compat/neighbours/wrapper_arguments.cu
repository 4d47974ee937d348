// c10::Half goes wherever a __half does.
#include <c10/util/Half.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__global__ void use(const c10::Half* in, __half* out) {
  const c10::Half a = in[0];
  const c10::Half b = in[1];
  out[0] = __hfma(__hadd(a, b), __hmul(a, out[1]), __hmax(hexp(a), b));
  if (__hne(a, b) && __half2int_rn(a) != 0) atomicAdd(out, a);
}
