// Shields float arithmetic from the caller's rounding and flush-to-zero modes.
#pragma once

#include <cfenv>

namespace halfway::kernels::impl {

class default_float_environment {
 public:
  default_float_environment() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  default_float_environment(const default_float_environment&) = delete;
  default_float_environment& operator=(const default_float_environment&) = delete;
  ~default_float_environment() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

}  // namespace halfway::kernels::impl
