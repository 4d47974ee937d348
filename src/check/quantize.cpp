// The 8-bit floats, stochastic rounding and integer unpacking against the portable code or plain integers.
#include <halfway/stochastic.h>
#include <halfway/unpack.h>

#include "lanewise.h"

namespace halfway::program {
namespace {

template <class T>
HALFWAY_INLINE T from_index(std::uint32_t index) {
  using bits = detail::conditional<sizeof(T) == 4, std::uint32_t,
                                   detail::conditional<sizeof(T) == 2, std::uint16_t, std::uint8_t>>;
  return detail::copy_bits<T>(static_cast<bits>(index));
}

// As floats, which tell every two values of any of these formats apart.
template <class T>
HALFWAY_INLINE float widened(T x) {
  if constexpr (detail::is_same<T, float>) {
    return x;
  } else {
    return portable_result<detail::convert_op<float, T>>(x);
  }
}

template <class To, class From>
struct float8_sweep {
  static constexpr int input_bits = sizeof(From) == 4 ? 32 : 16;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const vec<From, 2> x{from_index<From>(index), from_index<From>(sizeof(From) == 1 ? index >> 8 : ~index)};
    const vec<To, 2> pair = convert<To>(x);
    const float expected = widened(portable_result<detail::convert_op<To, From>>(x.x));
    outcome result;
    result.compare(widened(pair.y), widened(portable_result<detail::convert_op<To, From>>(x.y)), x.y);
    result.compare(widened(pair.x), expected, x.x);
    result.compare(widened(convert<To>(x.x)), expected, x.x);
    return result;
  }
};

// The result is one of the two directed roundings, and which one goes into the digest that the CPU's must equal.
template <class To>
struct stochastic_sweep {
  static constexpr int input_bits = 32;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const auto x = from_index<float>(index);
    const std::uint32_t random = device::random_bits(index, 3);
    const float got = widened(convert_stochastic<To>(vec<float, 2>{1.0F, x}, random).y);
    const float down = widened(portable_result<detail::convert_op<To, float, rounding::downward>>(x));
    const float up = widened(portable_result<detail::convert_op<To, float, rounding::upward>>(x));
    outcome result;
    result.compare(got, comparable_bits(got) == comparable_bits(down) ? down : up, x, random >> 16);
    result.compare(got, widened(portable_result<detail::stochastic_op<To>>(x, random >> 16)), x, random >> 16);
    return result;
  }
};

template <class T>
struct unpack_sweep {
  static constexpr int input_bits = 16;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    // Each byte of the word meets each zero point.
    const std::uint32_t word = ((index & 0xff) * 0x01010101U) ^ 0xc5a37100U;
    const std::uint32_t zero_point = index >> 8;
    outcome result;
    const auto compare = [&](T got, std::uint32_t field, std::uint32_t less) {
      const int expected = static_cast<int>(field) - static_cast<int>(less);
      result.compare(got, portable_result<detail::convert_op<T, int>>(expected), word, zero_point);
    };
    for (int lane = 0; lane < 8; ++lane) {
      const std::uint32_t nibble = word >> (4 * lane) & 15;
      compare(unpack_int4<T>(word)[lane], nibble, 2 * (nibble & 8));
      compare(unpack_uint4<T>(word, zero_point)[lane], nibble, zero_point & 15);
      compare(unpack_uint4<T, nibble_order::interleaved>(word, zero_point)[lane % 4 * 2 + lane / 4], nibble,
              zero_point & 15);
    }
    for (int lane = 0; lane < 4; ++lane) {
      const std::uint32_t byte = word >> (8 * lane) & 0xff;
      compare(unpack_int8<T>(word)[lane], byte, 2 * (byte & 0x80));
      compare(unpack_uint8<T>(word, zero_point)[lane], byte, zero_point);
    }
    return result;
  }
};

template <class Float8, class T>
void add_both_ways(backend& to, const std::string& float8, const std::string& other) {
  add_sweep<float8_sweep<Float8, T>>(to, other + " to " + float8);
  add_sweep<float8_sweep<T, Float8>>(to, float8 + " to " + other);
}

template <class T>
void add_format(backend& to, const std::string& name) {
  add_sweep<stochastic_sweep<T>>(to, "stochastic rounding to " + name);
  if constexpr (is_float16_v<T>) {
    add_sweep<unpack_sweep<T>>(to, "unpack integers to " + name);
  } else {
    add_both_ways<T, float>(to, name, "float");
    add_both_ways<T, half>(to, name, "half");
    add_both_ways<T, bfloat16>(to, name, "bfloat16");
  }
}

void add_checks(backend& to) {
  add_format<half>(to, "half");
  add_format<bfloat16>(to, "bfloat16");
  add_format<float8_e4m3>(to, "e4m3");
  add_format<float8_e5m2>(to, "e5m2");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
