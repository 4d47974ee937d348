// The inner loops of the CPU's kernels. loops.cpp is compiled once for each set of vector instructions; every set gives
// the same bits.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/noise.h"

namespace halfway::kernels::impl {

// How many floats the kernels widen at a time. A few such blocks fit the first-level cache.
constexpr std::size_t block_floats = 1024;

// Neighbouring groups of a 4-bit matrix.
struct q4_groups {
  const std::uint8_t* weights;
  const float* scales;
  const std::uint8_t* zero_points;
  std::size_t count;
  // From `weights` to the end of the matrix.
  std::size_t bytes_left;
};

struct format_loops {
  void (*widen)(const void* in, float* out, std::size_t count);
  void (*narrow)(const float* in, void* out, std::size_t count);
  // `position`, that of the first element, is even.
  void (*narrow_stochastic)(const float* in, void* out, std::size_t count, noise random, std::size_t position);
};

struct cpu_loops {
  // By `element`; float's are null.
  format_loops formats[5];
  void (*multiply)(float* a, const float* b, std::size_t count);
  void (*accumulate)(double* sums, const float* values, std::size_t count);
  float (*sum)(const float* values, std::size_t count);
  // Each group of `x` has its even columns first.
  float (*q4_product)(q4_groups groups, const float* x);
};

extern const cpu_loops baseline_loops;
extern const cpu_loops avx2_loops;
extern const cpu_loops avx512_loops;

}  // namespace halfway::kernels::impl
