// `1.5_h` and `1.5_bf`, after `using namespace halfway::literals`. The digits are rounded once, at compile time.
#pragma once

#include "detail/portable/parse.h"
#include "types.h"

namespace halfway {
namespace detail {

template <class T, char... Characters>
HALFWAY_INLINE constexpr T literal() noexcept {
  constexpr char text[] = {Characters..., '\0'};
  constexpr bool is_floating = ((Characters == '.' || Characters == 'e' || Characters == 'E') || ...);
  static_assert(text[0] != '0' || is_floating || text[1] == '\0' || text[1] == 'x' || text[1] == 'X',
                "halfway: write a 16-bit float literal in decimal or hexadecimal, not in octal or binary");
  constexpr T value = parse<T>(text);
  return value;
}

}  // namespace detail

namespace literals {

template <char... Characters>
HALFWAY_INLINE constexpr half operator""_h() noexcept {
  return detail::literal<half, Characters...>();
}

template <char... Characters>
HALFWAY_INLINE constexpr bfloat16 operator""_bf() noexcept {
  return detail::literal<bfloat16, Characters...>();
}

}  // namespace literals
}  // namespace halfway
