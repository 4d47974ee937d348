// NVIDIA's warp and block primitives. wave/lanes.h describes the interface.
#pragma once

#include "../attributes.h"
#include "../bits.h"

namespace halfway::detail {

struct ptx_wave {
  using mask = u32;
  static constexpr bool has_match = HALFWAY_PTX_MATCH;
  static constexpr bool has_greatest = HALFWAY_PTX_WARP_MAX;

  HALFWAY_DEVICE_INLINE static int size() noexcept { return 32; }

  HALFWAY_DEVICE_INLINE static int lane() noexcept {
    int r;
    asm("mov.u32 %0, %%laneid;" : "=r"(r));
    return r;
  }

  HALFWAY_DEVICE_INLINE static mask active() noexcept { return __activemask(); }

  // ptxas takes a vote's result to be the same in all lanes that run together. After a loop that yields, lanes from
  // different votes may, and then some would skip a sync that the others wait in. This hides where the mask came from.
  HALFWAY_DEVICE_INLINE static mask lasting(mask members) noexcept {
    return HALFWAY_PTX_INDEPENDENT_LANES ? members | 1U << lane() : members;
  }

  HALFWAY_DEVICE_INLINE static void rejoin([[maybe_unused]] mask members) noexcept {
#if HALFWAY_PTX_INDEPENDENT_LANES
    __syncwarp(members);
#endif
  }
  HALFWAY_DEVICE_INLINE static mask ballot(mask members, bool vote) noexcept {
    return __ballot_sync(members, static_cast<int>(vote));
  }
  HALFWAY_DEVICE_INLINE static int first(mask lanes) noexcept { return __ffs(static_cast<int>(lanes)) - 1; }

  HALFWAY_DEVICE_INLINE static u32 read(mask members, u32 word, int source, int width) noexcept {
    return __shfl_sync(members, word, source, width);
  }
  HALFWAY_DEVICE_INLINE static u32 read_xor(mask members, u32 word, int bits, int width) noexcept {
    return __shfl_xor_sync(members, word, bits, width);
  }
  HALFWAY_DEVICE_INLINE static u32 read_below(mask members, u32 word, int distance, int width) noexcept {
    return __shfl_up_sync(members, word, static_cast<u32>(distance), width);
  }
  HALFWAY_DEVICE_INLINE static u32 read_above(mask members, u32 word, int distance, int width) noexcept {
    return __shfl_down_sync(members, word, static_cast<u32>(distance), width);
  }
  HALFWAY_DEVICE_INLINE static u32 read_across(mask members, u32 word, int distance) noexcept {
    return read_xor(members, word, distance, size());
  }

#if HALFWAY_PTX_MATCH
  // Its time grows with the key's width and the number of distinct keys, and addresses differ little in the high word.
  HALFWAY_DEVICE_INLINE static mask match(mask members, u64 key) noexcept {
    return __match_any_sync(members, static_cast<u32>(key)) & __match_any_sync(members, static_cast<u32>(key >> 32));
  }
#endif

#if HALFWAY_PTX_WARP_MAX
  HALFWAY_DEVICE_INLINE static u32 greatest(mask members, u32 word) noexcept {
    return __reduce_max_sync(members, word);
  }
#endif

  HALFWAY_DEVICE_INLINE static u32 clock() noexcept {
    u32 r;
    asm volatile("mov.u32 %0, %%clock;" : "=r"(r));
    return r;
  }

  HALFWAY_DEVICE_INLINE static void pause(u32 cycles) noexcept {
    for (const u32 start = clock(); clock() - start < cycles;) {
#if HALFWAY_PTX_SLEEP
      asm volatile("nanosleep.u32 200;");
#endif
    }
  }

  HALFWAY_DEVICE_INLINE static int thread() noexcept {
    return static_cast<int>(threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z));
  }
  HALFWAY_DEVICE_INLINE static int threads() noexcept { return static_cast<int>(blockDim.x * blockDim.y * blockDim.z); }
  HALFWAY_DEVICE_INLINE static void barrier() noexcept { __syncthreads(); }

  template <class T>
  HALFWAY_DEVICE_INLINE static T* slot_per_wave() noexcept {
    __shared__ T slots[32];
    return slots;
  }
};

using wave = ptx_wave;

}  // namespace halfway::detail
