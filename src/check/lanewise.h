// The sweep of an operation that works lane by lane. It describes itself as
//
//   struct sum {
//     using tag = detail::add_op;       // the portable code for this tag is the reference
//     static constexpr int arity = 2;
//     template <class V> HALFWAY_INLINE static auto call(V a, V b) { return a + b; }  // the public function
//   };
#pragma once

#include <halfway/arithmetic.h>

#include <cstdint>

#include "sweep.h"

namespace halfway::program {

// One copy for all the calls of a sweep keeps the build short.
template <class Tag, class... Args>
HALFWAY_OUT_OF_LINE auto portable_result(Args... args) {
  return detail::evaluate_portable(Tag{}, args...);
}

// An addend that makes a * b + c hard to round.
template <class T>
HALFWAY_INLINE T hard_addend(T a, T b, std::uint32_t random) {
  using f = detail::format<T>;
  const std::uint32_t product = portable_result<detail::mul_op>(a, b).bits();
  const std::uint32_t sign = random & f::sign;
  const std::uint32_t step = random >> 16 & 0x1f;
  switch (random >> 29) {
    case 0:  // cancels the product, or nearly
      return detail::make<T>((product ^ f::sign) + step % 5 - 2);
    case 1:  // so small that it only breaks a tie
      return detail::make<T>(sign | step % 4);
    case 2:  // subnormal
      return detail::make<T>(sign | (random & f::fraction));
    case 3:  // so large that the product is about half its last place
      return detail::make<T>(sign |
                             (((product & f::infinity) + (f::fraction_bits + step % 3) * f::min_normal) & f::infinity) |
                             (random & f::fraction));
    case 4:
    case 5:  // overlaps the product
      return detail::make<T>(sign | (((product & f::infinity) + (step - 24) * f::min_normal) & f::infinity) |
                             (random & f::fraction));
    default:
      return detail::make<T>(sample_field(device::scramble(random)));
  }
}

// Runs the scalar form, and the form with N lanes. Each lane gets other inputs, and meets all inputs in time.
template <class Operation, class T, int N = 2>
struct lanewise_sweep {
  static constexpr int input_bits = Operation::arity == 1 ? 16 : 32;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    vec<T, N> a{};
    vec<T, N> b{};
    vec<T, N> c{};
    for (int lane = 0; lane < N; ++lane) {
      const std::uint32_t bits = lane_index(index, static_cast<std::uint32_t>(lane));
      a[lane] = detail::make<T>(bits);
      b[lane] = detail::make<T>(bits >> 16);
      if constexpr (Operation::arity == 3) c[lane] = hard_addend(a[lane], b[lane], device::random_bits(bits, 2));
    }
    if constexpr (Operation::arity == 1) return compare(a);
    if constexpr (Operation::arity == 2) return compare(a, b);
    if constexpr (Operation::arity == 3) return compare(a, b, c);
  }

 private:
  // A bijection on the inputs that keeps edge cases edge cases.
  HALFWAY_INLINE static std::uint32_t lane_index(std::uint32_t index, std::uint32_t lane) {
    const std::uint32_t turned = Operation::arity == 1 ? index + (lane & 1) * 0x8123
                                 : (lane & 1) == 0     ? index
                                                       : index << 16 | index >> 16;
    return turned ^ (lane / 2 * 0x40008000U);
  }

  template <class... Vectors>
  HALFWAY_INLINE static outcome compare(Vectors... operands) {
    outcome result;
    const auto lanes = Operation::call(operands...);
    for (int lane = N - 1; lane >= 0; --lane) {
      const auto expected = portable_result<typename Operation::tag>(operands[lane]...);
      result.compare(lanes[lane], expected, operands[lane]...);
      if (N == 2 && lane == 0) result.compare(Operation::call(operands[0]...), expected, operands[0]...);
    }
    return result;
  }
};

inline namespace HALFWAY_BACKEND {

// Adds "NAME half" and "NAME bfloat16".
template <class Operation, int N = 2>
void add_lanewise(backend& to, const std::string& name) {
  add_sweep<lanewise_sweep<Operation, half, N>>(to, name + " half");
  add_sweep<lanewise_sweep<Operation, bfloat16, N>>(to, name + " bfloat16");
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
