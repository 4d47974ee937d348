// Runs the checks that it is linked with on the CPU, for a sanitizer to watch.
#include <iostream>

#include "registry/registry.h"

int main() {
  int failed = 0;
  const auto backends = halfway::program::built_backends();
  for (const auto& check : backends.back().checks) {
    const bool passed = check.run({}).failures == 0;
    std::cout << check.name << (passed ? ": ok\n" : ": FAILED\n");
    failed += passed ? 0 : 1;
  }
  return failed;
}
