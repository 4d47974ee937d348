// NVIDIA's special-function unit, bit for bit, from a recording.
#pragma once

#include <halfway/detail/bits.h>

#include <cmath>
#include <cstdint>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "recording.h"

namespace generator {

inline std::uint32_t bits_of(float x) { return halfway::detail::bit_cast<std::uint32_t>(x); }
inline float float_of(std::uint32_t bits) { return halfway::detail::bit_cast<float>(bits); }
inline float flushed(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

class special_function_unit {
 public:
  explicit special_function_unit(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    for (const table& layout : tables) {
      std::vector<float>& values = results_.emplace_back(layout.count);
      file.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(values.size() * sizeof(float)));
    }
    if (!file) throw std::runtime_error(path + " is missing, or is not a whole recording");
    confirm(exp2_sample, &special_function_unit::exp2);
    confirm(reciprocal_sample, &special_function_unit::reciprocal);
  }

  // The unit truncates the argument's size to 23 bits after the point.
  float exp2(float x) const {
    if (!(std::abs(x) < 200)) return std::exp2(x);
    const auto fixed = static_cast<std::uint32_t>(std::abs(x) * binade);
    const int whole = static_cast<int>(fixed / binade) - 1;
    const bool is_negative = std::signbit(x);
    return scaled(results_[is_negative ? exp2_negative : exp2_positive][fixed % binade], is_negative ? -whole : whole);
  }

  float reciprocal(float x) const {
    if (!std::isnormal(x)) return 1 / flushed(x);
    return std::copysign(scaled(results_[reciprocals][bits_of(x) % binade], -std::ilogb(x)), x);
  }

  float log2(float x) const {
    return bits_of(x) % coarse_step == 0 ? look_up(instruction::log2, x) : look_up(instruction::log2_of_sum, x - 1);
  }

  // For the coarse tables. A sum 1 + x that was rounded is not in them; no kernel uses its logarithm.
  float look_up(instruction what, float x) const {
    std::size_t index = 0;
    while (tables[index].what != what) ++index;
    return bits_of(x) % coarse_step == 0 ? results_[index][bits_of(x) / coarse_step] : NAN;
  }

 private:
  enum : std::size_t { exp2_positive, exp2_negative, reciprocals, exp2_sample, reciprocal_sample };

  static float scaled(float x, int exponent) {
    const std::int64_t bits = bits_of(x) + std::int64_t{exponent} * binade;
    return bits < binade ? 0 : bits >= bits_of(INFINITY) ? INFINITY : float_of(static_cast<std::uint32_t>(bits));
  }

  void confirm(std::size_t sample, float (special_function_unit::*model)(float) const) const {
    for (std::uint32_t i = 0; i < sample_count; ++i) {
      const float x = float_of(i * sample_step);
      if (!std::isnan(x) && bits_of((this->*model)(x)) != bits_of(results_[sample][i])) {
        throw std::runtime_error("the recorded GPU departs from the model at " + std::to_string(x));
      }
    }
  }

  std::vector<std::vector<float>> results_;
};

}  // namespace generator
