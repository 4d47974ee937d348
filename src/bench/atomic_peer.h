// What a kernel author uses without halfway: the toolkit's atomicAdd from sm_80 on, where it has both formats, and
// elsewhere the usual loop on the enclosing word.
#pragma once

#include <halfway/arithmetic.h>
#include <halfway/interop.h>

#include <cstdint>
#include <string>

#include "device/device.h"

#if HALFWAY_LANGUAGE_CUDA
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

#define HALFWAY_PEER_IS_TOOLKIT (HALFWAY_SM >= 80)

template <class V>
__device__ V peer_atomic_add(V* pointer, V value) {
#if HALFWAY_PEER_IS_TOOLKIT
  using scalar = detail::conditional<detail::is_same<detail::lane_type<V>, half>, __half, __nv_bfloat16>;
  using pair = detail::conditional<detail::is_same<detail::lane_type<V>, half>, __half2, __nv_bfloat162>;
  using theirs = detail::conditional<sizeof(V) == 2, scalar, pair>;
  return V(atomicAdd(interop_cast<theirs>(pointer), interop_cast<theirs>(value)));
#else
  const std::size_t offset = sizeof(V) == 2 ? reinterpret_cast<std::size_t>(pointer) & 2 : 0;
  auto* const word = reinterpret_cast<unsigned*>(reinterpret_cast<char*>(pointer) - offset);
  const unsigned shift = offset != 0 ? 16 : 0;
  const unsigned others = sizeof(V) == 2 ? 0xffff0000U >> shift : 0;
  for (unsigned found = *word;;) {
    const unsigned assumed = found;
    const V old = detail::make<V>(assumed >> shift);
    found = atomicCAS(word, assumed, (assumed & others) | unsigned{(old + value).bits()} << shift);
    if (found == assumed) return old;
  }
#endif
}

struct peer_probe {
  int* is_toolkit;

  __device__ void operator()(std::uint32_t) const { *is_toolkit = HALFWAY_PEER_IS_TOOLKIT ? 1 : 0; }
};

inline std::string atomic_peer_name() {
  const device::buffer<int> is_toolkit(1);
  device::for_each(1, peer_probe{is_toolkit.data()});
  return is_toolkit.download()[0] != 0 ? "atomicAdd" : "atomicCAS loop";
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
