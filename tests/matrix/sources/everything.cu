// Instantiates the core's public functions, with no header but halfway's, so that run-time compilers can take it too.

#if defined(__HIP__) && !defined(__HIPCC_RTC__)
#include <hip/hip_runtime.h>
#endif

// <windows.h> defines these.
#define min(a, b) min_macro_was_expanded
#define max(a, b) max_macro_was_expanded

#include <halfway/halfway.h>

namespace hw = halfway;

template <class T, class V>
HALFWAY_INLINE void use_lanewise(V* v) {
  const V a = v[0];
  const V b = v[1];
  v[2] = hw::fma(a * b + a - 1, a / b, hw::copysign(hw::abs(a), -b));
  v[3] = hw::fma_sat(hw::add_sat(a, b), hw::fma_relu(a, b, 2), hw::floor(a));
  v[4] = hw::select(a < b || hw::isnan(a), (hw::min)(a, b), hw::clamp(hw::max_nan(a, b), 0, 6));
  v[5] = hw::convert<T, hw::rounding::upward>(hw::convert<float>(a)) + hw::convert<T>(hw::convert<int>(b));
  v[6] = V(hw::convert<hw::half>(a)) + V(hw::convert<double>(b));
  v[7] = hw::exp(a) + hw::gelu(b) + hw::fast::tanh(a) + hw::sin(b);
  hw::store(v + 8, hw::atomic_add(v + 9, hw::load<hw::cache::streaming>(v + 10)));
}

template <class T>
HALFWAY_INLINE void use_format(T* scalars, hw::vec<T, 2>* pairs) {
  use_lanewise<T>(scalars);
  use_lanewise<T>(pairs);
  const hw::vec<T, 8> wide = hw::load<8>(scalars + 16);
  scalars[11] +=
      hw::dot(wide * 2, hw::swap_halves(wide)) + static_cast<float>(hw::all(wide > hw::limits<T>::epsilon()));
  hw::atomic_add_at(scalars, 15, 12, hw::atomic_max(scalars + 13, T(static_cast<long long>(scalars[14]))));
}

#if !HALFWAY_STANDARD_LIBRARY
// Stands in for the vendor's type, whose header a run-time compiler lacks.
struct __nv_bfloat16 {
  unsigned short x;
};
static_assert(hw::is_float16_v<hw::interop_type<__nv_bfloat16>> && !hw::is_float16_v<hw::interop_type<char16_t>>);
#endif

using namespace hw::literals;
static_assert((hw::half2{1, 2} * 1.5_h)[1].bits() == 0x4200 && hw::fma(7_bf, 37_bf, -0x1p-20_bf).bits() == 0x4381);

#if HALFWAY_LANGUAGE_GPU
extern "C" __global__ void everything(hw::half* halves, hw::half2* half_pairs, hw::bfloat16* bfloats,
                                      hw::bfloat162* bfloat_pairs) {
  // Unqualified, beside the compiler's global functions of the same names.
  const hw::half h = halves[0];
  const hw::half results[] = {fma(h, 2, h), copysign(h, h), fmod(h, 3),  hypot(h, h),
                              abs(h),       floor(h),       ldexp(h, 2), sqrt(h)};
  halves[1] = results[threadIdx.x % 8];
  __shared__ hw::half2 tile[32];
  tile[hw::lane_index() % 32] = hw::shuffle_xor(half_pairs[0], 1);
  half_pairs[1] = hw::block_max(tile[0]);
  bfloats[0] = hw::bfloat16(hw::warp_sum(bfloats[1]));
#else
extern "C" void everything(hw::half* halves, hw::half2* half_pairs, hw::bfloat16* bfloats,
                           hw::bfloat162* bfloat_pairs) {
#endif
  use_format(halves, half_pairs);
  use_format(bfloats, bfloat_pairs);
}

#undef min
#undef max
