// Every input of every function of one argument, against MPFR.
#include <algorithm>
#include <vector>

#include "check/math_functions.h"
#include "reference.h"

namespace halfway::test {
namespace {

using mpfr_function = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

// MPFR lacks the activations, so they are composed with 64 bits to spare. A small x needs as many more as it has
// leading zeros, or x/2 + x^2/4 would look like a tie.
template <void (*Compose)(mpfr_ptr, mpfr_srcptr)>
int composed(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  real value(0, 80 + (mpfr_regular_p(x) ? std::max<mpfr_exp_t>(-mpfr_get_exp(x), 0) : 0));
  Compose(value.get(), x);
  return mpfr_set(result, value.get(), mode);
}

void logistic(mpfr_ptr y, mpfr_srcptr x) {
  mpfr_neg(y, x, MPFR_RNDN);
  mpfr_exp(y, y, MPFR_RNDN);
  mpfr_add_ui(y, y, 1, MPFR_RNDN);
  mpfr_ui_div(y, 1, y, MPFR_RNDN);
}

void normal_distribution(mpfr_ptr y, mpfr_srcptr x) {
  mpfr_sqrt_ui(y, 2, MPFR_RNDN);
  mpfr_div(y, x, y, MPFR_RNDN);
  mpfr_neg(y, y, MPFR_RNDN);
  mpfr_erfc(y, y, MPFR_RNDN);
  mpfr_div_ui(y, y, 2, MPFR_RNDN);
}

// (1 + tanh(u)) / 2 is the logistic function of 2u, which does not cancel.
void tanh_gate(mpfr_ptr y, mpfr_srcptr x) {
  real scale(0, mpfr_get_prec(y));
  mpfr_const_pi(scale.get(), MPFR_RNDN);
  mpfr_ui_div(scale.get(), 8, scale.get(), MPFR_RNDN);
  mpfr_sqrt(scale.get(), scale.get(), MPFR_RNDN);
  mpfr_pow_ui(y, x, 3, MPFR_RNDN);
  mpfr_mul_ui(y, y, 44715, MPFR_RNDN);
  mpfr_div_ui(y, y, 1000000, MPFR_RNDN);
  mpfr_add(y, y, x, MPFR_RNDN);
  mpfr_mul(y, y, scale.get(), MPFR_RNDN);
  logistic(y, y);
}

template <void (*Gate)(mpfr_ptr, mpfr_srcptr)>
void gated(mpfr_ptr y, mpfr_srcptr x) {
  Gate(y, x);
  if (mpfr_zero_p(y)) {
    mpfr_neg(y, y, MPFR_RNDN);  // the limit, also at -infinity
  } else {
    mpfr_mul(y, y, x, MPFR_RNDN);
  }
}

void log_one_plus_exp(mpfr_ptr y, mpfr_srcptr x) {
  if (mpfr_cmp_ui(x, 1000) > 0) {
    mpfr_set(y, x, MPFR_RNDN);  // exp would leave even MPFR's range
  } else {
    mpfr_exp(y, x, MPFR_RNDN);
    mpfr_log1p(y, y, MPFR_RNDN);
  }
}

int mpfr_rcp(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) { return mpfr_ui_div(y, 1, x, mode); }

// IEEE 754 and C23 have rsqrt(-0) = -infinity, where MPFR has +infinity.
int mpfr_rsqrt(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_rcp(y, x, mode) : mpfr_rec_sqrt(y, x, mode);
}

constexpr mpfr_function mpfr_sigmoid = composed<logistic>;
constexpr mpfr_function mpfr_silu = composed<gated<logistic>>;
constexpr mpfr_function mpfr_gelu = composed<gated<normal_distribution>>;
constexpr mpfr_function mpfr_gelu_tanh = composed<gated<tanh_gate>>;
constexpr mpfr_function mpfr_softplus = composed<log_one_plus_exp>;

template <class T>
struct forms {
  T (*portable)(T);
  T (*scalar)(T);
  vec<T, 8> (*vector)(vec<T, 8>);
};

template <class T>
void expect_equal_to(mpfr_function reference, forms<T> ours) {
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    const T x = from_bits<T>(bits);
    real argument(value_of(x));
    const double expected = rounded<T>([&](mpfr_ptr y, mpfr_rnd_t mode) { return reference(y, argument.get(), mode); });
    const int lane = static_cast<int>(bits % 8);
    vec<T, 8> lanes(0.5F);
    lanes[lane] = x;
    ASSERT_TRUE(has_value(ours.portable(x), expected)) << "portable, at " << value_of(x);
    ASSERT_TRUE(has_value(ours.scalar(x), expected)) << "scalar, at " << value_of(x);
    ASSERT_TRUE(has_value(ours.vector(lanes)[lane], expected)) << "vector, at " << value_of(x);
  }
}

template <class Function, class T>
forms<T> forms_of() {
  return {[](T x) { return detail::evaluate_portable(typename Function::tag{}, x); },
          [](T x) { return Function::call(x); }, [](vec<T, 8> x) { return Function::call(x); }};
}

#define HALFWAY_TEST_FUNCTION(name)                                                                         \
  TEST(math, name##_of_every_half) { expect_equal_to(mpfr_##name, forms_of<program::math::name, half>()); } \
  TEST(math, name##_of_every_bfloat16) { expect_equal_to(mpfr_##name, forms_of<program::math::name, bfloat16>()); }

HALFWAY_MATH_FUNCTIONS(HALFWAY_TEST_FUNCTION)

#define HALFWAY_TEST_CONSTANT(name)                                       \
  {                                                                       \
    constexpr half2 folded = name(half2{0.3F, 7.0F});                     \
    EXPECT_EQ(folded.bits(), name(half2{first, second}).bits()) << #name; \
  }

TEST(math, constant_evaluation_gives_the_same_bits) {
  const volatile float first = 0.3F;
  const volatile float second = 7.0F;
  HALFWAY_MATH_FUNCTIONS(HALFWAY_TEST_CONSTANT)
}

TEST(math, sincos_gives_both) {
  const bfloat162 angles{1.0F, -0x1p100F};
  bfloat162 sines{};
  bfloat162 cosines{};
  sincos(angles, &sines, &cosines);
  EXPECT_EQ(sines.bits(), sin(angles).bits());
  EXPECT_EQ(cosines.bits(), cos(angles).bits());
}

}  // namespace
}  // namespace halfway::test
