// Small integers to 16-bit floats without a conversion instruction: an integer written into the fraction of a large
// power of two adds to it, and subtracting that power again is exact.
#pragma once

#include "../attributes.h"
#include "../backend.h"

namespace halfway::detail {

// (word & Mask) | bits.
template <u32 Mask>
struct insert_op {};

// Byte i of the result is the byte of {a, b} that nibble i of Selector names.
template <u32 Selector>
struct pick_bytes_op {};

template <class Run, u32 Mask>
HALFWAY_INLINE constexpr u32 portable(Run, insert_op<Mask>, u32 word, u32 bits) noexcept {
  return (word & Mask) | bits;
}

template <class Run, u32 Selector>
HALFWAY_INLINE constexpr u32 portable(Run, pick_bytes_op<Selector>, u32 a, u32 b) noexcept {
  u32 result = 0;
  for (u32 i = 0; i < 4; ++i) {
    const u32 from = Selector >> (4 * i) & 7;
    result |= ((from < 4 ? a : b) >> (8 * (from % 4)) & 0xffU) << (8 * i);
  }
  return result;
}

#if HALFWAY_PTX_LOP3
// With two constants the compiler would spend two instructions.
template <u32 Mask>
HALFWAY_INLINE u32 native(insert_op<Mask>, u32 word, u32 bits) noexcept {
  asm("lop3.b32 %0, %0, %1, %2, 0xea;" : "+r"(word) : "n"(Mask), "r"(bits));
  return word;
}
#endif

#if HALFWAY_PTX
template <u32 Selector>
HALFWAY_INLINE u32 native(pick_bytes_op<Selector>, u32 a, u32 b) noexcept {
  asm("prmt.b32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "n"(Selector));
  return a;
}
#elif HALFWAY_AMDGCN
template <u32 Selector>
HALFWAY_INLINE u32 native(pick_bytes_op<Selector>, u32 a, u32 b) noexcept {
  constexpr u32 bytes = (Selector & 7) | (Selector & 0x70) << 4 | (Selector & 0x700) << 8 | (Selector & 0x7000) << 12;
  return __builtin_amdgcn_perm(b, a, bytes);
}
#endif

// The power of two in which bit `Position` counts 1.
template <class T, int Position = 0>
constexpr u32 counting_base =
    static_cast<u32>(format<T>::bias + format<T>::fraction_bits - Position) << format<T>::fraction_bits;

// The nibbles at bit `Position` of each half of `word`, less `zero_point`.
template <class T, int Position>
HALFWAY_INLINE constexpr vec<T, 2> nibble_pair(u32 word, u32 zero_point) noexcept {
  // Half's fraction has room for two nibbles, which saves every other shift.
  constexpr int at = format<T>::fraction_bits >= 8 ? Position % 8 : 0;
  constexpr u32 base = counting_base<T, at> * 0x10001U;
  const u32 biased = evaluate(insert_op<(0x000f000fU << at)>{}, word >> (Position - at), base);
  return evaluate(sub_op{}, make<vec<T, 2>>(biased), make<vec<T, 2>>((zero_point & 15) * (0x10001U << at) + base));
}

// The two nibbles of byte `Index`, less `zero_point`.
template <class T, u32 Index>
HALFWAY_INLINE constexpr vec<T, 2> nibbles_of_byte(u32 word, u32 zero_point) noexcept {
  return nibble_pair<T, 0>(evaluate(pick_bytes_op<0x4400 + 0x1111 * Index>{}, word, word >> 4), zero_point);
}

// Bytes `Index` and `Index + 1`, less `zero_point`.
template <class T, u32 Index>
HALFWAY_INLINE constexpr vec<T, 2> byte_pair(u32 word, u32 zero_point) noexcept {
  zero_point &= 0xffU;
  if constexpr (is_same<T, half>) {
    constexpr u32 base = counting_base<T> * 0x10001U;
    const u32 biased = evaluate(pick_bytes_op<0x5150 + 0x0101 * Index>{}, word, base);
    return evaluate(sub_op{}, make<vec<T, 2>>(biased), make<vec<T, 2>>(zero_point * 0x10001U + base));
  } else {
    // A byte does not fit bfloat16's fraction, but the difference fits its significand.
    constexpr u32 base = counting_base<float>;
    const auto offset = bit_cast<float>(base | zero_point);
    const float low = bit_cast<float>(evaluate(pick_bytes_op<0x7650 + Index>{}, word, base)) - offset;
    const float high = bit_cast<float>(evaluate(pick_bytes_op<0x7651 + Index>{}, word, base)) - offset;
    return make<vec<T, 2>>(evaluate(pick_bytes_op<0x7632>{}, bit_cast<u32>(low), bit_cast<u32>(high)));
  }
}

}  // namespace halfway::detail
