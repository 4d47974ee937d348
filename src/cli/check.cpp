#include <algorithm>
#include <iomanip>
#include <iostream>

#include "commands.h"
#include "selection.h"

namespace halfway::program {
namespace {

// A GPU's reference is the portable code on that GPU, so its results are also held against the CPU's.
void compare_with_cpu(const check& item, const backend& cpu, check_result& result) {
  const auto twin =
      std::find_if(cpu.checks.begin(), cpu.checks.end(), [&](const check& other) { return other.name == item.name; });
  if (!item.digest || twin == cpu.checks.end() || item.digest() == twin->digest()) return;
  result.failures = std::max<std::uint64_t>(result.failures, 1);
  result.examples.emplace_back("the results differ from the CPU's");
}

// Prints a dot for each tenth, which also reads well in a log.
std::function<void(double)> progress_dots() {
  return [printed = 0](double fraction) mutable {
    for (; printed < static_cast<int>(fraction * 10); ++printed) std::cout << '.' << std::flush;
  };
}

}  // namespace

int run_check(const arguments& given) {
  const selection selected = select_backend(given.backend);
  std::vector<check> offered;
  std::copy_if(selected.chosen.checks.begin(), selected.chosen.checks.end(), std::back_inserter(offered),
               [&](const check& item) { return !given.operations_only || item.digest; });
  const std::vector<check> checks = matching(offered, given.filters);
  const backend cpu = built_backends().back();
  std::cout << selected.heading();
  check_options options;
  options.exhaustive = given.exhaustive;
  std::size_t done = 0;
  std::size_t failed = 0;
  for (const check& item : checks) {
    std::cout << '[' << std::right << std::setw(3) << ++done << '/' << checks.size() << "] " << std::left
              << std::setw(44) << item.name << std::flush;
    options.progress = progress_dots();
    check_result result = item.run(options);
    if (selected.chosen.name != cpu.name) compare_with_cpu(item, cpu, result);
    if (result.failures == 0) {
      std::cout << " ok, " << result.cases << " cases\n";
      continue;
    }
    ++failed;
    std::cout << " FAILED, " << result.failures << " of " << result.cases << " cases\n";
    for (const std::string& example : result.examples) std::cout << "    " << example << '\n';
  }
  std::cout << checks.size() - failed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
}

}  // namespace halfway::program
