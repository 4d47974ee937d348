// Asks the questions that HIP's headers answer differently from CUDA's, and prints "right" or "wrong" for each.
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <cstdio>

// In an unnamed namespace, as HIP's own half functions are in some releases.
namespace {

__device__ __hip_bfloat162 pair(float low, float high) { return __float22bfloat162_rn(make_float2(low, high)); }

__device__ bool fma_rounds_once() {
  const auto result = __hfma(__ushort_as_bfloat16(0x3fc0), __ushort_as_bfloat16(0x3f81), __ushort_as_bfloat16(0xb080));
  return __bfloat16_as_ushort(result) == 0x3fc1;
}

__device__ bool nan_is_unordered() {
  const half nan = __ushort_as_half(0x7e00);
  const half one = __float2half(1.0f);
  return !(nan <= one) && !(nan >= one);
}

// clang-format off
#define QUESTIONS(ask)                                                       \
  ask(fma_rounds_once())                                                     \
  ask(nan_is_unordered())                                                    \
  ask(__high2float(__hgt2(pair(1, 1), pair(2, 2))) == 0)                     \
  ask(__high2float(__hisnan2(pair(1, 1))) == 0)                              \
  ask(!(pair(0, 2) < pair(1, 1)))                                            \
  ask(__half2int_rn(__float2half(2.75f)) == 3)                               \
  ask(__half2int_ru(__float2half(2.25f)) == 3)                               \
  ask(__half2float(__int2half_ru(2049)) == 2050)                             \
  ask(int{__hisinf(__ushort_as_half(0xfc00))} == -1)
// clang-format on

}  // namespace

__global__ void answer(bool* answers) {
#define ANSWER(question) *answers++ = question;
  QUESTIONS(ANSWER)
}

int main() {
#define TEXT(question) #question,
  const char* const questions[] = {QUESTIONS(TEXT)};
  bool answers[sizeof questions / sizeof *questions];
  bool* on_device = nullptr;
  if (hipMalloc(&on_device, sizeof answers) != hipSuccess) return 2;
  answer<<<1, 1>>>(on_device);
  if (hipMemcpy(answers, on_device, sizeof answers, hipMemcpyDeviceToHost) != hipSuccess) return 2;
  for (unsigned i = 0; i < sizeof answers; ++i) std::printf("%s %s\n", answers[i] ? "right" : "wrong", questions[i]);
}
