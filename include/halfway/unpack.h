// Unpacks the 4-bit and 8-bit integers of a 32-bit word into a vector. Every result is exact.
#pragma once

#include "detail/quantize/unpack.h"
#include "types.h"

namespace halfway {
inline namespace v1 {

/// Which nibble of a word, counted from the lowest, goes to each lane.
enum class nibble_order {
  sequential,  ///< 0, 1, 2, 3, 4, 5, 6, 7
  interleaved  ///< 0, 4, 1, 5, 2, 6, 3, 7, which takes fewer instructions
};

}  // namespace v1

/// Eight integers from 0 to 15, each less the low four bits of `zero_point`.
template <class T, nibble_order Order = nibble_order::sequential>
HALFWAY_INLINE constexpr vec<T, 8> unpack_uint4(unsigned word, unsigned zero_point = 0) noexcept {
  static_assert(is_float16_v<T>, "halfway: integers unpack to half or bfloat16");
  using detail::join;
  if constexpr (Order == nibble_order::interleaved) {
    using detail::nibble_pair;
    return join(join(nibble_pair<T, 0>(word, zero_point), nibble_pair<T, 4>(word, zero_point)),
                join(nibble_pair<T, 8>(word, zero_point), nibble_pair<T, 12>(word, zero_point)));
  } else {
    using detail::nibbles_of_byte;
    return join(join(nibbles_of_byte<T, 0>(word, zero_point), nibbles_of_byte<T, 1>(word, zero_point)),
                join(nibbles_of_byte<T, 2>(word, zero_point), nibbles_of_byte<T, 3>(word, zero_point)));
  }
}

/// Eight two's complement integers from -8 to 7.
template <class T, nibble_order Order = nibble_order::sequential>
HALFWAY_INLINE constexpr vec<T, 8> unpack_int4(unsigned word) noexcept {
  return halfway::unpack_uint4<T, Order>(word ^ 0x88888888U, 8);
}

/// Four integers from 0 to 255, lowest byte first, each less the low byte of `zero_point`.
template <class T>
HALFWAY_INLINE constexpr vec<T, 4> unpack_uint8(unsigned word, unsigned zero_point = 0) noexcept {
  static_assert(is_float16_v<T>, "halfway: integers unpack to half or bfloat16");
  return detail::join(detail::byte_pair<T, 0>(word, zero_point), detail::byte_pair<T, 2>(word, zero_point));
}

/// Four two's complement integers from -128 to 127, lowest byte first.
template <class T>
HALFWAY_INLINE constexpr vec<T, 4> unpack_int8(unsigned word) noexcept {
  return halfway::unpack_uint8<T>(word ^ 0x80808080U, 128);
}

}  // namespace halfway
