// The types as C++ types: layout, conversions, mixed expressions, limits and literals.
#include <halfway/halfway.h>

#include <type_traits>

#include "values.h"

namespace halfway::test {
namespace {

using namespace halfway::literals;

template <class A, class B, class Result>
constexpr bool adds_to = std::is_same_v<decltype(A{} + B{}), Result> && std::is_same_v<decltype(B{} + A{}), Result>;

template <class T, std::size_t Size>
constexpr bool is_plain = std::is_trivially_copyable_v<T> && std::is_trivially_default_constructible_v<T> &&
                          std::is_standard_layout_v<T> && sizeof(T) == Size && alignof(T) == Size;

template <class T>
class Types : public testing::Test {};
TYPED_TEST_SUITE(Types, formats, );

TYPED_TEST(Types, FollowTheRulesOfStdFloat16) {
  using T = TypeParam;
  using pair = vec<T, 2>;
  static_assert(is_plain<T, 2> && is_plain<pair, 4> && is_plain<vec<T, 4>, 8> && is_plain<vec<T, 8>, 16>);
  static_assert(std::is_convertible_v<T, float> && std::is_convertible_v<T, double> && std::is_convertible_v<int, T>);
  static_assert(!std::is_convertible_v<float, T> && !std::is_convertible_v<double, T> &&
                !std::is_convertible_v<T, pair>);
  static_assert(!std::is_convertible_v<half, bfloat16> && !std::is_convertible_v<bfloat16, half>);
  static_assert(adds_to<T, T, T> && adds_to<T, float, float> && adds_to<T, double, double>);
  static_assert(adds_to<T, int, T> && adds_to<T, std::uint64_t, T> && adds_to<T, bool, T>);
  static_assert(std::is_convertible_v<int, pair> && !std::is_convertible_v<float, pair>);
  static_assert(adds_to<pair, T, pair> && adds_to<pair, int, pair>);
  EXPECT_TRUE(has_value(T(bfloat16{1.5F}), 1.5));
  EXPECT_TRUE(has_value(T(half{1.5F}), 1.5));
}

TYPED_TEST(Types, MixedExpressionsHaveTheRightValues) {
  TypeParam x = 0;
  x += 1.5F;
  x *= 4;
  x -= TypeParam{1};
  x /= 2.0;
  EXPECT_TRUE(has_value(x, 2.5));
  EXPECT_EQ(1e-5F + x, 1e-5F + 2.5F);
  EXPECT_EQ(x / 3.0, 2.5 / 3.0);
  EXPECT_TRUE(has_value(10 - x, 7.5));
  EXPECT_TRUE(x > 2 && x < 2.5000001 && 2.5F == x);
  EXPECT_TRUE(has_value(x++, 2.5));
  EXPECT_TRUE(has_value(--x, 2.5));
  float total = 1;
  total += x;
  EXPECT_EQ(total, 3.5F);
  EXPECT_TRUE(has_value(max(-x, 0), 0));
}

TYPED_TEST(Types, AreConstexpr) {
  using T = TypeParam;
  constexpr vec<T, 8> v = fma(vec<T, 8>(1.5F), 2, T{0.25}) / 13 - floor(vec<T, 8>{0, 1, 2, 3, 4, 5, 6, 7});
  static_assert(v[5] == -4.75F && any(v > 0) && !all(v > 0));
  static_assert(convert<int, rounding::downward>(v)[7] == -7);
  EXPECT_TRUE(has_value(v[0], 0.25));
}

TEST(Limits, MatchTheFormats) {
  using h = std::numeric_limits<half>;
  using b = std::numeric_limits<bfloat16>;
  static_assert(h::is_specialized && h::is_iec559 && !b::is_iec559 && h::radix == 2);
  static_assert(h::digits == 11 && h::digits10 == 3 && h::max_digits10 == 5);
  static_assert(b::digits == 8 && b::digits10 == 2 && b::max_digits10 == 4);
  static_assert(h::min_exponent == -13 && h::max_exponent == 16 && h::min_exponent10 == -4 && h::max_exponent10 == 4);
  static_assert(b::min_exponent == -125 && b::max_exponent == 128 && b::min_exponent10 == -37 &&
                b::max_exponent10 == 38);
  EXPECT_TRUE(has_value(h::max(), 65504));
  EXPECT_TRUE(has_value(h::lowest(), -65504));
  EXPECT_TRUE(has_value(h::min(), 0x1p-14));
  EXPECT_TRUE(has_value(h::denorm_min(), 0x1p-24));
  EXPECT_TRUE(has_value(h::epsilon(), 0x1p-10));
  EXPECT_TRUE(has_value(h::round_error(), 0.5));
  EXPECT_TRUE(has_value(b::max(), 0x1.fep127));
  EXPECT_TRUE(has_value(b::epsilon(), 0x1p-7));
  EXPECT_TRUE(has_value(b::infinity(), HUGE_VAL));
  EXPECT_TRUE(has_value(h::quiet_NaN(), std::nan("")));
  EXPECT_TRUE(has_value(b::signaling_NaN(), std::nan("")));
}

TEST(Literals, RoundOnce) {
  EXPECT_TRUE(has_value(0_h, 0));
  EXPECT_TRUE(has_value(1'000.5_h, 1000.5));
  EXPECT_TRUE(has_value(.5e-1_bf, 0x1.9ap-5));
  EXPECT_TRUE(has_value(0x1.8p-23_h, 0x1.8p-23));
  EXPECT_TRUE(has_value(0x0.0Ep8_bf, 14));
  EXPECT_TRUE(has_value(65520_h, HUGE_VAL));
  // A double, or a long double, would round the second to the tie first.
  EXPECT_TRUE(has_value(2049.0_h, 2048));
  EXPECT_TRUE(has_value(2049.0000000000000000000000001_h, 2050));
}

}  // namespace
}  // namespace halfway::test
