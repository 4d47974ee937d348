// To and from text, on the host. Neither depends on the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "compare.h"
#include "detail/portable/parse.h"

namespace halfway {
namespace detail {

// The double whose shortest text is also the shortest that reads back as x.
template <class T>
HALFWAY_HOST_INLINE double shortest_decimal(T x) {
  const auto exact = static_cast<double>(x);
  const T magnitude = make<T>(magnitude_of(x));
  // No text is shorter than a whole number's own five digits.
  if (!(halfway::isfinite)(x) || (evaluate(round_op<rounding::toward_zero>{}, x) == x && magnitude < 1e5)) return exact;
  for (int precision = 0;; ++precision) {
    char text[32] = {};
    char* const end = std::to_chars(text, text + sizeof text - 1, static_cast<double>(magnitude),
                                    std::chars_format::scientific, precision)
                          .ptr;
    // Above a power of two the spacing doubles, so the next decimal up may read back where the nearest does not.
    char& last_digit = *(std::find(text, end, 'e') - 1);
    if (parse<T>(text) < magnitude && last_digit != '9') ++last_digit;
    if (parse<T>(text) != magnitude) continue;
    double decimal = 0;
    std::from_chars(text, end, decimal);
    return is_negative(x) ? -decimal : decimal;
  }
}

}  // namespace detail

/// The shortest text that reads back as the same value: "0.1", "65504", "6e-08", "-inf", "nan".
template <int E, int F>
HALFWAY_HOST_INLINE std::string to_string(basic_float<E, F> x) {
  if ((halfway::isnan)(x)) return "nan";
  char text[32] = {};
  return {text, std::to_chars(text, text + sizeof text, detail::shortest_decimal(x)).ptr};
}

/// The value nearest to a decimal number, "inf" or "nan"; nothing if all of `text` is not one of those.
template <class T>
HALFWAY_HOST_INLINE std::optional<T> from_string(std::string_view text) {
  static_assert(detail::is_float16<T>, "halfway: from_string reads half or bfloat16");
  const bool negative = !text.empty() && text[0] == '-';
  const std::string digits(text.substr(negative || (!text.empty() && text[0] == '+') ? 1 : 0));
  const char* const end = digits.data() + digits.size();
  double approximation = 0;
  if (digits.empty() || digits[0] == '-' || std::from_chars(digits.data(), end, approximation).ptr != end)
    return std::nullopt;
  const bool is_word = digits[0] > '9';
  const T magnitude = is_word ? T(approximation) : detail::parse<T>(digits.c_str());
  return detail::with_sign<T>(negative, magnitude.bits());
}

}  // namespace halfway
