// The math functions on pairs in registers, beside the vendor's function or, where it has none, the route through
// float.
#include <halfway/arithmetic.h>

#include "check/math_error.h"
#include "registry/registry.h"
#include "throughput.h"
#include "vendor.h"

namespace halfway::program {
namespace {

template <class Pair>
__device__ __forceinline__ Pair splat(float value) {
  Pair pair;
  vendor::narrow(pair, value, value);
  return pair;
}

// A peer's `on` takes the pair `v`. The first overload is chosen wherever the vendor's headers have its functions.
#define HALFWAY_FLOAT_ROUTE(in_float)                                      \
  template <class P>                                                       \
  __device__ __forceinline__ static P on(P v, long) {                      \
    const auto lane = [](float x) { return in_float; };                    \
    vendor::narrow(v, lane(vendor::widen(v).x), lane(vendor::widen(v).y)); \
    return v;                                                              \
  }

#define HALFWAY_FLOAT_PEER(name, in_float)            \
  struct name##_peer {                                \
    static constexpr const char* label = "via float"; \
    HALFWAY_FLOAT_ROUTE(in_float)                     \
  }

#define HALFWAY_PEER(name, packed, in_float)                                  \
  struct name##_peer {                                                        \
    static constexpr const char* label = "vendor";                            \
    HALFWAY_FLOAT_ROUTE(in_float)                                             \
    template <class P>                                                        \
    __device__ __forceinline__ static auto on(P v, int) -> decltype(packed) { \
      return packed;                                                          \
    }                                                                         \
  }

HALFWAY_PEER(sqrt, h2sqrt(v), sqrtf(x));
HALFWAY_PEER(rsqrt, h2rsqrt(v), rsqrtf(x));
HALFWAY_PEER(rcp, h2rcp(v), 1 / x);
HALFWAY_PEER(exp, h2exp(v), expf(x));
HALFWAY_PEER(exp2, h2exp2(v), exp2f(x));
HALFWAY_PEER(exp10, h2exp10(v), exp10f(x));
HALFWAY_PEER(log, h2log(v), logf(x));
HALFWAY_PEER(log2, h2log2(v), log2f(x));
HALFWAY_PEER(log10, h2log10(v), log10f(x));
HALFWAY_PEER(sin, h2sin(v), sinf(x));
HALFWAY_PEER(cos, h2cos(v), cosf(x));
HALFWAY_PEER(tanh, h2tanh(v), tanhf(x));
HALFWAY_PEER(sigmoid, h2rcp(__hadd2(splat<P>(1), h2exp(__hneg2(v)))), 1 / (1 + expf(-x)));
HALFWAY_PEER(silu, __h2div(v, __hadd2(splat<P>(1), h2exp(__hneg2(v)))), x / (1 + expf(-x)));
HALFWAY_FLOAT_PEER(cbrt, cbrtf(x));
HALFWAY_FLOAT_PEER(expm1, expm1f(x));
HALFWAY_FLOAT_PEER(log1p, log1pf(x));
HALFWAY_FLOAT_PEER(tan, tanf(x));
HALFWAY_FLOAT_PEER(atan, atanf(x));
HALFWAY_FLOAT_PEER(erf, erff(x));
HALFWAY_FLOAT_PEER(gelu, 0.5F * x * (1 + erff(x * 0.70710678F)));
HALFWAY_FLOAT_PEER(gelu_tanh, 0.5F * x * (1 + tanhf(x * fmaf(x * x, 0.0356774F, 0.7978846F))));
HALFWAY_FLOAT_PEER(softplus, log1pf(expf(x)));

// A second operand as varied as the first.
template <class Pair>
__device__ __forceinline__ Pair other(Pair v) {
  return detail::copy_bits<Pair>(detail::copy_bits<std::uint32_t>(v) ^ 0x00550033U);
}

#define HALFWAY_TWO_OPERANDS(name, expression)      \
  struct name {                                     \
    template <class V>                              \
    __device__ __forceinline__ static V call(V v) { \
      return expression;                            \
    }                                               \
  }

