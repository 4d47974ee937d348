#include <halfway/version.h>

#include <iomanip>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "selection.h"

namespace halfway::program {
namespace {

// How many times as fast as its peer halfway is. NaN, which is null in JSON, if the figure is no speed.
double speedup(const measurement& row) {
  if (row.direction == better::neither) return std::numeric_limits<double>::quiet_NaN();
  return row.direction == better::higher ? row.ours / row.peer : row.peer / row.ours;
}

template <class Figure>
void print_row(const std::string& name, Figure ours, Figure peer, const std::string& unit, Figure ratio,
               const std::string& peer_name) {
  std::cout << std::fixed << std::setprecision(2) << std::left << std::setw(52) << name << std::right << std::setw(11)
            << ours << std::setw(11) << peer << "  " << std::left << std::setw(17) << unit << std::right << std::setw(8)
            << ratio << "  " << peer_name << '\n';
}

void print_table(const selection& selected, const std::vector<benchmark>& benchmarks) {
  std::cout << selected.heading();
  print_row("", "halfway", "peer", "unit", "speedup", "peer");
  for (const benchmark& item : benchmarks) {
    for (const measurement& row : item.run())
      print_row(row.name, row.ours, row.peer, row.unit, speedup(row), row.peer_name);
    std::cout << std::flush;
  }
}

void print_json(const selection& selected, const std::vector<benchmark>& benchmarks) {
  auto results = nlohmann::ordered_json::array();
  for (const benchmark& item : benchmarks) {
    for (const measurement& row : item.run()) {
      results.push_back({{"benchmark", item.name},
                         {"name", row.name},
                         {"unit", row.unit},
                         {"halfway", row.ours},
                         {"peer_name", row.peer_name},
                         {"peer", row.peer},
                         {"speedup", speedup(row)}});
    }
  }
  const nlohmann::ordered_json report{{"version", HALFWAY_VERSION_STRING},
                                      {"backend", selected.chosen.name},
                                      {"device", selected.device},
                                      {"results", results}};
  std::cout << report.dump(2) << '\n';
}

}  // namespace

int run_bench(const arguments& given) {
  const selection selected = select_backend(given.backend);
  (given.json ? print_json : print_table)(selected, matching(selected.chosen.benchmarks, given.filters));
  return 0;
}

}  // namespace halfway::program
