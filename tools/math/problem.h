// One function in one format: its kernel on each model of a unit, and the results that it must give.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace generator {

struct sample {
  std::uint16_t input;
  std::uint16_t expected;
  float x;
  double exact;
  // The distance between the two results around `exact`; 0 for a sample that says nothing about the constants.
  double ulp;
};

using float_kernel = float (*)(float x, const float* constants);

struct problem {
  std::string function;
  std::string format;
  std::vector<double> first_guess;
  // An odd or even function has samples only for the inputs without a sign.
  std::vector<sample> samples;

  double (*ideal)(double x, const double* constants);
  float_kernel nvidia;
  float_kernel amd;
  float_kernel fused_cpu;
  float_kernel unfused_cpu;

  std::uint16_t (*round)(float);
  float (*widen)(std::uint16_t);
  bool (*is_unusual)(float x, float result);
};

// Takes any NaN for any other.
bool is_right(const problem& task, const sample& point, float result);

// The least-squares constants, and the upper triangular R for which |R d| is the root-mean-square change of the
// results, in ulp, when the constants change by d.
struct fit {
  std::vector<double> constants;
  std::vector<std::vector<double>> r;
  double error;
};

fit least_squares(const problem& task);

// Constants near the fit that misround few inputs on NVIDIA, and those inputs.
struct solution {
  std::vector<float> constants;
  std::vector<sample> misses;
};

solution search(const problem& task, const fit& start, int rounds);

// The least number of float ulp around a tie that holds every misrounded result of AMD and the CPUs.
std::uint32_t margin(const problem& task, const std::vector<float>& constants);

}  // namespace generator
