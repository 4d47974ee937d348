// A stand-in for the HIP runtime: device memory is the host's, and a kernel's threads run one after another.
#include <dlfcn.h>
#include <hip/hip_runtime_api.h>
#include <xmmintrin.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>

namespace {

struct launch_shape {
  dim3 grid;
  dim3 block;
};

launch_shape shape;
unsigned block_index = 0;
unsigned thread_index = 0;
hipError_t last_error = hipSuccess;

// The head of the hidden kernel arguments of code object version 5.
struct hidden_arguments {
  std::uint32_t block_count[3];
  std::uint16_t group_size[3];
  std::uint16_t remainder[3];
} hidden;

std::map<const void*, std::string>& kernel_names() {
  static std::map<const void*, std::string> names;
  return names;
}

}  // namespace

extern "C" {

unsigned amdgcn_workgroup_id_x() { return block_index; }
unsigned amdgcn_workitem_id_x() { return thread_index; }
const void* amdgcn_implicitarg_ptr() { return &hidden; }
double host_exp2(double x) { return std::exp2(x); }
double host_log2(double x) { return std::log2(x); }
double host_sqrt(double x) { return std::sqrt(x); }

void* __hipRegisterFatBinary(void* binary) { return binary; }
void __hipUnregisterFatBinary(void*) {}
void __hipRegisterVar() {}
void __hipRegisterFunction(void*, const void* handle, const char* name) { kernel_names()[handle] = name; }

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t, hipStream_t) {
  shape = {grid, block};
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes, hipStream_t* stream) {
  *grid = shape.grid;
  *block = shape.block;
  *shared_bytes = 0;
  *stream = nullptr;
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void* handle, dim3 grid, dim3 block, void** arguments, size_t, hipStream_t) {
  const auto launch =
      reinterpret_cast<void (*)(void**)>(dlsym(RTLD_DEFAULT, ("launch." + kernel_names()[handle]).c_str()));
  if (launch == nullptr || grid.y * grid.z * block.y * block.z != 1) return last_error = hipErrorNotSupported;
  hidden = {{grid.x, 1, 1}, {static_cast<std::uint16_t>(block.x), 1, 1}, {}};
  constexpr unsigned flush_modes = 0x8040;
  const unsigned usual_modes = _mm_getcsr();
  _mm_setcsr(FLUSHES_FLOATS ? usual_modes | flush_modes : usual_modes & ~flush_modes);
  for (block_index = 0; block_index < grid.x; ++block_index) {
    for (thread_index = 0; thread_index < block.x; ++thread_index) launch(arguments);
  }
  _mm_setcsr(usual_modes);
  return hipSuccess;
}

// The program takes these functions' addresses, so the loader needs them even if nothing calls them.
hipError_t hipEventDestroy(hipEvent_t) { return hipErrorNotSupported; }
hipError_t hipGraphDestroy(hipGraph_t) { return hipErrorNotSupported; }
hipError_t hipGraphExecDestroy(hipGraphExec_t) { return hipErrorNotSupported; }
hipError_t hipStreamDestroy(hipStream_t) { return hipErrorNotSupported; }

hipError_t hipGetLastError() { return last_error; }
hipError_t hipDeviceSynchronize() { return last_error; }
const char* hipGetErrorString(hipError_t) { return "the stand-in runtime cannot do this"; }

hipError_t hipGetDeviceCount(int* count) {
  *count = 1;
  return hipSuccess;
}

hipError_t hipGetDevice(int* device) {
  *device = 0;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int) {
  *properties = {};
  properties->multiProcessorCount = 1;
  std::snprintf(properties->name, sizeof properties->name, "x86 stand-in");
  std::snprintf(properties->gcnArchName, sizeof properties->gcnArchName, ARCHITECTURE);
  return hipSuccess;
}

hipError_t hipMalloc(void** memory, size_t bytes) {
  return posix_memalign(memory, 256, bytes) == 0 ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipFree(void* memory) {
  std::free(memory);
  return hipSuccess;
}

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}

hipError_t hipMemset(void* memory, int byte, size_t bytes) {
  std::memset(memory, byte, bytes);
  return hipSuccess;
}

}  // extern "C"
