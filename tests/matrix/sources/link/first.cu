// Includes the vendor's headers first, and passes values through their types.
#ifdef __HIP__
#include <hip/hip_runtime.h>

// These need hip_runtime.h first.
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#if __has_include(<hip/hip_bf16.h>)
#include <hip/hip_bf16.h>
using vendor_bfloat16 = __hip_bfloat16;
using vendor_bfloat162 = __hip_bfloat162;
#define HAS_BFLOAT162
#else
using vendor_bfloat16 = hip_bfloat16;
#endif
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
using vendor_bfloat16 = __nv_bfloat16;
using vendor_bfloat162 = __nv_bfloat162;
#define HAS_BFLOAT162
#endif

#include <type_traits>

#include "shared.h"

template <class Theirs, class Ours>
constexpr bool same_layout = std::is_same_v<hw::interop_type<Theirs>, Ours> && sizeof(Theirs) == sizeof(Ours);
static_assert(same_layout<__half, hw::half> && same_layout<__half2, hw::half2> &&
              alignof(__half2) == alignof(hw::half2));
static_assert(same_layout<vendor_bfloat16, hw::bfloat16>);
#ifdef HAS_BFLOAT162
static_assert(same_layout<vendor_bfloat162, hw::bfloat162>);
#endif
#ifdef __HIP__
static_assert(same_layout<hip_bfloat16, hw::bfloat16> && same_layout<_Float16, hw::half>);
#endif

__global__ void first(__half2* pairs, hw::bfloat162* sums) {
  const hw::half2 pair = twice(hw::half2(pairs[0]));
  // Unqualified, beside the vendor's functions of the same names.
  pairs[1] = hw::interop_cast<__half2>(fma(pair, max(pair, hw::half2(0)), exp(pair)));
  const auto theirs = hw::interop_cast<vendor_bfloat16>(static_cast<hw::bfloat16>(1e-5F + abs(min(pair.x, pair.y))));
  hw::atomic_add(sums, hw::bfloat162(hw::bfloat16(theirs)));
}

void launch_first(hw::half2* pairs, hw::bfloat162* sums) { first<<<1, 32>>>(hw::interop_cast<__half2>(pairs), sums); }

hw::half2 scale_on_host(hw::half2 pair, hw::bfloat16 factor) {
  return pair * hw::half(hw::interop_cast<vendor_bfloat16>(factor));
}
