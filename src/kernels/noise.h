// The random bits of convert_stochastic.
#pragma once

#include <cstdint>

#include "device/random.h"

namespace halfway::kernels::impl {

// A scrambled arithmetic sequence. The seed sets its start and its step, so no two seeds give shifted copies.
class noise {
 public:
  HALFWAY_INLINE explicit noise(std::uint64_t seed)
      : start_(device::random_bits(static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32))),
        step_(device::random_bits(static_cast<std::uint32_t>(seed >> 32), start_) | 1) {}

  // Elements 2 * pair and 2 * pair + 1 get the low and the high 16 bits.
  HALFWAY_INLINE std::uint32_t of_pair(std::uint64_t pair) const {
    const auto lap = static_cast<std::uint32_t>(pair >> 32);
    return device::scramble(start_ + static_cast<std::uint32_t>(pair) * step_ + lap * 0x9e3779b9U);
  }

  // The bits of the element at `position`, with those of the next one above them.
  HALFWAY_INLINE std::uint32_t from(std::uint64_t position) const {
    const std::uint32_t word = of_pair(position / 2);
    return position % 2 == 0 ? word : word >> 16 | of_pair(position / 2 + 1) << 16;
  }

 private:
  std::uint32_t start_;
  std::uint32_t step_;
};

}  // namespace halfway::kernels::impl
