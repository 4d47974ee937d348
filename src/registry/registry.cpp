#include "registry.h"

#include <map>
#include <sstream>

namespace halfway::program {
namespace {

std::map<std::string, std::vector<backend_filler>>& fillers() {
  static std::map<std::string, std::vector<backend_filler>> by_backend;
  return by_backend;
}

}  // namespace

bool register_filler(const char* backend_name, backend_filler filler) noexcept {
  fillers()[backend_name].push_back(filler);
  return true;
}

std::vector<backend> built_backends() {
  std::vector<backend> backends;
  for (const char* name : {"cuda", "hip", "cpu"}) {
    if (fillers().count(name) == 0) continue;
    backend& added = backends.emplace_back();
    added.name = name;
    for (const backend_filler fill : fillers()[name]) fill(added);
  }
  return backends;
}

std::string hexadecimal(std::uint64_t bits) {
  std::ostringstream text;
  text << "0x" << std::hex << bits;
  return text.str();
}

}  // namespace halfway::program
