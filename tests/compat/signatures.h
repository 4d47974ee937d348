// Every function and operator that CUDA 13.0 declares for one format, as rows for the macros of digests.cu. It shares
// nothing with the drop-in header's tables, and a test compares it with the toolkit's declarations.
#pragma once

// clang-format off
#define UNARY(T, T2, scalar, pair) FUNCTION(T, scalar, T) FUNCTION(T2, pair, T2)
#define BINARY(T, T2, scalar, pair) FUNCTION(T, scalar, T, T) FUNCTION(T2, pair, T2, T2)
#define TERNARY(T, T2, scalar, pair) FUNCTION(T, scalar, T, T, T) FUNCTION(T2, pair, T2, T2, T2)

#define RELATION(T, T2, r) \
  FUNCTION(bool, __h##r, T, T) FUNCTION(T2, __h##r##2, T2, T2) \
  FUNCTION(bool, __hb##r##2, T2, T2) FUNCTION(unsigned, __h##r##2_mask, T2, T2)

#define MODES(To, stem, From) \
  FUNCTION(To, stem##_rn, From) FUNCTION(To, stem##_rz, From) FUNCTION(To, stem##_rd, From) FUNCTION(To, stem##_ru, From)

#define INTEGER(f, T, word, Integer) MODES(Integer, __##f##2##word, T) MODES(T, __##word##2##f, Integer)

#if defined(__CUDA_NO_HALF_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define OPERATORS(V)
#else
#define OPERATORS(V) \
  INFIX(V, +, V, V) INFIX(V, -, V, V) INFIX(V, *, V, V) INFIX(V, /, V, V) \
  INFIX(V&, +=, V, V) INFIX(V&, -=, V, V) INFIX(V&, *=, V, V) INFIX(V&, /=, V, V) \
  INFIX(bool, ==, V, V) INFIX(bool, !=, V, V) INFIX(bool, <, V, V) \
  INFIX(bool, <=, V, V) INFIX(bool, >, V, V) INFIX(bool, >=, V, V) \
  PREFIX(V, +, V) PREFIX(V, -, V) PREFIX(V&, ++, V) PREFIX(V&, --, V) POSTFIX(V, ++, V) POSTFIX(V, --, V)
#endif

#define DEVICE_ONLY(V) \
  ON_DEVICE(V, __ldg, const V*) ON_DEVICE(V, __ldca, const V*) ON_DEVICE(V, __ldcg, const V*) \
  ON_DEVICE(V, __ldcs, const V*) ON_DEVICE(V, __ldlu, const V*) ON_DEVICE(V, __ldcv, const V*) \
  ON_DEVICE(void, __stwb, V*, V) ON_DEVICE(void, __stcg, V*, V) ON_DEVICE(void, __stcs, V*, V) ON_DEVICE(void, __stwt, V*, V) \
  ON_DEVICE(V, atomicAdd, V*, V) \
  SHUFFLE(V, __shfl_sync, int) SHUFFLE(V, __shfl_xor_sync, int) \
  SHUFFLE(V, __shfl_up_sync, unsigned) SHUFFLE(V, __shfl_down_sync, unsigned)

#define SIGNATURES(f, T, T2) \
  UNARY(T, T2, __habs, __habs2) UNARY(T, T2, __hneg, __hneg2) \
  BINARY(T, T2, __hadd, __hadd2) BINARY(T, T2, __hadd_rn, __hadd2_rn) BINARY(T, T2, __hadd_sat, __hadd2_sat) \
  BINARY(T, T2, __hsub, __hsub2) BINARY(T, T2, __hsub_rn, __hsub2_rn) BINARY(T, T2, __hsub_sat, __hsub2_sat) \
  BINARY(T, T2, __hmul, __hmul2) BINARY(T, T2, __hmul_rn, __hmul2_rn) BINARY(T, T2, __hmul_sat, __hmul2_sat) \
  BINARY(T, T2, __hdiv, __h2div) \
  BINARY(T, T2, __hmax, __hmax2) BINARY(T, T2, __hmax_nan, __hmax2_nan) \
  BINARY(T, T2, __hmin, __hmin2) BINARY(T, T2, __hmin_nan, __hmin2_nan) \
  TERNARY(T, T2, __hfma, __hfma2) TERNARY(T, T2, __hfma_sat, __hfma2_sat) TERNARY(T, T2, __hfma_relu, __hfma2_relu) \
  FUNCTION(T2, __hcmadd, T2, T2, T2) \
  \
  RELATION(T, T2, eq) RELATION(T, T2, ne) RELATION(T, T2, lt) RELATION(T, T2, le) \
  RELATION(T, T2, gt) RELATION(T, T2, ge) RELATION(T, T2, equ) RELATION(T, T2, neu) \
  RELATION(T, T2, ltu) RELATION(T, T2, leu) RELATION(T, T2, gtu) RELATION(T, T2, geu) \
  FUNCTION(bool, __hisnan, T) FUNCTION(T2, __hisnan2, T2) FUNCTION(int, __hisinf, T) \
  \
  UNARY(T, T2, hceil, h2ceil) UNARY(T, T2, hfloor, h2floor) UNARY(T, T2, hrint, h2rint) UNARY(T, T2, htrunc, h2trunc) \
  UNARY(T, T2, hrcp, h2rcp) UNARY(T, T2, hsqrt, h2sqrt) UNARY(T, T2, hrsqrt, h2rsqrt) \
  UNARY(T, T2, hexp, h2exp) UNARY(T, T2, hexp2, h2exp2) UNARY(T, T2, hexp10, h2exp10) \
  UNARY(T, T2, hlog, h2log) UNARY(T, T2, hlog2, h2log2) UNARY(T, T2, hlog10, h2log10) \
  UNARY(T, T2, hsin, h2sin) UNARY(T, T2, hcos, h2cos) \
  UNARY(T, T2, htanh, h2tanh) UNARY(T, T2, htanh_approx, h2tanh_approx) \
  \
  INTEGER(f, T, short, short) INTEGER(f, T, ushort, unsigned short) INTEGER(f, T, int, int) \
  INTEGER(f, T, uint, unsigned) INTEGER(f, T, ll, long long) INTEGER(f, T, ull, unsigned long long) \
  FUNCTION(signed char, __##f##2char_rz, T) FUNCTION(unsigned char, __##f##2uchar_rz, T) \
  MODES(T, __float2##f, float) FUNCTION(T, __float2##f, float) FUNCTION(T, __double2##f, double) \
  FUNCTION(T2, __float2##f##2_rn, float) FUNCTION(T2, __floats2##f##2_rn, float, float) \
  FUNCTION(T2, __float22##f##2_rn, float2) FUNCTION(float2, __##f##22float2, T2) \
  FUNCTION(float, __##f##2float, T) FUNCTION(float, __low2float, T2) FUNCTION(float, __high2float, T2) \
  FUNCTION(short, __##f##_as_short, T) FUNCTION(unsigned short, __##f##_as_ushort, T) \
  FUNCTION(T, __short_as_##f, short) FUNCTION(T, __ushort_as_##f, unsigned short) \
  \
  FUNCTION(T2, make_##f##2, T, T) FUNCTION(T2, __halves2##f##2, T, T) FUNCTION(T2, __##f##2##f##2, T) \
  FUNCTION(T, __low2##f, T2) FUNCTION(T2, __low2##f##2, T2) FUNCTION(T2, __lows2##f##2, T2, T2) \
  FUNCTION(T, __high2##f, T2) FUNCTION(T2, __high2##f##2, T2) FUNCTION(T2, __highs2##f##2, T2, T2) \
  FUNCTION(T2, __lowhigh2highlow, T2) \
  \
  OPERATORS(T) OPERATORS(T2) DEVICE_ONLY(T) DEVICE_ONLY(T2)

#define OTHER_SIGNATURES \
  ON_DEVICE(int, __dp4a, int, int, int) ON_DEVICE(int, __dp4a, char4, char4, int) \
  ON_DEVICE(unsigned, __dp4a, unsigned, unsigned, unsigned) ON_DEVICE(unsigned, __dp4a, uchar4, uchar4, unsigned) \
  ON_DEVICE(double, atomicAdd, double*, double)
// clang-format on
