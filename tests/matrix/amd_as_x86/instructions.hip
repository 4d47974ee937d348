// Models of the AMD instructions that have no x86 counterpart, after the ISA manuals. `amdgcn_NAME` stands for
// `llvm.amdgcn.NAME`. An approximation is off by as much as its manual allows, in a direction that varies with its
// input.
#include <hip/hip_runtime.h>

#define MODEL extern "C" __device__ __attribute__((used))

namespace {

using half_pair = _Float16 __attribute__((ext_vector_type(2)));

__device__ unsigned bits_of(float x) { return __builtin_bit_cast(unsigned, x); }

__device__ float flushed(float x) {
  return (bits_of(x) & 0x7f800000U) == 0 ? __builtin_bit_cast(float, bits_of(x) & 0x80000000U) : x;
}

// One of the two floats around `exact`: an error under 1 ulp.
__device__ float within_one_ulp(double exact, float input) {
  const auto nearest = static_cast<float>(exact);
  const bool takes_other =
      (bits_of(input) * 0x9e3779b9U >> 31) != 0 && __builtin_isnormal(nearest) != 0 && nearest != exact;
  const unsigned step = __builtin_fabs(exact) > __builtin_fabsf(nearest) ? 1U : ~0U;
  return flushed(takes_other ? __builtin_bit_cast(float, bits_of(nearest) + step) : nearest);
}

__device__ _Float16 toward_zero(float x) {
  const auto nearest = static_cast<_Float16>(x);
  const bool overshot = __builtin_fabsf(static_cast<float>(nearest)) > __builtin_fabsf(x);
  return __builtin_bit_cast(
      _Float16, static_cast<unsigned short>(__builtin_bit_cast(unsigned short, nearest) - (overshot ? 1 : 0)));
}

}  // namespace

// The host's libm, by way of runtime.cpp.
extern "C" __device__ double host_exp2(double);
extern "C" __device__ double host_log2(double);
extern "C" __device__ double host_sqrt(double);

MODEL float amdgcn_rcp_f32(float x) { return within_one_ulp(1 / static_cast<double>(flushed(x)), x); }
MODEL float amdgcn_sqrt_f32(float x) { return within_one_ulp(host_sqrt(flushed(x)), x); }
MODEL float amdgcn_rsq_f32(float x) { return within_one_ulp(1 / host_sqrt(flushed(x)), x); }
MODEL float amdgcn_exp2_f32(float x) { return within_one_ulp(host_exp2(flushed(x)), x); }
MODEL float amdgcn_log_f32(float x) { return within_one_ulp(host_log2(flushed(x)), x); }

// Each selector byte picks one of the eight bytes, or 0 if it is 12. The other selectors are not modelled.
MODEL unsigned amdgcn_perm(unsigned high, unsigned low, unsigned selectors) {
  const unsigned long long bytes = static_cast<unsigned long long>(high) << 32 | low;
  unsigned result = 0;
  for (unsigned at = 0; at < 32; at += 8) {
    const unsigned selector = selectors >> at & 0xff;
    result |= (selector < 8 ? static_cast<unsigned>(bytes >> 8 * selector & 0xff) : selector == 12 ? 0 : 0xa5) << at;
  }
  return result;
}

MODEL half_pair amdgcn_cvt_pkrtz(float low, float high) { return {toward_zero(low), toward_zero(high)}; }
