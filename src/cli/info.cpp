#include <halfway/version.h>

#include <iomanip>
#include <iostream>

#include "commands.h"
#include "selection.h"

namespace halfway::program {

int run_info(const arguments& given) {
  const selection selected = select_backend(given.backend);
  std::cout << "halfway " HALFWAY_VERSION_STRING "\nBack ends built:";
  for (const backend& built : built_backends()) std::cout << ' ' << built.name;
  std::cout << '\n' << selected.heading() << '\n';
  const auto print = [](const support_row& row) {
    std::cout << std::left << std::setw(26) << row.operation << std::setw(17) << row.for_half << row.for_bfloat16
              << '\n';
  };
  print({"operation", "half", "bfloat16"});
  for (const support_row& row : selected.chosen.support()) print(row);
  return 0;
}

}  // namespace halfway::program
