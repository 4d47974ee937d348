// Describes a back end's device, and asks the code that runs on it what it was compiled for.
#include <array>

#include "device/device.h"
#include "registry.h"
#include "support.h"

namespace halfway::program {
namespace {

struct target_facts {
  support_table halves;
  support_table bfloat16s;
  int sm;
  char name[16];
};

struct collect_facts {
  target_facts* facts;

  HALFWAY_INLINE void operator()(std::uint32_t /*index*/) const {
    constexpr target_facts known{make_support_table<half>(), make_support_table<bfloat16>(), HALFWAY_SM,
                                 HALFWAY_TARGET_NAME};
    *facts = known;
  }
};

target_facts ask_device() {
  const device::buffer<target_facts> facts(1);
  device::for_each(1, collect_facts{facts.data()});
  return facts.download()[0];
}

std::string describe_device() {
  const std::string name = device::name();
  const target_facts facts = ask_device();
  return name + ", running " + facts.name + (facts.sm != 0 ? "_" + std::to_string(facts.sm) : "") + " code";
}

std::vector<support_row> list_support() {
  const auto word = [](support level) {
    return std::array{"emulated", "native", "native, packed"}.at(static_cast<std::size_t>(level));
  };
  const target_facts facts = ask_device();
  std::vector<support_row> rows;
  rows.reserve(support_table::capacity);
  for (int i = 0; i < facts.halves.size; ++i) {
    rows.push_back({facts.halves.rows[i].name, word(facts.halves.rows[i].level), word(facts.bfloat16s.rows[i].level)});
  }
  return rows;
}

void describe(backend& to) {
  to.describe_device = describe_device;
  to.support = list_support;
}

HALFWAY_REGISTER(describe);

}  // namespace
}  // namespace halfway::program
