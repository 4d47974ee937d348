// std::hash, streams and std::format. Host only, and apart from halfway.h because these headers are slow to compile.
#pragma once

#include <functional>
#include <istream>
#include <ostream>

#include "arithmetic.h"
#include "limits.h"
#include "text.h"

#if __has_include(<version>)
#include <version>
#endif
#ifdef __cpp_lib_format
#include <format>
#endif

namespace halfway {

/// Writes the shortest text that reads back the same. With a precision or a notation set, writes the exact value as
/// a double would.
template <int E, int F>
HALFWAY_HOST_INLINE std::ostream& operator<<(std::ostream& out, basic_float<E, F> x) {
  using std::ios_base;
  constexpr auto styles =
      ios_base::floatfield | ios_base::showpos | ios_base::showpoint | ios_base::uppercase | ios_base::internal;
  constexpr int default_precision = 6;
  if ((out.flags() & styles) == 0 && out.precision() == default_precision) return out << halfway::to_string(x);
  return out << static_cast<double>(x);
}

/// Writes "(1, 2.5)". A width applies to each lane.
template <class T, int N>
HALFWAY_HOST_INLINE std::ostream& operator<<(std::ostream& out, const vec<T, N>& v) {
  const std::streamsize width = out.width(0);
  for (int lane = 0; lane < N; ++lane) {
    (out << (lane == 0 ? "(" : ", ")).width(width);
    out << v[lane];
  }
  return out << ')';
}

/// Reads a decimal number, "inf" or "nan", rounding once. As for float, other text stores 0 and a number that is too
/// large stores the largest; both set failbit.
template <int E, int F>
HALFWAY_HOST_INLINE std::istream& operator>>(std::istream& in, basic_float<E, F>& x) {
  using T = basic_float<E, F>;
  if (!std::istream::sentry(in)) return in;
  std::string text;
  const auto take = [&](std::string_view allowed) {
    const std::size_t before = text.size();
    const int next = in.good() ? in.peek() : 0;
    if (next > 0 && allowed.find(static_cast<char>(next)) != std::string_view::npos)
      text += static_cast<char>(in.get());
    return text.size() != before;
  };
  const auto take_all = [&](std::string_view allowed) {
    while (take(allowed)) continue;
  };
  take("+-");
  const bool is_word = take("inIN");
  take_all(is_word ? "afintyAFINTY" : "0123456789");
  if (!is_word && take(".")) take_all("0123456789");
  if (!is_word && take("eE")) {
    take("+-");
    take_all("0123456789");
  }
  const std::optional<T> value = from_string<T>(text);
  const bool overflows = value && !is_word && (halfway::isinf)(*value);
  x = overflows ? halfway::copysign((limits<T>::max)(), *value) : value.value_or(T{});
  if (!value || overflows) in.setstate(std::ios_base::failbit);
  return in;
}

}  // namespace halfway

template <int E, int F>
struct std::hash<halfway::basic_float<E, F>> {
  // The zeros are equal, so they hash alike.
  size_t operator()(halfway::basic_float<E, F> x) const noexcept {
    return hash<unsigned>{}((x.bits() & 0x7fffU) == 0 ? 0U : x.bits());
  }
};

#ifdef __cpp_lib_format
/// Takes double's format specifications. Without a precision or a type it writes the shortest text, as streams do.
template <int E, int F>
struct std::formatter<halfway::basic_float<E, F>> : formatter<double> {
  constexpr auto parse(format_parse_context& context) {
    const auto end = formatter<double>::parse(context);
    const string_view specification(context.begin(), end);
    // Past the fill character, which could be any of these.
    const size_t alignment = specification.find_last_of("<^>");
    wants_exact_ =
        specification.find_first_of(".aAeEfFgG", alignment == string_view::npos ? 0 : alignment) != string_view::npos;
    return end;
  }

  template <class Context>
  HALFWAY_HOST_INLINE auto format(halfway::basic_float<E, F> x, Context& context) const {
    return formatter<double>::format(wants_exact_ ? static_cast<double>(x) : halfway::detail::shortest_decimal(x),
                                     context);
  }

 private:
  bool wants_exact_ = false;
};

/// Writes "(1, 2.5)". The specification applies to each lane.
template <class T, int N>
struct std::formatter<halfway::vec<T, N>> : formatter<T> {
  template <class Context>
  HALFWAY_HOST_INLINE auto format(const halfway::vec<T, N>& v, Context& context) const {
    for (int lane = 0; lane < N; ++lane) {
      context.advance_to(format_to(context.out(), "{}", lane == 0 ? "(" : ", "));
      context.advance_to(formatter<T>::format(v[lane], context));
    }
    return format_to(context.out(), ")");
  }
};
#endif