HALFWAY_TWO_OPERANDS(three_over, 3 / v);
HALFWAY_TWO_OPERANDS(quotient, other(v) / v);
HALFWAY_TWO_OPERANDS(hypotenuse, halfway::hypot(other(v), v));

HALFWAY_PEER(three_over, __h2div(splat<P>(3), v), 3 / x);

#define HALFWAY_FLOAT_ROUTE_OF_TWO(in_float)                                                 \
  template <class P>                                                                         \
  __device__ __forceinline__ static P on(P v, long) {                                        \
    const auto lane = [](float x, float y) { return in_float; };                             \
    const float2 first = vendor::widen(other(v));                                            \
    vendor::narrow(v, lane(first.x, vendor::widen(v).x), lane(first.y, vendor::widen(v).y)); \
    return v;                                                                                \
  }

struct quotient_peer {
  static constexpr const char* label = "vendor";
  HALFWAY_FLOAT_ROUTE_OF_TWO(x / y)
  template <class P>
  __device__ __forceinline__ static auto on(P v, int) -> decltype(__h2div(v, v)) {
    return __h2div(other(v), v);
  }
};

struct hypotenuse_peer {
  static constexpr const char* label = "via float";
  HALFWAY_FLOAT_ROUTE_OF_TWO(hypotf(x, y))
};

template <class Function, class T>
struct ours {
  __device__ __forceinline__ std::uint32_t operator()(std::uint32_t word) const {
    return Function::call(vec<T, 2>::from_bits(word)).bits();
  }
};

template <class Peer, class T>
struct theirs {
  __device__ __forceinline__ std::uint32_t operator()(std::uint32_t word) const {
    return detail::copy_bits<std::uint32_t>(Peer::on(detail::copy_bits<vendor::pair<T>>(word), 0));
  }
};

template <class Function, class Peer, class T>
measurement speed(const std::string& name, bool takes_negatives) {
  const std::uint32_t varied = everyday_values<T>::varied & (takes_negatives ? ~0U : 0x7fff7fffU);
  const auto rate = [&](auto function) { return 2 * calls_in_registers(function, varied, everyday_values<T>::fixed); };
  return {name + " " + format_name<T>(), "G values/s", better::higher,
          rate(ours<Function, T>{}),     Peer::label,  rate(theirs<Peer, T>{})};
}

template <class Function, class T>
measurement error(const std::string& name) {
  return {name + " " + format_name<T>(),
          "1e-6 worst error",
          better::neither,
          1e6 * math::worst_error<Function, T>().error,
          "bound",
          1e6 * math::error_bound(Function::id)};
}

template <class T>
std::vector<measurement> measure_all() {
  std::vector<measurement> rows;
#define HALFWAY_TIME(name) \
  rows.push_back(speed<math::name, name##_peer, T>(#name, detail::is_in_domain<math::name::id>(T{-2})));
#define HALFWAY_TIME_FAST(name) rows.push_back(speed<math::fast_##name, name##_peer, T>("fast::" #name, true));
#define HALFWAY_MEASURE_ERROR(name) rows.push_back(error<math::fast_##name, T>("fast::" #name));
  HALFWAY_MATH_FUNCTIONS(HALFWAY_TIME)
  rows.push_back(speed<three_over, three_over_peer, T>("3 / x", true));
  rows.push_back(speed<quotient, quotient_peer, T>("x / y", true));
  rows.push_back(speed<hypotenuse, hypotenuse_peer, T>("hypot", true));
  HALFWAY_FAST_FUNCTIONS(HALFWAY_TIME_FAST)
  HALFWAY_FAST_FUNCTIONS(HALFWAY_MEASURE_ERROR)
  return rows;
}

void add_benchmarks(backend& to) {
  to.benchmarks.push_back({"math half", measure_all<half>});
#if HALFWAY_LANGUAGE_CUDA
  to.benchmarks.push_back({"math bfloat16", measure_all<bfloat16>});
#endif
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
