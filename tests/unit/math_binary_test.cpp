// hypot, fmod, nextafter, ldexp and frexp against MPFR and the C library's double functions.
#include <halfway/math.h>

#include <climits>

#include "check/sweep.h"
#include "reference.h"

namespace halfway::test {
namespace {

template <class T>
class binary_math : public testing::Test {};
TYPED_TEST_SUITE(binary_math, formats, );

template <class T>
void expect_on_samples(int (*reference)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), T (*ours)(T, T)) {
  for (std::uint32_t number = 0; number < 200000; ++number) {
    const std::uint32_t bits = program::sample_index(number);
    const T a = from_bits<T>(bits);
    // Every other pair is close in size, where both operands matter.
    const T b = from_bits<T>(number % 2 == 0 ? bits >> 16 : bits + (bits >> (30 - precision<T>)));
    real x(value_of(a));
    real y(value_of(b));
    const double expected =
        rounded<T>([&](mpfr_ptr r, mpfr_rnd_t mode) { return reference(r, x.get(), y.get(), mode); });
    ASSERT_TRUE(has_value(ours(a, b), expected)) << value_of(a) << ", " << value_of(b);
  }
}

TYPED_TEST(binary_math, hypot) {
  using T = TypeParam;
  expect_on_samples<T>(mpfr_hypot, [](T a, T b) { return hypot(a, b); });
  expect_on_samples<T>(mpfr_hypot, [](T a, T b) { return detail::evaluate_portable(detail::hypot_op{}, a, b); });
}

TEST(binary_math, hypot_rounds_a_tie_to_even) {
  EXPECT_TRUE(has_value(hypot(half{3 * 411}, half{4 * 411}), 2056));  // 2055
  EXPECT_TRUE(has_value(hypot(half{3 * 413}, half{4 * 413}), 2064));  // 2065
  EXPECT_TRUE(has_value(hypot(bfloat16{3 * 53}, 4 * 53), 264));       // 265
}

TYPED_TEST(binary_math, fmod) {
  using T = TypeParam;
  expect_on_samples<T>(mpfr_fmod, [](T a, T b) { return fmod(a, b); });
}

TYPED_TEST(binary_math, nextafter) {
  using T = TypeParam;
  for (std::uint32_t number = 0; number < 200000; ++number) {
    const T from = from_bits<T>(number);
    const T to = from_bits<T>(program::sample_index(number));
    // One step in double, rounded onward in the same direction.
    real step(std::nextafter(value_of(from), value_of(to)));
    const double expected = rounded<T>([&](mpfr_ptr r, mpfr_rnd_t mode) { return mpfr_set(r, step.get(), mode); },
                                       value_of(from) < value_of(to) ? MPFR_RNDU : MPFR_RNDD);
    ASSERT_TRUE(has_value(nextafter(from, to), expected)) << value_of(from) << ", " << value_of(to);
  }
}

TYPED_TEST(binary_math, ldexp) {
  using T = TypeParam;
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const T x = from_bits<T>(bits);
    const int some = static_cast<int>(device::scramble(bits) % (6 * max_exponent<T>)) - 3 * max_exponent<T>;
    for (const int exponent : {INT_MIN, -1, some, INT_MAX}) {
      real exact(std::ldexp(value_of(x), exponent));
      const double expected = rounded<T>([&](mpfr_ptr r, mpfr_rnd_t mode) { return mpfr_set(r, exact.get(), mode); });
      ASSERT_TRUE(has_value(ldexp(x, exponent), expected)) << value_of(x) << ", " << exponent;
    }
  }
}

TYPED_TEST(binary_math, frexp) {
  using T = TypeParam;
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const T x = from_bits<T>(bits);
    int exponent = 99;
    int expected = 0;
    ASSERT_TRUE(has_value(frexp(x, &exponent), std::frexp(value_of(x), &expected))) << value_of(x);
    ASSERT_EQ(exponent, std::isfinite(value_of(x)) ? expected : 0) << value_of(x);
  }
}

TYPED_TEST(binary_math, vectors_go_lane_by_lane) {
  using V = vec<TypeParam, 4>;
  const V x{3, -20, 0, 96};
  vec<int, 4> exponents{};
  const V fractions = frexp(x, &exponents);
  for (int lane = 0; lane < 4; ++lane) {
    EXPECT_TRUE(has_value(ldexp(fractions, exponents)[lane], value_of(x[lane])));
    EXPECT_TRUE(has_value(ldexp(x, 2)[lane], 4 * value_of(x[lane])));
    EXPECT_TRUE(has_value(fmod(x, 7)[lane], std::fmod(value_of(x[lane]), 7)));
    EXPECT_TRUE(has_value(hypot(x, V{4, 21, 5, 28})[lane], value_of(V{5, 29, 5, 100}[lane])));
  }
}

}  // namespace
}  // namespace halfway::test
