#include <halfway/memory.h>

#include <string>
#include <utility>

#include "context.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

// The few names that differ by more than their prefix.
#if HALFWAY_LANGUAGE_HIP
constexpr auto processor_count = hipDeviceAttributeMultiprocessorCount;
constexpr auto most_shared_bytes = hipDeviceAttributeMaxSharedMemoryPerBlock;

gpu::status allocate_mapped(void** memory, std::size_t bytes) {
  return hipHostMalloc(memory, bytes, hipHostMallocMapped | hipHostMallocCoherent);
}
gpu::status free_mapped(void* memory) { return hipHostFree(memory); }
gpu::status allow_shared_bytes(const void*, std::size_t) { return hipSuccess; }
#else
constexpr auto processor_count = cudaDevAttrMultiProcessorCount;
constexpr auto most_shared_bytes = cudaDevAttrMaxSharedMemoryPerBlockOptin;

gpu::status allocate_mapped(void** memory, std::size_t bytes) {
  return cudaHostAlloc(memory, bytes, cudaHostAllocMapped);
}
gpu::status free_mapped(void* memory) { return cudaFreeHost(memory); }
gpu::status allow_shared_bytes(const void* kernel, std::size_t bytes) {
  return cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, static_cast<int>(bytes));
}
#endif

constexpr std::size_t default_shared_bytes = std::size_t{48} << 10;

// A queue keeps this much of its own scratch memory between calls; more goes back after the call.
constexpr std::size_t most_kept_scratch = std::size_t{64} << 20;

[[noreturn]] void fail(fault cause, const char* what, gpu::status result) {
  static_cast<void>(HALFWAY_GPU(GetLastError)());
  throw error(cause, std::string(HALFWAY_BACKEND_NAME ": ") + what + ": " + HALFWAY_GPU(GetErrorString)(result));
}

std::size_t attribute_of(int device, decltype(processor_count) name) {
  int value = 0;
  check(HALFWAY_GPU(DeviceGetAttribute)(&value, name, device), "reading the device's limits");
  return static_cast<std::size_t>(value);
}

// Makes a device the current one for a while.
class device_scope {
 public:
  explicit device_scope(int device) : device_(device) {
    check(HALFWAY_GPU(GetDevice)(&previous_), "reading the current device");
    if (previous_ != device_) check(HALFWAY_GPU(SetDevice)(device_), "selecting the queue's device");
  }
  device_scope(const device_scope&) = delete;
  device_scope& operator=(const device_scope&) = delete;
  ~device_scope() {
    if (previous_ != device_) static_cast<void>(HALFWAY_GPU(SetDevice)(previous_));
  }

 private:
  int device_;
  int previous_ = 0;
};

constexpr unsigned clear_threads = 256;
constexpr unsigned clear_steps = 4;

// Unlike the runtime's memset, it can start early and lets the next kernel do so.
__global__ __launch_bounds__(clear_threads) void clear_kernel(vec<unsigned, 4>* memory, std::size_t count) {
  wait_for_earlier_work();
  for (std::size_t i = blockIdx.x * clear_threads + threadIdx.x; i < count;
       i += std::size_t{gridDim.x} * clear_threads) {
    store(memory + i, {0, 0, 0, 0});
  }
}

#if HALFWAY_EARLY_START
// Code that was compiled for an older target lacks the wait, whatever device it runs on.
bool can_start_early() {
  int driver = 0;
  check(cudaDriverGetVersion(&driver), "reading the driver's version");
  cudaFuncAttributes code{};
  const gpu::status found = cudaFuncGetAttributes(&code, clear_kernel);
  if (found != cudaSuccess) fail(fault::unavailable, "cannot load the kernels", found);
  return driver >= 12030 && code.ptxVersion >= first_early_start_sm;
}

gpu::status launch_kernel(const void* kernel, launch_shape shape, void** arguments, gpu::stream stream, bool early) {
  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attribute.val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t config{shape.grid, shape.block, shape.shared_bytes, stream, &attribute, early ? 1U : 0U};
  return cudaLaunchKernelExC(&config, kernel, arguments);
}
#else
bool can_start_early() { return false; }

gpu::status launch_kernel(const void* kernel, launch_shape shape, void** arguments, gpu::stream stream, bool) {
  return HALFWAY_GPU(LaunchKernel)(kernel, shape.grid, shape.block, arguments, shape.shared_bytes, stream);
}
#endif

bool is_capturing(gpu::stream stream) {
  auto state = HALFWAY_GPU(StreamCaptureStatusNone);
  check(HALFWAY_GPU(StreamIsCapturing)(stream, &state), "asking whether the stream is captured");
  return state != HALFWAY_GPU(StreamCaptureStatusNone);
}

}  // namespace

