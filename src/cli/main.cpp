#include <halfway/version.h>

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "commands.h"

namespace halfway::program {
namespace {

constexpr int could_not_run = 2;

int run(int argc, char** argv) {
  CLI::App app("Checks and times halfway on this machine's GPU or CPU.", "halfway");
  app.set_version_flag("--version", HALFWAY_VERSION_STRING);
  app.require_subcommand(0, 1);
  CLI::App* info = app.add_subcommand("info", "List the back ends, the device, and its native operations");
  CLI::App* check = app.add_subcommand("check", "Compare every operation and kernel with the portable code");
  CLI::App* bench = app.add_subcommand("bench", "Time halfway beside the vendor's code");

  arguments given;
  for (CLI::App* command : {info, check, bench}) {
    command->add_option("--backend", given.backend, "Where to run; by default, the best that has a device")
        ->check(CLI::IsMember({"cpu", "cuda", "hip"}));
  }
  for (CLI::App* command : {check, bench}) {
    command->add_option("--filter", given.filters, "Run only what has one of these texts in its name");
  }
  check->add_flag("--exhaustive", given.exhaustive, "Sweep all inputs: seconds to minutes on a GPU, hours on a CPU");
  check->add_flag("--operations", given.operations_only, "Run only the operations that one thread does alone");
  bench->add_flag("--json", given.json, "Print JSON instead of a table");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : could_not_run;
  }
  if (info->parsed()) return run_info(given);
  if (check->parsed()) return run_check(given);
  if (bench->parsed()) return run_bench(given);
  std::cerr << app.help();
  return could_not_run;
}

}  // namespace
}  // namespace halfway::program

int main(int argc, char** argv) {
  try {
    const int status = halfway::program::run(argc, argv);
    if (!std::cout.flush()) throw std::runtime_error("could not write the output");
    return status;
  } catch (const std::exception& error) {
    std::cerr << "halfway: " << error.what() << '\n';
    return halfway::program::could_not_run;
  }
}
