// Text to a 16-bit float, rounded once. Going through double would round twice for long digit strings.
#pragma once

#include "round.h"

namespace halfway::detail {

// A fixed-point number with 160 bits on each side of the point, which covers both formats with room to round.
struct fixed_point {
  static constexpr int size = 10;
  static constexpr int point = 5;
  u32 limbs[size] = {};
  bool inexact = false;
  bool overflow = false;

  // Appends a digit to the whole part.
  HALFWAY_INLINE constexpr void push_whole(u32 base, u32 digit) noexcept {
    u64 carry = digit;
    for (int i = point; i < size; ++i) {
      carry += u64{limbs[i]} * base;
      limbs[i] = static_cast<u32>(carry);
      carry >>= 32;
    }
    overflow = overflow || carry != 0;
  }

  // Prepends a digit to the fraction.
  HALFWAY_INLINE constexpr void push_fraction(u32 base, u32 digit) noexcept {
    u64 rest = digit;
    for (int i = point - 1; i >= 0; --i) {
      rest = rest << 32 | limbs[i];
      limbs[i] = static_cast<u32>(rest / base);
      rest %= base;
    }
    inexact = inexact || rest != 0;
  }

  template <class T>
  HALFWAY_INLINE constexpr T round(int exponent) const noexcept {
    if (overflow) return make<T>(format<T>::infinity);
    int top = size - 1;
    while (top > 1 && limbs[top] == 0) --top;
    bool sticky = inexact;
    for (int i = 0; i < top - 1; ++i) sticky = sticky || limbs[i] != 0;
    const u64 significand = u64{limbs[top]} << 32 | limbs[top - 1] | u64{sticky};
    return round_and_pack<T>(false, significand, 32 * (top - 1 - point) + exponent);
  }
};

// The value of a hexadecimal digit, or 16 for any other character.
HALFWAY_INLINE constexpr u32 digit_value(char c) noexcept {
  const u32 lower = static_cast<unsigned char>(c) | 0x20U;
  return c >= '0' && c <= '9' ? lower - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

// A signed decimal exponent, held at a size that no digit string in memory can make up for.
HALFWAY_INLINE constexpr i64 parse_exponent(const char* text) noexcept {
  i64 value = 0;
  for (const char* c = text; *c != '\0'; ++c) {
    if (digit_value(*c) < 10) value = smaller(value * 10 + digit_value(*c), i64{1} << 48);
  }
  return *text == '-' ? -value : value;
}

// The value 0.DIGITS * base^whole_digits. DIGITS run from the first nonzero one to `last`, with separators among them.
struct digit_string {
  const char* first;
  const char* last;
  i64 whole_digits;
};

HALFWAY_INLINE constexpr digit_string find_digits(const char* text, u32 base) noexcept {
  digit_string found{text, text, 0};
  bool past_point = false;
  for (; digit_value(*found.last) < base || *found.last == '.' || *found.last == '\''; ++found.last) {
    const bool is_digit = digit_value(*found.last) < base;
    const bool is_leading = found.first == found.last && (!is_digit || *found.last == '0');
    past_point = past_point || *found.last == '.';
    if (is_digit) found.whole_digits += (past_point ? 0 : 1) - (is_leading ? 1 : 0);
    if (is_leading) ++found.first;
  }
  return found;
}

// `text` is a well-formed unsigned decimal or hexadecimal floating literal, and may hold digit separators.
template <class T>
HALFWAY_INLINE constexpr T parse(const char* text) noexcept {
  const bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
  const u32 base = is_hex ? 16 : 10;
  auto [first, last, whole_digits] = find_digits(is_hex ? text + 2 : text, base);
  const i64 exponent = *last != '\0' ? parse_exponent(last + 1) : 0;
  const i64 binary_exponent = is_hex ? larger<i64>(smaller<i64>(exponent + 4 * whole_digits, 1000), -1000) : 0;
  // Sixty places either way is beyond both formats.
  whole_digits = is_hex ? 0 : larger<i64>(smaller<i64>(whole_digits + exponent, 60), -60);

  fixed_point value;
  for (; whole_digits > 0; --whole_digits) {
    while (first != last && digit_value(*first) >= base) ++first;
    value.push_whole(base, first != last ? digit_value(*first++) : 0);
  }
  while (last != first) {
    if (digit_value(*--last) < base) value.push_fraction(base, digit_value(*last));
  }
  for (; whole_digits < 0; ++whole_digits) value.push_fraction(base, 0);
  return value.round<T>(static_cast<int>(binary_exponent));
}

}  // namespace halfway::detail
