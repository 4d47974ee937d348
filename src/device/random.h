// Seeded random bits that any thread can compute from an index, the same on every device.
#pragma once

#include <cstdint>

#include "backend.h"

namespace halfway::device {

// A bijection on 32 bits. The multipliers are those of MurmurHash3's finaliser.
HALFWAY_INLINE constexpr std::uint32_t scramble(std::uint32_t x) {
  x = (x ^ (x >> 16)) * 0x85ebca6bU;
  x = (x ^ (x >> 13)) * 0xc2b2ae35U;
  return x ^ (x >> 16);
}

// Different seeds give unrelated sequences.
HALFWAY_INLINE constexpr std::uint32_t random_bits(std::uint32_t index, std::uint32_t seed) {
  return scramble(index + scramble(seed + 1));
}

// Uniform in [-1, 1).
HALFWAY_INLINE constexpr float random_unit(std::uint32_t index, std::uint32_t seed) {
  return static_cast<float>(random_bits(index, seed) >> 8) * 0x1p-23F - 1;
}

}  // namespace halfway::device
