// The 8-bit floats against the OCP specification's formula, and stochastic rounding against its definition.
#include <halfway/stochastic.h>
#include <halfway/unpack.h>

#include <algorithm>
#include <vector>

#include "device/random.h"
#include "reference.h"

namespace halfway::test {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

double specified_value(float8_e5m2 x) { return value_of(from_bits<half>(x.bits() * 256U)); }

double specified_value(float8_e4m3 x) {
  const int field = x.bits() >> 3 & 15;
  const int fraction = x.bits() & 7;
  if (field == 15 && fraction == 7) return not_a_number;
  const double magnitude = field == 0 ? std::ldexp(fraction / 8.0, -6) : std::ldexp(1 + fraction / 8.0, field - 7);
  return x.bits() >= 128 ? -magnitude : magnitude;
}

template <class T, detail::require<is_float16_v<T>> = 0>
double specified_value(T x) {
  return value_of(x);
}

// The finite magnitudes, in the order of their bits. A 16-bit format's end with the power of two that stands for
// infinity.
template <class T>
const std::vector<double>& magnitudes() {
  static const std::vector<double> all = [] {
    std::vector<double> values;
    for (decltype(T{}.bits()) bits = 0; std::isfinite(specified_value(T::from_bits(bits))); ++bits) {
      values.push_back(specified_value(T::from_bits(bits)));
    }
    if constexpr (is_float16_v<T>) values.push_back(std::ldexp(1.0, max_exponent<T>));
    return values;
  }();
  return all;
}

// `goes_away(fraction, nearer_is_odd)` chooses between the two neighbours.
template <class T, class Choose>
double neighbour(double x, Choose goes_away) {
  if (std::isnan(x)) return x;
  const std::vector<double>& all = magnitudes<T>();
  auto index = static_cast<std::size_t>(std::upper_bound(all.begin(), all.end(), std::abs(x)) - all.begin()) - 1;
  if (index + 1 < all.size()) {
    index += goes_away((std::abs(x) - all[index]) / (all[index + 1] - all[index]), index % 2 != 0) ? 1U : 0U;
  }
  return std::copysign(is_float16_v<T> && index + 1 == all.size() ? infinity : all[index], x);
}

template <class T>
double nearest(double x) {
  return neighbour<T>(x, [](double fraction, bool is_odd) { return fraction > 0.5 || (fraction == 0.5 && is_odd); });
}

template <class T>
class Float8 : public testing::Test {};
using float8_formats = testing::Types<float8_e4m3, float8_e5m2>;
TYPED_TEST_SUITE(Float8, float8_formats, );

static_assert(convert<float8_e4m3>(448.0F).bits() == 0x7e && float8_e5m2(half{-1e4F}).bits() == 0xf1);
static_assert(static_cast<float>(float8_e4m3::from_bits(1)) == 0x1p-9F);
static_assert(convert_stochastic<bfloat16>(1.00390625F, 0x8000).bits() == 0x3f81);
static_assert(unpack_int4<half>(0x8000007f)[7].bits() == 0xc800 &&
              unpack_uint8<bfloat16>(0xff00, 1)[1].bits() == 0x437e);
static_assert(std::is_trivially_copyable_v<float8_e4m3> && sizeof(vec<float8_e5m2, 8>) == 8);
static_assert(!std::is_convertible_v<float, float8_e4m3> && !std::is_constructible_v<float8_e4m3, double>);

TYPED_TEST(Float8, EveryValueWidensExactly) {
  for (int bits = 0; bits < 256; ++bits) {
    const auto x = TypeParam::from_bits(static_cast<std::uint8_t>(bits));
    const double expected = specified_value(x);
    EXPECT_TRUE(identical(static_cast<float>(x), expected)) << bits;
    EXPECT_TRUE(identical(static_cast<double>(x), expected)) << bits;
    EXPECT_TRUE(has_value(half(x), expected)) << bits;
    EXPECT_TRUE(has_value(convert<bfloat16>(x), expected)) << bits;
    const auto one = TypeParam(1.0F);
    const vec<half, 8> lanes = convert<half>(vec<TypeParam, 8>{one, one, one, one, one, x, one, one});
    EXPECT_TRUE(has_value(lanes[5], expected) && has_value(lanes[4], 1)) << bits;
  }
}

TYPED_TEST(Float8, EverySixteenBitValueRoundsToNearest) {
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const auto h = from_bits<half>(bits);
    const auto b = from_bits<bfloat16>(bits);
    ASSERT_TRUE(identical(specified_value(TypeParam(h)), nearest<TypeParam>(value_of(h)))) << bits;
    ASSERT_TRUE(identical(specified_value(TypeParam(b)), nearest<TypeParam>(value_of(b)))) << bits;
  }
}

// A float's low 16 bits matter only in being zero or not.
TYPED_TEST(Float8, FloatsRoundInEachMode) {
  for (std::uint32_t high = 0; high < 0x10000; ++high) {
    for (const std::uint32_t low : {0U, 1U, 0xffffU}) {
      const auto x = detail::bit_cast<float>(high << 16 | low);
      const auto directed = [&](bool away) {
        return neighbour<TypeParam>(x, [=](double fraction, bool) { return away && fraction > 0; });
      };
      ASSERT_TRUE(identical(specified_value(convert<TypeParam>(x)), nearest<TypeParam>(x))) << x;
      ASSERT_TRUE(identical(specified_value(convert<TypeParam, rounding::toward_zero>(x)), directed(false))) << x;
      ASSERT_TRUE(identical(specified_value(convert<TypeParam, rounding::upward>(x)), directed(x > 0))) << x;
      ASSERT_TRUE(identical(specified_value(convert<TypeParam, rounding::downward>(x)), directed(x < 0))) << x;
    }
  }
}

template <class T>
class Stochastic : public testing::Test {};
using narrow_formats = testing::Types<half, bfloat16, float8_e4m3, float8_e5m2>;
TYPED_TEST_SUITE(Stochastic, narrow_formats, );

TYPED_TEST(Stochastic, ChangesNeighbourExactlyAtTheThreshold) {
  for (std::uint32_t high = 0; high < 0x10000; ++high) {
    const auto x = detail::bit_cast<float>(high << 16 | (high % 8 == 0 ? 0 : device::random_bits(high, 0) >> 16));
    std::uint32_t threshold = 0;
    neighbour<TypeParam>(x, [&](double fraction, bool) {
      threshold = 0x10000 - static_cast<std::uint32_t>(fraction * 0x10000);
      return false;
    });
    for (const std::uint32_t random : {0U, (threshold - 1) & 0xffff, threshold & 0xffff, 0xffffU}) {
      const double expected = neighbour<TypeParam>(x, [&](double, bool) { return random >= threshold; });
      ASSERT_TRUE(identical(specified_value(convert_stochastic<TypeParam>(x, random)), expected)) << x << ' ' << random;
    }
  }
}

TYPED_TEST(Stochastic, EachLaneHasItsOwnBits) {
  const vec<float, 8> x(1.0001F);
  for (int lane = 0; lane < 8; ++lane) {
    vec<unsigned, 4> random{0, 0, 0, 0};
    random[lane / 2] = 0xffffU << (lane % 2 * 16);
    const vec<TypeParam, 8> rounded = convert_stochastic<TypeParam>(x, random);
    for (int other = 0; other < 8; ++other) EXPECT_EQ(specified_value(rounded[other]) > 1, other == lane);
  }
}

}  // namespace
}  // namespace halfway::test
