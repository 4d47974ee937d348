// The portable arithmetic against MPFR. `halfway check` holds every back end to the portable code.
#include <halfway/halfway.h>

#include <algorithm>

#include "check/lanewise.h"
#include "reference.h"
#include "registry/core_operations.h"

namespace halfway::test {
namespace {

namespace operation = program::operation;

template <class T>
class Arithmetic : public testing::Test {};
TYPED_TEST_SUITE(Arithmetic, formats, );

constexpr std::uint32_t samples = 1U << 18;

template <class Operation, class... Args>
auto portable(Args... args) {
  return program::portable_result<typename Operation::tag>(args...);
}

double saturated(double x) { return x > 0 ? std::min(x, 1.0) : 0.0; }

template <class T>
double expected(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), T a, T b) {
  return rounded<T>([&](mpfr_ptr result, mpfr_rnd_t mode) {
    return function(result, real(value_of(a)).get(), real(value_of(b)).get(), mode);
  });
}

// Stops at the first pair for which `test` fails.
template <class T, class Test>
void for_sampled_pairs(Test test) {
  for (std::uint32_t number = 0; number < samples; ++number) {
    const std::uint32_t index = program::sample_index(number);
    test(from_bits<T>(index), from_bits<T>(index >> 16));
    ASSERT_FALSE(testing::Test::HasFailure()) << "operands (second, first): " << std::hex << index;
  }
}

TYPED_TEST(Arithmetic, BasicOperationsMatchMpfr) {
  for_sampled_pairs<TypeParam>([](TypeParam a, TypeParam b) {
    const double sum = expected(mpfr_add, a, b);
    const double difference = expected(mpfr_sub, a, b);
    const double product = expected(mpfr_mul, a, b);
    EXPECT_TRUE(has_value(portable<operation::add>(a, b), sum));
    EXPECT_TRUE(has_value(portable<operation::sub>(a, b), difference));
    EXPECT_TRUE(has_value(portable<operation::mul>(a, b), product));
    EXPECT_TRUE(has_value(portable<operation::div>(a, b), expected(mpfr_div, a, b)));
    EXPECT_TRUE(has_value(portable<operation::add_sat>(a, b), saturated(sum)));
    EXPECT_TRUE(has_value(portable<operation::sub_sat>(a, b), saturated(difference)));
    EXPECT_TRUE(has_value(portable<operation::mul_sat>(a, b), saturated(product)));
  });
}

TYPED_TEST(Arithmetic, FmaMatchesMpfr) {
  std::uint32_t number = 0;
  for_sampled_pairs<TypeParam>([&](TypeParam a, TypeParam b) {
    const TypeParam c = program::hard_addend(a, b, device::random_bits(number++, 7));
    const double exact = rounded<TypeParam>([&](mpfr_ptr result, mpfr_rnd_t mode) {
      return mpfr_fma(result, real(value_of(a)).get(), real(value_of(b)).get(), real(value_of(c)).get(), mode);
    });
    EXPECT_TRUE(has_value(portable<operation::fma>(a, b, c), exact)) << "addend " << value_of(c);
    EXPECT_TRUE(has_value(portable<operation::fma_sat>(a, b, c), saturated(exact)));
    EXPECT_TRUE(has_value(portable<operation::fma_relu>(a, b, c), exact <= 0 ? 0.0 : exact));
  });
}

TYPED_TEST(Arithmetic, ComparisonsMatchDouble) {
  for_sampled_pairs<TypeParam>([](TypeParam a, TypeParam b) {
    const double x = value_of(a);
    const double y = value_of(b);
    EXPECT_EQ(portable<operation::equal>(a, b), x == y);
    EXPECT_EQ(portable<operation::not_equal>(a, b), x != y);
    EXPECT_EQ(portable<operation::less>(a, b), x < y);
    EXPECT_EQ(portable<operation::less_equal>(a, b), x <= y);
    EXPECT_EQ(portable<operation::greater>(a, b), x > y);
    EXPECT_EQ(portable<operation::greater_equal>(a, b), x >= y);
    EXPECT_EQ(portable<operation::islessgreater>(a, b), std::islessgreater(x, y));
    EXPECT_EQ(portable<operation::isunordered>(a, b), std::isunordered(x, y));
  });
}

TYPED_TEST(Arithmetic, ExtremaAndSignsMatchMpfr) {
  for_sampled_pairs<TypeParam>([](TypeParam a, TypeParam b) {
    const double least = expected(mpfr_min, a, b);
    const double greatest = expected(mpfr_max, a, b);
    const bool has_nan = std::isunordered(value_of(a), value_of(b));
    EXPECT_TRUE(has_value(portable<operation::min>(a, b), least));
    EXPECT_TRUE(has_value(portable<operation::max>(a, b), greatest));
    EXPECT_TRUE(has_value(portable<operation::min_nan>(a, b), has_nan ? std::nan("") : least));
    EXPECT_TRUE(has_value(portable<operation::max_nan>(a, b), has_nan ? std::nan("") : greatest));
    EXPECT_TRUE(has_value(portable<operation::copysign>(a, b), std::copysign(value_of(a), value_of(b))));
  });
}

TYPED_TEST(Arithmetic, UnaryOperationsMatchDoubleOnEveryInput) {
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const auto a = from_bits<TypeParam>(bits);
    const double x = value_of(a);
    EXPECT_TRUE(has_value(portable<operation::neg>(a), -x));
    EXPECT_TRUE(has_value(portable<operation::abs>(a), std::fabs(x)));
    EXPECT_TRUE(has_value(portable<operation::floor>(a), std::floor(x)));
    EXPECT_TRUE(has_value(portable<operation::ceil>(a), std::ceil(x)));
    EXPECT_TRUE(has_value(portable<operation::trunc>(a), std::trunc(x)));
    EXPECT_TRUE(has_value(portable<operation::rint>(a), std::nearbyint(x)));
    ASSERT_FALSE(this->HasFailure()) << "input " << std::hex << bits;
  }
}

// Through a float that is rounded to nearest, these give 41024 and 260.
TEST(Fma, RoundsOnce) {
  EXPECT_TRUE(has_value(fma(half{320}, half{128.25F}, half{0x1p-24F}), 41056));
  EXPECT_TRUE(has_value(fma(bfloat16{7}, bfloat16{37}, bfloat16{-0x1p-20F}), 258));
  static_assert(fma(half{320}, half{128.25F}, half{0x1p-24F}) == 41056.0F);
}

}  // namespace
}  // namespace halfway::test
