// The machinery of `halfway check` finds and reports a wrong result.
#include "check/sweep.h"

#include <gtest/gtest.h>

namespace halfway::program {
namespace {

// Wrong for one input, or for none.
template <int Bits, std::uint64_t WrongAt>
struct planted {
  static constexpr int input_bits = Bits;

  static outcome at(std::uint32_t index) {
    outcome result;
    result.compare(index == WrongAt ? 7U : index, index, index);
    result.compare(index, index, index);
    return result;
  }
};

template <class Sweep>
check check_of() {
  backend cpu;
  add_sweep<Sweep>(cpu, "planted");
  return cpu.checks.at(0);
}

constexpr std::uint64_t nowhere = std::uint64_t{1} << 32;

TEST(Sweep, ReportsTheLastInputOfAnExhaustiveRun) {
  check_options options;
  options.exhaustive = true;
  const check_result result = check_of<planted<25, 0x1ffffff>>().run(options);
  EXPECT_EQ(result.cases, 1U << 25);
  EXPECT_EQ(result.failures, 1U);
  EXPECT_EQ(result.examples, std::vector<std::string>{"inputs 0x1ffffff gave 0x7, expected 0x1ffffff"});
}

TEST(Sweep, SamplesReachPairsOfEdgeCases) {
  EXPECT_GT((check_of<planted<32, 0x7c00fc00>>().run({}).failures), 0U);
  EXPECT_EQ((check_of<planted<32, nowhere>>().run({}).failures), 0U);
}

TEST(Sweep, DigestsTellResultsApart) {
  EXPECT_NE((check_of<planted<16, 5>>().digest()), (check_of<planted<16, nowhere>>().digest()));
}

}  // namespace
}  // namespace halfway::program
