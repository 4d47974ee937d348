// The quantisation headers' operations, a kernel each, for tests that read the assembly.
#include <halfway/prefetch.h>
#include <halfway/quad_dot.h>
#include <halfway/stochastic.h>
#include <halfway/unpack.h>

namespace hw = halfway;
using halves = hw::vec<hw::half, 8>;
using bfloats = hw::vec<hw::bfloat16, 8>;
using floats = hw::vec<float, 8>;
using e4m3s = hw::vec<hw::float8_e4m3, 8>;
using e5m2s = hw::vec<hw::float8_e5m2, 8>;

#define KERNEL(name, In, Out, ...)                                              \
  extern "C" __attribute__((global)) void name(const In* source, Out* target) { \
    const In x = *source;                                                       \
    *target = __VA_ARGS__;                                                      \
  }

KERNEL(float_to_e4m3, floats, e4m3s, hw::convert<hw::float8_e4m3>(x))
KERNEL(half_to_e5m2, halves, e5m2s, hw::convert<hw::float8_e5m2>(x))
KERNEL(e4m3_to_half, e4m3s, halves, hw::convert<hw::half>(x))
KERNEL(e5m2_to_bfloat16, hw::float8_e5m2, hw::bfloat16, hw::bfloat16(x))
KERNEL(stochastic, floats, halves, hw::convert_stochastic<hw::half>(x, {1U, 2U, 3U, 4U}))
KERNEL(unpack_interleaved, unsigned, halves, hw::unpack_uint4<hw::half, hw::nibble_order::interleaved>(x, 8))
KERNEL(unpack_sequential, unsigned, bfloats, hw::unpack_int4<hw::bfloat16>(x))
KERNEL(unpack_bytes, unsigned, hw::bfloat16, hw::unpack_int8<hw::bfloat16>(x).w)

extern "C" __attribute__((global)) void quad_dot(const bfloats* source, hw::vec<float, 2>* target) {
  hw::prefetch(target);
  hw::fast::quad_dot<hw::bfloat16> sums;
  sums.add(source[0], source[1], source[2]);
  *target = sums.share();
}
