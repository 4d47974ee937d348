// Picks the back end and the items that the command line names.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "registry/registry.h"

namespace halfway::program {

struct selection {
  backend chosen;
  std::string device;
  // Why each better back end was passed over, a line each.
  std::vector<std::string> passed_over;

  // Says which back end runs, and why.
  [[nodiscard]] std::string heading() const;
};

// Throws, with the cause, if the named back end is not built or has no device.
selection select_backend(const std::string& name);

// The items whose name holds one of the filters, or all if there is none. A filter that matches nothing is an error.
template <class Item>
std::vector<Item> matching(const std::vector<Item>& items, const std::vector<std::string>& filters) {
  const auto holds = [](const Item& item, const std::string& text) {
    return item.name.find(text) != std::string::npos;
  };
  for (const std::string& filter : filters) {
    if (std::none_of(items.begin(), items.end(), [&](const Item& item) { return holds(item, filter); })) {
      throw std::runtime_error("--filter '" + filter + "' matches nothing on this back end");
    }
  }
  std::vector<Item> kept;
  std::copy_if(items.begin(), items.end(), std::back_inserter(kept), [&](const Item& item) {
    return filters.empty() ||
           std::any_of(filters.begin(), filters.end(), [&](const std::string& filter) { return holds(item, filter); });
  });
  return kept;
}

}  // namespace halfway::program
