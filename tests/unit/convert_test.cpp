// The portable conversions against MPFR.
#include <halfway/halfway.h>

#include <vector>

#include "check/lanewise.h"
#include "reference.h"

namespace halfway::test {
namespace {

template <class T>
class Convert : public testing::Test {};
TYPED_TEST_SUITE(Convert, formats, );

template <rounding Mode>
constexpr mpfr_rnd_t mpfr_mode = Mode == rounding::nearest_even  ? MPFR_RNDN
                                 : Mode == rounding::toward_zero ? MPFR_RNDZ
                                 : Mode == rounding::upward      ? MPFR_RNDU
                                                                 : MPFR_RNDD;

template <class Test>
void in_each_mode(Test test) {
  test(std::integral_constant<rounding, rounding::nearest_even>{});
  test(std::integral_constant<rounding, rounding::toward_zero>{});
  test(std::integral_constant<rounding, rounding::upward>{});
  test(std::integral_constant<rounding, rounding::downward>{});
}

template <class To, rounding Mode = rounding::nearest_even, class From>
To portable(From x) {
  return program::portable_result<detail::convert_op<To, From, Mode>>(x);
}

template <class T, class From>
void expect_narrowing(From x) {
  in_each_mode([&](auto mode) {
    const auto exact = [&](mpfr_ptr result, mpfr_rnd_t direction) {
      if constexpr (is_float16_v<From>) {
        return mpfr_set_d(result, value_of(x), direction);
      } else if constexpr (std::is_floating_point_v<From>) {
        return mpfr_set_ld(result, x, direction);
      } else if constexpr (std::is_signed_v<From>) {
        return mpfr_set_sj(result, x, direction);
      } else {
        return mpfr_set_uj(result, x, direction);
      }
    };
    EXPECT_TRUE(has_value(portable<T, mode()>(x), rounded<T>(exact, mpfr_mode<mode()>)))
        << "from " << std::hexfloat << static_cast<long double>(x) << " in mode " << static_cast<int>(mode());
  });
}

// A rounding changes only at a value of T or midway between two, so test those and their neighbours.
template <class T, class From>
void expect_narrowing_at_every_boundary() {
  const auto infinity = std::numeric_limits<From>::infinity();
  for (std::uint32_t bits = 0; bits < 0x10000 && !testing::Test::HasFailure(); ++bits) {
    const double low = value_of(from_bits<T>(bits));
    const double high = value_of(from_bits<T>(bits + 1));
    const double step = std::isinf(high) ? low - value_of(from_bits<T>(bits - 1)) : high - low;
    for (const auto point : {static_cast<From>(low), static_cast<From>(low + step / 2)}) {
      for (const From x : {std::nextafter(point, -infinity), point, std::nextafter(point, infinity)})
        expect_narrowing<T>(x);
    }
  }
}

TYPED_TEST(Convert, FromFloatMatchesMpfr) { expect_narrowing_at_every_boundary<TypeParam, float>(); }
TYPED_TEST(Convert, FromDoubleMatchesMpfr) { expect_narrowing_at_every_boundary<TypeParam, double>(); }
TYPED_TEST(Convert, FromLongDoubleMatchesMpfr) { expect_narrowing_at_every_boundary<TypeParam, long double>(); }

TYPED_TEST(Convert, FromRandomBitsMatchesMpfr) {
  for (std::uint32_t number = 0; number < 0x10000 && !this->HasFailure(); ++number) {
    const std::uint32_t low = program::sample_index(number);
    const std::uint64_t bits = std::uint64_t{program::sample_index(~number)} << 32 | low;
    expect_narrowing<TypeParam>(detail::bit_cast<float>(low));
    expect_narrowing<TypeParam>(detail::bit_cast<double>(bits));
    expect_narrowing<TypeParam>(static_cast<std::int32_t>(low) >> number % 32);
    expect_narrowing<TypeParam>(low >> number % 32);
    expect_narrowing<TypeParam>(static_cast<std::int64_t>(bits) >> number % 64);
    expect_narrowing<TypeParam>(bits >> number % 64);
  }
}

TYPED_TEST(Convert, FromEverySixteenBitValueMatchesMpfr) {
  using other = std::conditional_t<std::is_same_v<TypeParam, half>, bfloat16, half>;
  for (std::uint32_t bits = 0; bits < 0x10000 && !this->HasFailure(); ++bits) {
    expect_narrowing<TypeParam>(from_bits<other>(bits));
    expect_narrowing<TypeParam>(static_cast<std::int16_t>(bits));
    expect_narrowing<TypeParam>(static_cast<std::uint16_t>(bits));
  }
}

TYPED_TEST(Convert, WideningIsExact) {
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const auto x = from_bits<TypeParam>(bits);
    ASSERT_TRUE(has_value(x, portable<float>(x)));
    ASSERT_TRUE(has_value(x, portable<double>(x)));
    ASSERT_TRUE(has_value(x, static_cast<double>(portable<long double>(x))));
  }
}

template <class Integer, class T>
void expect_integer(T x) {
  in_each_mode([&](auto mode) {
    // MPFR saturates, and gives 0 for NaN, as halfway does.
    real exact(value_of(x));
    using limits = std::numeric_limits<Integer>;
    const auto expected =
        std::is_signed_v<Integer>
            ? static_cast<Integer>(std::clamp<std::intmax_t>(mpfr_get_sj(exact.get(), mpfr_mode<mode()>),
                                                             static_cast<std::intmax_t>(limits::min()),
                                                             static_cast<std::intmax_t>(limits::max())))
            : static_cast<Integer>(std::min<std::uintmax_t>(mpfr_get_uj(exact.get(), mpfr_mode<mode()>),
                                                            static_cast<std::uintmax_t>(limits::max())));
    EXPECT_EQ((portable<Integer, mode()>(x)), expected)
        << "from " << value_of(x) << " in mode " << static_cast<int>(mode());
  });
}

template <class... Integers, class T>
void expect_integers(T x) {
  (expect_integer<Integers>(x), ...);
}

TYPED_TEST(Convert, ToIntegersMatchesMpfr) {
  for (std::uint32_t bits = 0; bits < 0x10000 && !this->HasFailure(); ++bits) {
    expect_integers<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t, std::uint32_t, std::int64_t,
                    std::uint64_t>(from_bits<TypeParam>(bits));
  }
}

TYPED_TEST(Convert, CastsTruncateButConvertRoundsToNearest) {
  const TypeParam x{-2.75F};
  EXPECT_EQ(static_cast<int>(x), -2);
  EXPECT_EQ(convert<int>(x), -3);
  EXPECT_TRUE(static_cast<bool>(TypeParam{0.25F}));
  EXPECT_FALSE(static_cast<bool>(-TypeParam{}));
  EXPECT_TRUE(has_value(TypeParam{true}, 1));
  EXPECT_TRUE(has_value(TypeParam{'a'}, 97));
}

}  // namespace
}  // namespace halfway::test
