// A framework's half, which converts as c10::Half does.
#pragma once

struct framework_half {
  unsigned short bits;
  __device__ framework_half(float value) : bits(__half_as_ushort(__float2half(value))) {}
  __device__ operator __half() const { return __ushort_as_half(bits); }
  __device__ operator float() const { return __half2float(__ushort_as_half(bits)); }
};
