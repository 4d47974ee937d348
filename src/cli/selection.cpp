#include "selection.h"

namespace halfway::program {

std::string selection::heading() const {
  std::string text = "Back end: " + chosen.name + ", on " + device + "\n";
  for (const std::string& reason : passed_over) text += "  (" + reason + ")\n";
  return text;
}

selection select_backend(const std::string& name) {
  std::vector<std::string> passed_over;
  for (const backend& candidate : built_backends()) {
    if (!name.empty() && candidate.name != name) continue;
    try {
      return {candidate, candidate.describe_device(), passed_over};
    } catch (const std::runtime_error& error) {
      passed_over.push_back("the " + candidate.name + " back end has no usable device: " + error.what());
    }
  }
  if (!passed_over.empty()) throw std::runtime_error(passed_over.back());
  throw std::runtime_error("the " + name + " back end is not in this build; configure with -DHALFWAY_" +
                           (name == "hip" ? "HIP" : "CUDA") + "=ON");
}

}  // namespace halfway::program
