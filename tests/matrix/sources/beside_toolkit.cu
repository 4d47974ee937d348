// Each operation as two kernels with the same loads and stores: `ours_NAME`, and `toolkit_NAME` with the toolkit's
// intrinsic of the same meaning. An operation appears for the architectures that have an instruction for it.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <halfway/halfway.h>

namespace hw = halfway;
using hw::rounding;

template <class T>
using ours = std::conditional_t<std::is_void_v<hw::interop_type<T>>, T, hw::interop_type<T>>;

#define KERNEL(name, Out, In, expression)                   \
  extern "C" __global__ void name(Out* out, const In* in) { \
    [[maybe_unused]] const In a = in[threadIdx.x];          \
    [[maybe_unused]] const In b = in[threadIdx.x + 1024];   \
    [[maybe_unused]] const In c = in[threadIdx.x + 2048];   \
    out[threadIdx.x] = expression;                          \
  }

#define BOTH(name, Out, In, our_form, toolkit_form) \
  KERNEL(ours_##name, ours<Out>, ours<In>, our_form) KERNEL(toolkit_##name, Out, In, toolkit_form)

#define LANEWISE(name, T, our_form, scalar_form, pair_form) \
  BOTH(name##_##T, __##T, __##T, our_form, scalar_form) BOTH(name##_##T##2, __##T##2, __##T##2, our_form, pair_form)

#define COMPARE(name, T, our_form, intrinsic)                               \
  BOTH(name##_##T, int, __##T, (our_form) ? 3 : 5, intrinsic(a, b) ? 3 : 5) \
  BOTH(name##_##T##2, unsigned, __##T##2, (our_form).bits(), intrinsic##2_mask(a, b))

#define FMA(T)                                                                          \
  LANEWISE(fma, T, hw::fma(a, b, c), __hfma(a, b, c), __hfma2(a, b, c))                 \
  LANEWISE(add, T, a + b, __hadd_rn(a, b), __hadd2_rn(a, b))                            \
  LANEWISE(sub, T, a - b, __hsub_rn(a, b), __hsub2_rn(a, b))                            \
  LANEWISE(mul, T, a* b, __hmul_rn(a, b), __hmul2_rn(a, b))                             \
  LANEWISE(neg, T, -a, __hneg(a), __hneg2(a))                                           \
  LANEWISE(abs, T, hw::abs(a), __habs(a), __habs2(a))                                   \
  LANEWISE(negated_fma, T, hw::fma(-a, hw::abs(b), c), __hfma(__hneg(a), __habs(b), c), \
           __hfma2(__hneg2(a), __habs2(b), c))                                          \
  LANEWISE(fma_sat, T, hw::fma_sat(a, b, c), __hfma_sat(a, b, c), __hfma2_sat(a, b, c)) \
  LANEWISE(add_sat, T, hw::add_sat(a, b), __hadd_sat(a, b), __hadd2_sat(a, b))          \
  LANEWISE(sub_sat, T, hw::sub_sat(a, b), __hsub_sat(a, b), __hsub2_sat(a, b))          \
  LANEWISE(mul_sat, T, hw::mul_sat(a, b), __hmul_sat(a, b), __hmul2_sat(a, b))

#define COMPARISONS(T)                                                   \
  COMPARE(equal, T, a == b, __heq)                                       \
  COMPARE(not_equal, T, a != b, __hneu)                                  \
  COMPARE(less, T, a < b, __hlt)                                         \
  COMPARE(less_equal, T, a <= b, __hle)                                  \
  COMPARE(greater, T, a > b, __hgt)                                      \
  COMPARE(greater_equal, T, a >= b, __hge)                               \
  COMPARE(less_greater, T, hw::islessgreater(a, b), __hne)               \
  BOTH(isnan_##T, int, __##T, hw::isnan(a) ? 3 : 5, __hisnan(a) ? 3 : 5) \
  BOTH(all_less_##T, int, __##T##2, hw::all(a < b) ? 3 : 5, __hblt2(a, b) ? 3 : 5)

#define EXTREMA(T)                                                             \
  LANEWISE(min, T, hw::min(a, b), __hmin(a, b), __hmin2(a, b))                 \
  LANEWISE(max, T, hw::max(a, b), __hmax(a, b), __hmax2(a, b))                 \
  LANEWISE(min_nan, T, hw::min_nan(a, b), __hmin_nan(a, b), __hmin2_nan(a, b)) \
  LANEWISE(max_nan, T, hw::max_nan(a, b), __hmax_nan(a, b), __hmax2_nan(a, b)) \
  LANEWISE(fma_relu, T, hw::fma_relu(a, b, c), __hfma_relu(a, b, c), __hfma2_relu(a, b, c))

#define ROUNDING(T)                                       \
  LANEWISE(floor, T, hw::floor(a), hfloor(a), h2floor(a)) \
  LANEWISE(ceil, T, hw::ceil(a), hceil(a), h2ceil(a))     \
  LANEWISE(trunc, T, hw::trunc(a), htrunc(a), h2trunc(a)) \
  LANEWISE(rint, T, hw::rint(a), hrint(a), h2rint(a))

// `name` is the format in the toolkit's function names.
#define FROM(T, name, From, from, mode, suffix)                                              \
  BOTH(from##_to_##name##_##suffix, __##T, From, (hw::convert<hw::name, rounding::mode>(a)), \
       __##from##2##name##_##suffix(a))
#define TO(T, name, To, to, mode, suffix) \
  BOTH(name##_to_##to##_##suffix, To, __##T, (hw::convert<To, rounding::mode>(a)), __##name##2##to##_##suffix(a))
#define IN_EACH_MODE(convert, ...)                                                                              \
  convert(__VA_ARGS__, nearest_even, rn) convert(__VA_ARGS__, toward_zero, rz) convert(__VA_ARGS__, upward, ru) \
      convert(__VA_ARGS__, downward, rd)

#define FLOATS_AND_LANES(T, name)                                                                     \
  BOTH(name##_to_float, float, __##T, a, __##name##2float(a))                                         \
  BOTH(name##2_to_floats, float, __##T##2, float{a.x} * float{a.y}, __low2float(a) * __high2float(a)) \
  BOTH(floats_to_##name##2, __##T##2, float, hw::name##2(a, b), __floats2##name##2_rn(a, b))          \
  BOTH(broadcast_##name, __##T##2, float, hw::name##2(a), __float2##name##2_rn(a))                    \
  BOTH(pack_##name, __##T##2, __##T, hw::pack(a, b), __halves2##name##2(a, b))                        \
  BOTH(swap_##name, __##T##2, __##T##2, hw::swap_halves(a), __lowhigh2highlow(a))                     \
  BOTH(highs_##name, __##T##2, __##T##2, (hw::permute<1, 3>(a, b)), __highs2##name##2(a, b))          \
  KERNEL(ours_interop_##name, __##T##2, __##T##2, hw::interop_cast<__##T##2>(hw::name##2(a)))         \
  KERNEL(toolkit_interop_##name, __##T##2, __##T##2, a)

// Conversions to 64-bit integers are left out: the toolkit's give the lowest integer for NaN, and ours 0.
#define OTHER_CONVERSIONS(T, name)                                                             \
  IN_EACH_MODE(FROM, T, name, float, float)                                                    \
  IN_EACH_MODE(FROM, T, name, short, short)                                                    \
  IN_EACH_MODE(FROM, T, name, int, int)                                                        \
  IN_EACH_MODE(FROM, T, name, unsigned long long, ull)                                         \
  IN_EACH_MODE(TO, T, name, unsigned short, ushort)                                            \
  IN_EACH_MODE(TO, T, name, int, int)                                                          \
  BOTH(name##_to_char, signed char, __##T, static_cast<signed char>(a), __##name##2char_rz(a)) \
  BOTH(double_to_##name, __##T, double, hw::name(a), __double2##name(a))

FLOATS_AND_LANES(half, half)
OTHER_CONVERSIONS(half, half)
ROUNDING(half)

#if HALFWAY_SM >= 53 && HALFWAY_SM != 61
FMA(half)
COMPARISONS(half)
#endif

#if HALFWAY_SM >= 80
EXTREMA(half)
EXTREMA(nv_bfloat16)
FMA(nv_bfloat16)
FLOATS_AND_LANES(nv_bfloat16, bfloat16)
#endif

#if HALFWAY_SM >= 90
COMPARISONS(nv_bfloat16)
ROUNDING(nv_bfloat16)
OTHER_CONVERSIONS(nv_bfloat16, bfloat16)
#endif
