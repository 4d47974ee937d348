// Shields float arithmetic from the caller's rounding and flush-to-zero modes.
#pragma once

#ifdef __SSE2_MATH__
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace halfway::kernels::impl {

class default_float_environment {
 public:
  default_float_environment(const default_float_environment&) = delete;
  default_float_environment& operator=(const default_float_environment&) = delete;

#ifdef __SSE2_MATH__
  // <cfenv> would also save the x87 unit, which takes as long as a small kernel.
  default_float_environment() {
    if (is_unusual()) _mm_setcsr(usual_modes);
  }
  ~default_float_environment() {
    if (is_unusual()) _mm_setcsr(callers_);
  }

 private:
  static constexpr unsigned usual_modes = 0x1f80;
  static constexpr unsigned exception_flags = 0x3f;
  bool is_unusual() const { return (callers_ & ~exception_flags) != usual_modes; }

  unsigned callers_ = _mm_getcsr();
#else
  default_float_environment() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~default_float_environment() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
#endif
};

}  // namespace halfway::kernels::impl
