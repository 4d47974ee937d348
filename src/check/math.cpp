// The math functions against the portable code.
#include "lanewise.h"
#include "math_functions.h"

namespace halfway::program {
namespace math {

#define HALFWAY_DESCRIBE(name)               \
  struct name {                              \
    using tag = detail::name##_op;           \
    static constexpr int arity = 2;          \
    template <class V>                       \
    HALFWAY_INLINE static V call(V a, V b) { \
      return halfway::name(a, b);            \
    }                                        \
  };

HALFWAY_DESCRIBE(hypot)
HALFWAY_DESCRIBE(fmod)
HALFWAY_DESCRIBE(nextafter)

// frexp, and ldexp by any exponent that matters.
template <class T>
struct scaling_sweep {
  static constexpr int input_bits = 26;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const T x = detail::make<T>(index);
    const int shift = static_cast<int>(index >> 16) - 512;
    int exponent = 0;
    const T fraction = halfway::frexp(x, &exponent);
    outcome result;
    result.compare(halfway::ldexp(fraction, exponent + shift), portable_result<detail::ldexp_op>(x, shift), x, shift);
    return result;
  }
};

}  // namespace math

namespace {

void add_checks(backend& to) {
#define HALFWAY_ADD_CHECK(name) add_lanewise<math::name>(to, "math " #name);
  HALFWAY_MATH_FUNCTIONS(HALFWAY_ADD_CHECK)
  HALFWAY_ADD_CHECK(hypot)
  HALFWAY_ADD_CHECK(fmod)
  HALFWAY_ADD_CHECK(nextafter)
  add_sweep<math::scaling_sweep<half>>(to, "math frexp and ldexp half");
  add_sweep<math::scaling_sweep<bfloat16>>(to, "math frexp and ldexp bfloat16");
  add_lanewise<math::exp, 8>(to, "math exp x8");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
