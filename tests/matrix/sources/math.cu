// A kernel for each math function whose assembly is tested, and unqualified calls beside every global overload.
#ifdef __HIP__
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#else
#include <cuda_fp16.h>
#endif

#include <halfway/halfway.h>
#include <math.h>  // NOLINT(modernize-deprecated-headers): it declares the global overloads

#include <cmath>
#include <type_traits>

#define KERNELS(name, function)                                                             \
  extern "C" __global__ void name##_half(halfway::half2* pair) { *pair = function(*pair); } \
  extern "C" __global__ void name##_bfloat16(halfway::bfloat162* pair) { *pair = function(*pair); }

KERNELS(neg, -)
KERNELS(exp, exp)
KERNELS(log, log)
KERNELS(sin, sin)
KERNELS(silu, silu)
KERNELS(gelu, gelu)
KERNELS(fast_silu, halfway::fast::silu)

template <class T, class... Results>
static __host__ __device__ constexpr bool all_are(Results...) {
  return (std::is_same_v<T, Results> && ...);
}

// Any other overload would return a float or a double.
template <class T>
static __host__ __device__ constexpr bool calls_find_halfway(T x) {
  using namespace std;
  int exponent = 0;
  T sine{};
  T cosine{};
  sincos(x, &sine, &cosine);
  return all_are<T>(sqrt(x), rsqrt(x), rcp(x), cbrt(x), exp(x), exp2(x), exp10(x), expm1(x), log(x), log2(x), log10(x),
                    log1p(x), sin(x), cos(x), tan(x), atan(x), tanh(x), erf(x), hypot(x, x), fmod(x, x),
                    nextafter(x, x), hypot(x, 2), fmod(2, x), nextafter(x, 2), ldexp(x, 2), frexp(x, &exponent));
}

static_assert(calls_find_halfway(halfway::half{1}) && calls_find_halfway(halfway::bfloat16{1}));

// Device code sees other overloads than the host's.
extern "C" __global__ void unqualified(halfway::half* x) {
  static_assert(std::is_same_v<decltype(hypot(*x, *x)), halfway::half>);
  static_assert(std::is_same_v<decltype(fmod(*x, 2)), halfway::half>);
  static_assert(std::is_same_v<decltype(ldexp(exp10(*x), 1)), halfway::half>);
  *x = nextafter(*x, 1);
}
