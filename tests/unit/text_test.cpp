// Text, streams and hashing.
#include <halfway/std.h>

#include <iomanip>
#include <sstream>
#include <string>
#include <unordered_set>

#include "device/random.h"
#include "reference.h"

namespace halfway::test {
namespace {

template <class T>
class Text : public testing::Test {};
TYPED_TEST_SUITE(Text, formats, );

template <class T>
double read_by_mpfr(const std::string& text) {
  return rounded<T>(
      [&](mpfr_ptr result, mpfr_rnd_t mode) { return mpfr_strtofr(result, text.c_str(), nullptr, 10, mode); });
}

std::string decimal(double x, int digits, mpfr_rnd_t mode) {
  char text[256];
  mpfr_snprintf(text, sizeof text, "%.*R*e", digits - 1, mode, real(x).get());
  return text;
}

template <class T>
double read(const std::string& text) {
  return value_of(from_string<T>(text).value_or(T{12345}));
}

// Any decimal of fewer characters that read back would be next to the value at its own number of digits.
TYPED_TEST(Text, EveryValuePrintsAsTheShortestTextThatReadsBack) {
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const auto x = from_bits<TypeParam>(bits);
    const std::string text = to_string(x);
    ASSERT_TRUE(has_value(x, read_by_mpfr<TypeParam>(text))) << text;
    ASSERT_TRUE(has_value(x, read<TypeParam>(text))) << text;
    for (int digits = 1; digits < 5 && isfinite(x); ++digits) {
      for (const mpfr_rnd_t mode : {MPFR_RNDD, MPFR_RNDU}) {
        const std::string rival = decimal(value_of(x), digits, mode);
        if (!identical(read_by_mpfr<TypeParam>(rival), value_of(x))) continue;
        char written[32];
        ASSERT_LE(text.size(), std::to_chars(written, std::end(written), std::stod(rival)).ptr - written)
            << text << " " << rival;
      }
    }
  }
}

TYPED_TEST(Text, LongDigitStringsBesideTiesRoundOnce) {
  for (std::uint32_t number = 0; number < 4000; ++number) {
    const std::uint32_t bits = number < 4 ? number : device::random_bits(number, 0) % (limits<TypeParam>::max().bits());
    const double tie = (value_of(from_bits<TypeParam>(bits)) + value_of(from_bits<TypeParam>(bits + 1))) / 2;
    std::string above = decimal(tie, 150, MPFR_RNDN);
    above.insert(above.find('e'), "1");
    for (const std::string& text : {decimal(tie, 150, MPFR_RNDN), above, decimal(tie, 19, MPFR_RNDD)}) {
      ASSERT_EQ(read<TypeParam>(text), read_by_mpfr<TypeParam>(text)) << text;
    }
  }
}

TYPED_TEST(Text, ReadsExtremesAndRejectsOtherText) {
  const std::string zeros(5000, '0');
  for (const std::string& text : {std::string("1e999999999999999999999"), std::string("-1e-400"), std::string("0e99"),
                                  std::string("+.5"), std::string("5."), std::string("-Infinity"), std::string("NaN"),
                                  "0." + zeros + "25e5001", "25" + zeros + "e-5001"}) {
    EXPECT_TRUE(identical(read<TypeParam>(text), read_by_mpfr<TypeParam>(text))) << text;
  }
  for (const char* text : {"", "-", ".", "1e", "1.2.3", " 1", "1 ", "--1", "+-1", "0x10", "1,5", "in", "1'0"}) {
    EXPECT_FALSE(from_string<TypeParam>(text).has_value()) << text;
  }
}

TEST(Streams, WriteShortestUnlessToldOtherwise) {
  std::ostringstream out;
  out << half{0.1} << ' ' << limits<half>::max() << ' ' << -bfloat16{} << ' ' << limits<half>::denorm_min() << ' '
      << std::setw(4) << half2{1.0F, 2.5F} << ' ' << std::setprecision(9) << half{0.1};
  EXPECT_EQ(out.str(), "0.1 65504 -0 6e-08 (   1,  2.5) 0.0999755859");
}

TEST(Streams, ReadAsFloatsDo) {
  std::istringstream in(" 1.5,-2e1\n-inf 7");
  half values[4] = {};
  char comma = 0;
  in >> values[0] >> comma >> values[1] >> values[2] >> values[3];
  EXPECT_TRUE(in.eof() && !in.fail());
  EXPECT_TRUE(values[0] == 1.5F && values[1] == -20 && values[2] == -limits<half>::infinity() && values[3] == 7);
  EXPECT_TRUE((std::istringstream("-1e5") >> values[0]).fail());
  EXPECT_TRUE(has_value(values[0], -65504));
  EXPECT_TRUE((std::istringstream("x") >> values[0]).fail());
  EXPECT_TRUE(has_value(values[0], 0));
}

TYPED_TEST(Text, EqualValuesHashAlike) {
  const std::unordered_set<TypeParam> values{0, -TypeParam{}, 1, 2, 1};
  EXPECT_EQ(values.size(), 3U);
  EXPECT_EQ(std::hash<TypeParam>{}(-TypeParam{}), std::hash<TypeParam>{}(0));
  EXPECT_NE(std::hash<TypeParam>{}(1), std::hash<TypeParam>{}(-1));
}

}  // namespace
}  // namespace halfway::test
