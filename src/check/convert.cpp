// Conversions, in all four rounding modes, against the portable code.
#include <halfway/convert.h>

#include "lanewise.h"

namespace halfway::program {

// All values of a type of up to 32 bits; of a wider one, values that lie on or beside a tie as often as not.
template <class From>
HALFWAY_INLINE From source_value(std::uint32_t index) {
  if constexpr (sizeof(From) <= 4) {
    return detail::copy_bits<From>(index);
  } else {
    const std::uint32_t random = device::random_bits(index, 3);
    const std::uint64_t nudge = std::uint64_t{random >> 8 & 0xff} % 3 - 1;
    if constexpr (detail::is_same<From, double>) {
      // Mostly float's range of exponents, with the float's fraction.
      const std::uint64_t in_range = std::uint64_t{index >> 31} << 63 |
                                     ((std::uint64_t{index & 0x7fffffff} << 29) + (std::uint64_t{1023 - 135} << 52));
      return detail::copy_bits<double>((random % 8 != 0 ? in_range : std::uint64_t{index} << 32) + nudge);
    } else {
      return static_cast<From>(
          (static_cast<std::uint64_t>(static_cast<std::int32_t>(index) >> (random >> 16) % 20) << random % 45) + nudge);
    }
  }
}

template <class To, rounding Mode, class From>
HALFWAY_INLINE To expected_conversion(From x) {
  return portable_result<detail::convert_op<To, From, Mode>>(x);
}

template <class To, rounding Mode, int N, class From>
HALFWAY_INLINE void compare_conversion(outcome& result, vec<From, N> from) {
  const To expected = expected_conversion<To, Mode>(from[0]);
  // Only floats have packed conversions.
  if constexpr (!detail::is_integer<To> && !detail::is_integer<From>) {
    const vec<To, N> lanes = convert<To, Mode>(from);
    for (int lane = 1; lane < N; ++lane)
      result.compare(lanes[lane], expected_conversion<To, Mode>(from[lane]), from[lane]);
    result.compare(lanes[0], expected, from[0]);
  }
  result.compare(convert<To, Mode>(from[0]), expected, from[0]);
}

template <class To, class From, int N = 2>
struct conversion_sweep {
  static constexpr int input_bits = sizeof(From) >= 4 ? 32 : 8 * sizeof(From);

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    vec<From, N> from{};
    for (int lane = 0; lane < N; ++lane)
      from[lane] = source_value<From>(index + static_cast<std::uint32_t>(lane) * 0x81238000U +
                                      static_cast<std::uint32_t>(input_bits < 32 ? lane * 0x123 : 0));
    outcome result;
    if constexpr (N == 2 && !detail::is_builtin_float<To>) {
      compare_conversion<To, rounding::toward_zero>(result, from);
      compare_conversion<To, rounding::upward>(result, from);
      compare_conversion<To, rounding::downward>(result, from);
    }
    compare_conversion<To, rounding::nearest_even>(result, from);
    return result;
  }
};

namespace {

template <class T, class Other, int N = 2>
void add_both_ways(backend& to, const std::string& other) {
  add_sweep<conversion_sweep<T, Other, N>>(to, "convert " + other + " to " + format_name<T>());
  add_sweep<conversion_sweep<Other, T, N>>(to, "convert " + format_name<T>() + " to " + other);
}

template <class T>
void add_format(backend& to) {
  add_both_ways<T, float>(to, "float");
  add_both_ways<T, float, 8>(to, "float x8");
  add_both_ways<T, double>(to, "double");
  add_both_ways<T, std::int8_t>(to, "int8");
  add_both_ways<T, std::uint8_t>(to, "uint8");
  add_both_ways<T, std::int16_t>(to, "int16");
  add_both_ways<T, std::uint16_t>(to, "uint16");
  add_both_ways<T, std::int32_t>(to, "int32");
  add_both_ways<T, std::uint32_t>(to, "uint32");
  add_both_ways<T, std::int64_t>(to, "int64");
  add_both_ways<T, std::uint64_t>(to, "uint64");
}

void add_checks(backend& to) {
  add_format<half>(to);
  add_format<bfloat16>(to);
  add_both_ways<half, bfloat16>(to, "bfloat16");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
