// Prints include/halfway/detail/math/tuned.h, and its progress on stderr.
#include <cstdio>
#include <exception>
#include <sstream>
#include <stdexcept>
#include <string>

#include "problems.h"
#include "units.h"

namespace generator {
namespace {

constexpr int rounds = 500;
constexpr std::size_t most_fix_ups = 6;

constexpr const char* prologue = R"(// Written by tools/math/generate; do not edit.
#pragma once

#include "tuning.h"

namespace halfway::detail {

// clang-format off
)";

constexpr const char* epilogue = R"(// clang-format on

}  // namespace halfway::detail
)";

std::string definition(const std::string& name, const std::vector<float>& constants) {
  std::ostringstream text;
  text << "constexpr constants<" << constants.size() << "> " << name << " = {{" << std::hexfloat;
  for (std::size_t i = 0; i < constants.size(); ++i) {
    text << (i == 0 ? "" : i % 4 == 0 ? ",\n                                      " : ", ") << constants[i] << 'F';
  }
  return text.str() + "}};\n";
}

std::string entry(const problem& task) {
  const fit start = least_squares(task);
  const solution found = search(task, start, rounds);
  const std::uint32_t width = margin(task, found.constants);
  std::fprintf(stderr, "%-10s %-9s error %.1e ulp, %zu fix-ups, margin %u\n", task.function.c_str(),
               task.format.c_str(), start.error, found.misses.size(), width);
  if (found.misses.size() > most_fix_ups) throw std::runtime_error(task.function + " needs more constants");
  std::ostringstream text;
  text << "template <> struct tuned<function::" << task.function << ", " << task.format << "> : tuning<" << width;
  for (const sample& miss : found.misses) {
    const std::uint16_t got = task.round(task.nvidia(miss.x, found.constants.data()));
    text << ", 0x" << std::hex << (std::uint32_t{miss.input} << 16 | static_cast<std::uint16_t>(miss.expected - got))
         << std::dec;
  }
  if (found.constants.empty()) return text.str() + "> {};\n";
  return text.str() + "> {\n  static " + definition("k", found.constants) + "};\n";
}

std::string fast_gelu_entry() {
  const std::vector<double> fitted = least_squares(fast_gelu_problem()).constants;
  return "\n" + definition("fast_gelu_constants", {fitted.begin(), fitted.end()});
}

}  // namespace
}  // namespace generator

int main(int count, char** arguments) try {
  using namespace generator;
  if (count < 2 || count > 3) throw std::runtime_error("usage: generate RECORDING [FUNCTION]");
  const special_function_unit recorded(arguments[1]);
  nvidia_unit::recorded = &recorded;
  std::string entries;
  for (const problem& task : all_problems()) {
    if (count == 2 || task.function == arguments[2]) entries += entry(task);
  }
  if (entries.empty()) throw std::runtime_error("no function has that name");
  std::printf("%s%s%s%s", prologue, entries.c_str(), fast_gelu_entry().c_str(), epilogue);
} catch (const std::exception& error) {
  std::fprintf(stderr, "generate: %s\n", error.what());
  return 1;
}