void check(gpu::status result, const char* what) {
  if (result == HALFWAY_GPU(Success)) return;
  fail(result == HALFWAY_GPU(ErrorMemoryAllocation) ? fault::out_of_memory : fault::runtime, what, result);
}

context::context(gpu::stream stream) : stream_(stream) {
  int devices = 0;
  gpu::status found = HALFWAY_GPU(GetDeviceCount)(&devices);
  if (found == HALFWAY_GPU(Success) && devices == 0) found = HALFWAY_GPU(ErrorNoDevice);
  if (found != HALFWAY_GPU(Success)) fail(fault::unavailable, "no usable device", found);
  check(HALFWAY_GPU(GetDevice)(&device_), "reading the current device");
  limits_ = {attribute_of(device_, processor_count),
             detail::larger(attribute_of(device_, most_shared_bytes), default_shared_bytes)};
  starts_early_ = can_start_early();
}

// An error here stays with the runtime, and the caller's next call meets it.
context::~context() {
  if (kept_scratch_ != nullptr) static_cast<void>(HALFWAY_GPU(FreeAsync)(kept_scratch_, stream_));
  if (report_ != nullptr) {
    static_cast<void>(HALFWAY_GPU(StreamSynchronize)(stream_));
    static_cast<void>(free_mapped(report_));
  }
}

void context::synchronize() {
  const device_scope scope(device_);
  check(HALFWAY_GPU(StreamSynchronize)(stream_), "waiting for the stream");
  if (report_ != nullptr && *report_ != 0) throw_bad_index(std::exchange(*report_, 0) - 1);
}

void context::launch(const void* kernel, launch_shape shape, void** arguments) {
  const device_scope scope(device_);
  // Always the same limit, so that two threads cannot lower each other's.
  if (shape.shared_bytes > default_shared_bytes) {
    check(allow_shared_bytes(kernel, limits_.shared_bytes), "raising a kernel's shared memory");
  }
  check(launch_kernel(kernel, shape, arguments, stream_, starts_early_), "launching a kernel");
}

void context::clear(void* memory, std::size_t bytes) {
  const std::size_t count = bytes / sizeof(vec<unsigned, 4>);
  launch(clear_kernel, {grid_for(divide_up(count, std::size_t{clear_threads} * clear_steps)), clear_threads},
         static_cast<vec<unsigned, 4>*>(memory), count);
}

// The pool hands its memory back to the system at every synchronisation, so the queue keeps what it got. A graph may
// run on any stream at any time, and gets memory of its own.
context::lease context::borrow(std::size_t bytes) {
  if (void* memory = callers_scratch(bytes)) return {memory, false};
  const device_scope scope(device_);
  const bool is_temporary = bytes > most_kept_scratch || is_capturing(stream_);
  if (!is_temporary && bytes <= kept_bytes_) return {kept_scratch_, false};
  void* memory = nullptr;
  check(HALFWAY_GPU(MallocAsync)(&memory, bytes, stream_), "taking scratch memory from the stream's pool");
  if (!is_temporary) {
    kept_bytes_ = bytes;
    void* outgrown = std::exchange(kept_scratch_, memory);
    check(give_back({outgrown, outgrown != nullptr}), "freeing scratch memory");
  }
  return {memory, is_temporary};
}

gpu::status context::give_back(lease memory) {
  if (!memory.is_temporary) return HALFWAY_GPU(Success);
  const device_scope scope(device_);
  return HALFWAY_GPU(FreeAsync)(memory.data, stream_);
}

// Host memory that the device can write: reading the report then costs no copy.
std::uint64_t* context::bad_index_report() {
  if (report_ != nullptr) return report_;
  const device_scope scope(device_);
  // A capture forbids allocation unless this thread says that it is safe.
  auto mode = HALFWAY_GPU(StreamCaptureModeRelaxed);
  check(HALFWAY_GPU(ThreadExchangeStreamCaptureMode)(&mode), "relaxing the capture mode");
  void* memory = nullptr;
  const gpu::status allocated = allocate_mapped(&memory, sizeof(*report_));
  check(HALFWAY_GPU(ThreadExchangeStreamCaptureMode)(&mode), "restoring the capture mode");
  check(allocated, "allocating pinned memory");
  report_ = static_cast<std::uint64_t*>(memory);
  *report_ = 0;
  return report_;
}

}  // namespace HALFWAY_BACKEND

std::unique_ptr<engine> make_engine(gpu::stream stream) { return std::make_unique<context>(stream); }

}  // namespace halfway::kernels::impl
