// One kernel for each expression and type, named EXPRESSION_TYPE, whose instructions the tests read.
#include <halfway/halfway.h>
#include <hip/hip_runtime.h>

namespace hw = halfway;

#define KERNEL(name, Out, In, expression)                   \
  extern "C" __global__ void name(Out* out, const In* in) { \
    [[maybe_unused]] const In a = in[threadIdx.x];          \
    [[maybe_unused]] const In b = in[threadIdx.x + 128];    \
    [[maybe_unused]] const In c = in[threadIdx.x + 256];    \
    out[threadIdx.x] = expression;                          \
  }

#define OPERATIONS(T)                                       \
  KERNEL(add_##T, hw::T, hw::T, a + b)                      \
  KERNEL(mul_##T, hw::T, hw::T, a* b)                       \
  KERNEL(div_##T, hw::T, hw::T, a / b)                      \
  KERNEL(fma_##T, hw::T, hw::T, hw::fma(a, b, c))           \
  KERNEL(negated_fma_##T, hw::T, hw::T, hw::fma(-a, b, c))  \
  KERNEL(max_##T, hw::T, hw::T, hw::max(a, b))              \
  KERNEL(select_##T, hw::T, hw::T, hw::select(a < b, b, c)) \
  KERNEL(mul_add_##T, hw::T, hw::T, a* b + c)               \
  KERNEL(times_zero_##T, hw::T, hw::T, a * 0)               \
  KERNEL(add_twice_##T, hw::T, hw::T, a + 1 + 2)

OPERATIONS(half)
OPERATIONS(half2)
OPERATIONS(bfloat16)
OPERATIONS(bfloat162)

KERNEL(narrowed_fma_half, hw::half, float, hw::half(fmaf(a, b, c)))
KERNEL(narrowed_product_half, hw::half, float, hw::half(a* b))
KERNEL(round_trip_half, float, float, hw::half(a))
KERNEL(narrow_half2, hw::half2, float, hw::half2(a, b))
KERNEL(narrow_bfloat162, hw::bfloat162, float, hw::bfloat162(a, b))
