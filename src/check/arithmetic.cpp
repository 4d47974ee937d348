// Arithmetic and rounding to whole numbers against the portable code.
#include "lanewise.h"
#include "registry/core_operations.h"

namespace halfway::program {

// Expressions that a compiler is tempted to fuse, fold or reassociate.
template <class T>
struct expression_sweep {
  static constexpr int input_bits = 32;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    using detail::add_op;
    using detail::mul_op;
    const T a = detail::make<T>(index);
    const T b = detail::make<T>(index >> 16);
    const T c = hard_addend(a, b, device::random_bits(index, 2));
    const vec<T, 2> pair = vec<T, 2>{a, c} * vec<T, 2>{b, a} + vec<T, 2>{c, b};
    outcome result;
    result.compare(pair.y, portable_result<add_op>(portable_result<mul_op>(c, a), b), c, a, b);
    result.compare(a + b + c, portable_result<add_op>(portable_result<add_op>(a, b), c), a, b, c);
    result.compare(a * 0, portable_result<mul_op>(a, T{}), a, T{});
    result.compare(a + 0, portable_result<add_op>(a, T{}), a, T{});
    result.compare(a / 3, portable_result<detail::div_op>(a, T{3}), a, T{3});
    const T expected = portable_result<add_op>(portable_result<mul_op>(a, b), c);
    result.compare(pair.x, expected, a, b, c);
    result.compare(a * b + c, expected, a, b, c);
    return result;
  }
};

namespace {

void add_checks(backend& to) {
#define HALFWAY_ADD_CHECK(name, ...) add_lanewise<operation::name>(to, #name);
  HALFWAY_ARITHMETIC_OPERATIONS(HALFWAY_ADD_CHECK)
  add_sweep<expression_sweep<half>>(to, "unfused expressions half");
  add_sweep<expression_sweep<bfloat16>>(to, "unfused expressions bfloat16");
  // A CPU has instructions of its own for wide vectors; a GPU only splits them.
  add_lanewise<operation::fma, 8>(to, "fma x8");
  add_lanewise<operation::div, 4>(to, "div x4");
  add_lanewise<operation::sub, 8>(to, "sub x8");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
