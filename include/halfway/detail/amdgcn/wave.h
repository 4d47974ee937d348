// AMD's wavefront and workgroup primitives. wave/lanes.h describes the interface. Lanes run in lock step, so no
// instruction needs to be told who takes part.
#pragma once

#include "../wave/lanes.h"

namespace halfway::detail {

struct amd_wave : relative_reads<amd_wave> {
  using mask = u64;
  static constexpr bool has_match = false;
  static constexpr bool has_greatest = false;

  HALFWAY_DEVICE_INLINE static int size() noexcept { return static_cast<int>(HALFWAY_AMDGCN_WAVE_SIZE); }

  HALFWAY_DEVICE_INLINE static int lane() noexcept {
    const u32 low = __builtin_amdgcn_mbcnt_lo(~0U, 0);
    return static_cast<int>(size() == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0U, low));
  }

  HALFWAY_DEVICE_INLINE static mask active() noexcept {
    u32 yes = 1;
    asm volatile("" : "+v"(yes));  // or an old clang may reuse the answer from before a branch
    return ballot(~mask{0}, yes != 0);
  }

  HALFWAY_DEVICE_INLINE static mask lasting(mask members) noexcept { return members; }
  HALFWAY_DEVICE_INLINE static void rejoin(mask) noexcept {}

  HALFWAY_DEVICE_INLINE static mask ballot(mask members, bool vote) noexcept {
    constexpr int not_equal = 33;
    return __builtin_amdgcn_uicmp(vote ? 1U : 0U, 0U, not_equal) & members;
  }

  HALFWAY_DEVICE_INLINE static int first(mask lanes) noexcept { return __builtin_ffsll(static_cast<i64>(lanes)) - 1; }

  HALFWAY_DEVICE_INLINE static u32 read_lane(mask, u32 word, int source) noexcept {
    return static_cast<u32>(__builtin_amdgcn_ds_bpermute(4 * source, static_cast<int>(word)));
  }

  // Within a row of 16 lanes the vector unit moves data itself, which spares a trip through LDS.
  HALFWAY_DEVICE_INLINE static u32 read_across(mask members, u32 word, int distance) noexcept {
#if HALFWAY_AMDGCN
    enum pattern { swap_neighbours = 0xb1, swap_pairs = 0x4e, mirror_8 = 0x141, mirror_16 = 0x140, swap_rows = 0x401f };
    if (distance == 1) return read_in_row<swap_neighbours>(word);
    if (distance == 2) return read_in_row<swap_pairs>(word);
    if (distance == 4) return read_in_row<mirror_8>(word);
    if (distance == 8) return read_in_row<mirror_16>(word);
    if (distance == 16) return static_cast<u32>(__builtin_amdgcn_ds_swizzle(static_cast<int>(word), swap_rows));
#endif
    return read_lane(members, word, lane() ^ distance);
  }

  HALFWAY_DEVICE_INLINE static u32 clock() noexcept { return static_cast<u32>(__builtin_readcyclecounter()); }

  HALFWAY_DEVICE_INLINE static void pause(u32 cycles) noexcept {
    constexpr u32 nap = 4;  // in units of 64 cycles
    for (u32 naps = cycles / (64 * nap); naps != 0; --naps) __builtin_amdgcn_s_sleep(nap);
  }

  HALFWAY_DEVICE_INLINE static int thread() noexcept {
    const u32 row =
        __builtin_amdgcn_workitem_id_y() + __builtin_amdgcn_workgroup_size_y() * __builtin_amdgcn_workitem_id_z();
    return static_cast<int>(__builtin_amdgcn_workitem_id_x() + __builtin_amdgcn_workgroup_size_x() * row);
  }

  HALFWAY_DEVICE_INLINE static int threads() noexcept {
    return __builtin_amdgcn_workgroup_size_x() * __builtin_amdgcn_workgroup_size_y() *
           __builtin_amdgcn_workgroup_size_z();
  }

  HALFWAY_DEVICE_INLINE static void barrier() noexcept {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  template <class T>
  HALFWAY_DEVICE_INLINE static T* slot_per_wave() noexcept {
    __attribute__((shared)) T slots[32];
    return slots;
  }

 private:
  template <int Pattern>
  HALFWAY_DEVICE_INLINE static u32 read_in_row(u32 word) noexcept {
    return static_cast<u32>(__builtin_amdgcn_update_dpp(0, static_cast<int>(word), Pattern, 0xf, 0xf, true));
  }
};

using wave = amd_wave;

}  // namespace halfway::detail
