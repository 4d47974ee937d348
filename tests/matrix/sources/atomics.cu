// A kernel for each atomic, memory and warp operation. Under HIP it includes no vendor header.
#include <halfway/atomic.h>
#include <halfway/dot.h>
#include <halfway/memory.h>
#include <halfway/reduce.h>

namespace hw = halfway;

#define KERNEL(name, type, ...)                                                 \
  extern "C" __attribute__((global)) void name(type* all, const type* inputs) { \
    type* const p = all + hw::lane_index();                                     \
    const type x = hw::load(inputs + hw::lane_index());                         \
    __VA_ARGS__;                                                                \
  }

#define SHARED_KERNEL(name, type, ...)                                                                          \
  KERNEL(name, type, __attribute__((shared)) type array[64]; type* const s = array + hw::lane_index(); *s = *p; \
         __VA_ARGS__; *p = *s)

#define KERNELS(T)                                                          \
  using T##8 = hw::vec<hw::T, 8>;                                           \
  KERNEL(add_##T, hw::T, *p = hw::atomic_add(p + 64, x))                    \
  KERNEL(add_at_##T, hw::T, hw::atomic_add_at(p, 9999, x.bits(), x))        \
  KERNEL(add_pair_##T, hw::T##2, hw::atomic_add(p, x))                      \
  KERNEL(add_system_##T, hw::T##2, hw::atomic_add<hw::scope::system>(p, x)) \
  KERNEL(add_wide_##T, T##8, hw::atomic_accumulate(p, x))                   \
  SHARED_KERNEL(add_shared_##T, hw::T, hw::atomic_add(s, x))                \
  SHARED_KERNEL(add_shared_pair_##T, hw::T##2, hw::atomic_add(s, x))        \
  KERNEL(dot_##T, T##8, *reinterpret_cast<float*>(p) = hw::dot(x, hw::load(p)))

KERNELS(half)
KERNELS(bfloat16)

KERNEL(add_block, hw::half2, hw::atomic_add<hw::scope::block>(p, x))
KERNEL(maximum, hw::half, hw::atomic_max(p, x))
KERNEL(exchange, hw::half2, p[64] = hw::atomic_exchange(p, x))
KERNEL(compare_exchange, hw::half, hw::atomic_compare_exchange(p, p[64], x))

KERNEL(copy, half8, hw::store(p, x))
KERNEL(copy_read_only, half8, hw::store<hw::cache::l2_only>(p, hw::load<hw::cache::read_only>(inputs + x[0].bits())))
KERNEL(copy_read_once, half8, hw::store(p, hw::load<hw::cache::read_once>(inputs + x[0].bits())))
KERNEL(copy_streaming, hw::half,
       hw::store<hw::cache::streaming>(p, hw::load<8, hw::cache::streaming>(inputs + x.bits())))

KERNEL(shuffle_pair, hw::half2, *p = hw::shuffle_xor(x, 1))
KERNEL(warp_sum, float, *p = hw::warp_sum(x))
KERNEL(warp_max, hw::half, *p = hw::warp_max(x))
KERNEL(block_sum, float, *p = hw::block_sum(x))
