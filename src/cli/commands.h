// The program's commands. Each returns its exit status, and throws if it cannot run.
#pragma once

#include <string>
#include <vector>

#include "registry/registry.h"

namespace halfway::program {

struct arguments {
  // Empty means the best that has a device.
  std::string backend;
  std::vector<std::string> filters;
  bool exhaustive = false;
  bool operations_only = false;
  bool json = false;
};

int run_info(const arguments& given);
int run_check(const arguments& given);
int run_bench(const arguments& given);

}  // namespace halfway::program
