// dot and the reductions' float sum against MPFR.
#include <halfway/dot.h>

#include "check/sweep.h"
#include "check/warp_reference.h"
#include "reference.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace halfway::test {
namespace {

template <class T>
class Dot : public testing::Test {};
TYPED_TEST_SUITE(Dot, formats, );

constexpr std::uint32_t samples = 1U << 15;

// Wide enough to hold the sum exactly, so that it is rounded once.
float exact_mul_add(double a, double b, float c) {
  real exact(0, 640);
  mpfr_fma(exact.get(), real(a).get(), real(b).get(), real(static_cast<double>(c)).get(), MPFR_RNDN);
  return mpfr_get_flt(exact.get(), MPFR_RNDN);
}

// Calls `function` with the CPU flushing subnormals, where the test knows how to ask for that.
template <class Function>
float while_flushing(Function function) {
#if defined(__x86_64__)
  float (*volatile const opaque)(Function&) = [](Function& call) { return call(); };
  const unsigned usual = _mm_getcsr();
  _mm_setcsr(usual | 0x8040);
  const float result = opaque(function);
  _mm_setcsr(usual);
  return result;
#else
  return function();
#endif
}

float sample_float(std::uint32_t number) {
  const std::uint32_t bits = program::sample_index(number);
  return detail::bit_cast<float>(number % 2 == 0 ? bits & 0x80ffffff : bits);
}

TYPED_TEST(Dot, AddsExactProductsInLaneOrder) {
  using T = TypeParam;
  for (std::uint32_t number = 0; number < samples; ++number) {
    vec<T, 4> a{};
    vec<T, 4> b{};
    const float sum = number % 3 == 0 ? 0 : sample_float(number);
    float expected = sum;
    for (std::uint32_t lane = 0; lane < 4; ++lane) {
      // In turn anything, magnitudes below 2, and those whose bfloat16 products are subnormal floats.
      constexpr std::uint32_t kept[] = {0xffffffff, 0xbfffbfff, 0x9fff9fff, 0x83ffbfff};
      const std::uint32_t bits = program::sample_index(4 * number + lane) & kept[number / 6 % 4];
      const T x = a[static_cast<int>(lane)] = from_bits<T>(bits);
      const T y = b[static_cast<int>(lane)] = from_bits<T>(bits >> 16);
      expected = exact_mul_add(value_of(x), value_of(y), expected);
    }
    ASSERT_PRED2(program::same_float, dot(a, b, sum), expected) << number;
    ASSERT_PRED2(program::same_float, while_flushing([&] { return dot(a, b, sum); }), expected) << number;
  }
}

TEST(FloatSum, KeepsSubnormals) {
  for (std::uint32_t number = 0; number < samples; ++number) {
    const float a = sample_float(number);
    const float b = sample_float(number + samples + number / 2 % 2);
    const float expected = exact_mul_add(static_cast<double>(a), 1, b);
    ASSERT_PRED2(program::same_float, while_flushing([&] { return detail::add_floats(a, b); }), expected) << number;
  }
}

}  // namespace
}  // namespace halfway::test
