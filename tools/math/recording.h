// The layout of a recording of NVIDIA's special-function unit: these tables of float results, one after the other.
#pragma once

#include <array>
#include <cstdint>

namespace generator {

enum class instruction { exp2, reciprocal, log2, log2_of_sum, sqrt, rsqrt, tanh };

// The arguments are the floats whose bits are first, first + step, and so on.
struct table {
  instruction what;
  std::uint32_t first;
  std::uint32_t step;
  std::uint32_t count;
};

// A step of 2^13 meets every half and bfloat16. log2_of_sum takes the logarithm of 1 + argument.
constexpr std::uint32_t coarse_step = 1U << 13;
constexpr std::uint32_t coarse_count = 1U << 19;
// One binade decides all of exp2's and the reciprocal's results. A sample of the other floats confirms that.
constexpr std::uint32_t binade = 1U << 23;
constexpr std::uint32_t sample_step = 4099;
constexpr std::uint32_t sample_count = UINT32_MAX / sample_step;

constexpr std::array<table, 10> tables = {{
    {instruction::exp2, 0x3f800000, 1, binade},
    {instruction::exp2, 0xbf800000, 1, binade},
    {instruction::reciprocal, 0x3f800000, 1, binade},
    {instruction::exp2, 0, sample_step, sample_count},
    {instruction::reciprocal, 0, sample_step, sample_count},
    {instruction::log2, 0, coarse_step, coarse_count},
    {instruction::log2_of_sum, 0, coarse_step, coarse_count},
    {instruction::sqrt, 0, coarse_step, coarse_count},
    {instruction::rsqrt, 0, coarse_step, coarse_count},
    {instruction::tanh, 0, coarse_step, coarse_count},
}};

}  // namespace generator
