// The CUDA or HIP runtime under one spelling.
#pragma once

#include <stdexcept>
#include <string>

#include "backend.h"

// HALFWAY_GPU(Malloc) is cudaMalloc or hipMalloc.
#if HALFWAY_LANGUAGE_HIP
#include <hip/hip_runtime.h>
#define HALFWAY_GPU(name) hip##name
#else
#include <cuda_runtime.h>
#define HALFWAY_GPU(name) cuda##name
#endif

// Calls a runtime function, and throws if it fails: HALFWAY_GPU_CALL(Malloc, &pointer, bytes).
#define HALFWAY_GPU_CALL(name, ...) \
  ::halfway::gpu::throw_on_error(HALFWAY_GPU(name)(__VA_ARGS__), HALFWAY_BACKEND_NAME #name)

namespace halfway::gpu {
inline namespace HALFWAY_BACKEND {

using status = HALFWAY_GPU(Error_t);
using stream = HALFWAY_GPU(Stream_t);
#if HALFWAY_LANGUAGE_HIP
using properties = hipDeviceProp_t;
#else
using properties = cudaDeviceProp;
#endif

inline void throw_on_error(status result, const char* call) {
  if (result != HALFWAY_GPU(Success)) {
    throw std::runtime_error(std::string(call) + " failed: " + HALFWAY_GPU(GetErrorString)(result));
  }
}

inline void throw_on_launch_error() { throw_on_error(HALFWAY_GPU(GetLastError)(), "a kernel launch"); }

// Slow: keep the answer.
inline properties current_device_properties() {
  int device = 0;
  HALFWAY_GPU_CALL(GetDevice, &device);
  properties result{};
  HALFWAY_GPU_CALL(GetDeviceProperties, &result, device);
  return result;
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::gpu
