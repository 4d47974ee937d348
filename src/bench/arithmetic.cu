// Arithmetic on pairs in registers, beside the vendor's intrinsic or, where it has none, the usual route through float.
#include <halfway/halfway.h>

#include "registry/registry.h"
#include "throughput.h"
#include "vendor.h"

namespace halfway::program {
namespace {

// Chains four operations, so that making the inputs does not hide their cost.
template <class Pair, class Step>
struct chain {
  static constexpr int length = 4;
  Pair constant;

  __device__ __forceinline__ std::uint32_t operator()(std::uint32_t word) const {
    const auto x = detail::copy_bits<Pair>(word);
    Pair result = constant;
#pragma unroll
    for (int i = 0; i < length; ++i) result = Step::apply(result, x, i % 2 == 0 ? constant : x);
    return detail::copy_bits<std::uint32_t>(result);
  }
};

#define HALFWAY_STEP(name, our_form, vendor_form)                                                               \
  struct name {                                                                                                 \
    template <class T>                                                                                          \
    __device__ __forceinline__ static vec<T, 2> apply(vec<T, 2> a, vec<T, 2> b, [[maybe_unused]] vec<T, 2> c) { \
      return our_form;                                                                                          \
    }                                                                                                           \
    template <class P>                                                                                          \
    __device__ __forceinline__ static P apply(P a, P b, [[maybe_unused]] P c) {                                 \
      return vendor_form;                                                                                       \
    }                                                                                                           \
  }

HALFWAY_STEP(add_step, a + b, vendor::add(a, b));
HALFWAY_STEP(mul_step, a* b, vendor::mul(a, b));
HALFWAY_STEP(fma_step, halfway::fma(a, b, c), vendor::fma(a, b, c));
HALFWAY_STEP(max_step, halfway::max(a, c) * b, vendor::mul(vendor::max(a, c), b));
HALFWAY_STEP(float_step, (vec<T, 2>(float{a.y}, float{b.x} + float{a.x})), vendor::through_float(a, b));

template <class T, class Pair, class Step>
double values_per_nanosecond() {
  const auto constant = interop_cast<Pair>(vec<T, 2>(0.75F));
  return 2 * chain<Pair, Step>::length *
         calls_in_registers(chain<Pair, Step>{constant}, everyday_values<T>::varied, everyday_values<T>::fixed);
}

template <class T, class Step>
measurement measure(const std::string& name) {
  return {name + " " + format_name<T>(),
          "G values/s",
          better::higher,
          values_per_nanosecond<T, vec<T, 2>, Step>(),
          "vendor",
          values_per_nanosecond<T, vendor::pair<T>, Step>()};
}

template <class T>
std::vector<measurement> measure_all() {
  return {measure<T, add_step>("add"), measure<T, mul_step>("mul"), measure<T, fma_step>("fma"),
          measure<T, max_step>("max, then mul"), measure<T, float_step>("to float and back")};
}

void add_benchmarks(backend& to) {
  to.benchmarks.push_back({"arithmetic half", measure_all<half>});
#if HALFWAY_LANGUAGE_CUDA
  to.benchmarks.push_back({"arithmetic bfloat16", measure_all<bfloat16>});
#endif
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
