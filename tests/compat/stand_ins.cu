// For a toolchain whose bfloat16 is halfway's stand-in.
#include <cuda_bf16.h>

#include <type_traits>

constexpr unsigned short bits(__nv_bfloat16_raw raw) { return raw.x; }

static_assert(sizeof(nv_bfloat16) == 2 && sizeof(nv_bfloat162) == 4 && alignof(nv_bfloat162) == 4);
static_assert(std::is_trivially_copyable_v<nv_bfloat162> && std::is_trivially_default_constructible_v<nv_bfloat162>);
static_assert(bits(nv_bfloat16(1.5f)) == 0x3fc0 && bits(nv_bfloat16(-2)) == 0xc000);
static_assert(bits(nv_bfloat16(1.0 + 0x1p-8 + 0x1p-40)) == 0x3f81);  // through float it would tie
static_assert(nv_bfloat16(__nv_bfloat16_raw{0x4040}) == 3.0f);
static_assert(static_cast<int>(nv_bfloat16(-2.5f)) == -2 && static_cast<short>(nv_bfloat16(1e9f)) == 32767);
static_assert(bits(nv_bfloat162(1, 2.0f).y) == 0x4000 && __nv_bfloat162_raw(nv_bfloat162(1, 2)).x == 0x3f80);

#ifndef __HIP__
static_assert(bits(nv_bfloat16(half(0.5f))) == 0x3f00);
#endif

__device__ float use(nv_bfloat16* values, float x) {
  values[0] = x;
  values[1] = 0;
  values[2] += x;
  return values[0] * values[1] + 1.0f;
}
