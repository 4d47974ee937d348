// What the kernels throw.
#pragma once

#include <stdexcept>
#include <string>

#if defined(__GNUC__) && !defined(_WIN32)
#define HALFWAY_KERNELS_API __attribute__((visibility("default")))
#else
#define HALFWAY_KERNELS_API
#endif

namespace halfway::kernels {

enum class fault {
  invalid_argument,    ///< A null or misaligned pointer, a bad shape or an overlap. Nothing was written.
  index_out_of_range,  ///< The CPU writes nothing. A GPU skips the index, and `queue::synchronize` throws.
  out_of_memory,       ///< Too little scratch memory. Nothing was written.
  unavailable,         ///< The back end was not built, or has no usable device.
  runtime              ///< Any other error of the CUDA or HIP runtime.
};

class HALFWAY_KERNELS_API error : public std::runtime_error {
 public:
  error(fault cause, const std::string& message) : std::runtime_error("halfway: " + message), cause_(cause) {}

  fault cause() const noexcept { return cause_; }

 private:
  fault cause_;
};

}  // namespace halfway::kernels
