// MPFR as the independent reference for 16-bit results.
#pragma once

#include "values.h"

// After <cstdint>, so that it declares its intmax_t functions.
#include <mpfr.h>

namespace halfway::test {

// An MPFR number.
class real {
 public:
  explicit real(double value = 0, mpfr_prec_t bits = 64) {
    mpfr_init2(number_, bits);
    mpfr_set_d(number_, value, MPFR_RNDN);
  }
  real(const real&) = delete;
  real& operator=(const real&) = delete;
  ~real() { mpfr_clear(number_); }

  mpfr_ptr get() { return number_; }

 private:
  mpfr_t number_;
};

// The value of T that `compute(result, mode)` rounds to. `compute` is an MPFR call, and returns its ternary value.
template <class T, class Compute>
double rounded(Compute compute, mpfr_rnd_t mode = MPFR_RNDN) {
  real result(0, precision<T>);
  int ternary = compute(result.get(), mode);
  const mpfr_exp_t usual_min = mpfr_get_emin();
  const mpfr_exp_t usual_max = mpfr_get_emax();
  mpfr_set_emin(4 - max_exponent<T> - precision<T>);
  mpfr_set_emax(max_exponent<T>);
  ternary = mpfr_check_range(result.get(), ternary, mode);
  mpfr_subnormalize(result.get(), ternary, mode);
  mpfr_set_emin(usual_min);
  mpfr_set_emax(usual_max);
  return mpfr_get_d(result.get(), MPFR_RNDN);
}

}  // namespace halfway::test
