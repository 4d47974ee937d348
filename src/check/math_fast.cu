// halfway::fast against its documented error bounds. On a CPU it is the exact functions.
#include "math_error.h"
#include "registry/registry.h"

namespace halfway::program {
namespace {

template <class Function, class T>
check_result check_bound(const check_options&) {
  const math::worst_case worst = math::worst_error<Function, T>();
  check_result result;
  result.expect(worst.error <= math::error_bound(Function::id), [&] {
    return "input " + hexadecimal(worst.input) + " is off by " + std::to_string(1e6 * worst.error) + "e-6";
  });
  result.cases = 0x10000;
  return result;
}

void add_checks(backend& to){
#define HALFWAY_ADD_CHECK(name)                                                             \
  to.checks.push_back({"math fast::" #name " half", check_bound<math::fast_##name, half>}); \
  to.checks.push_back({"math fast::" #name " bfloat16", check_bound<math::fast_##name, bfloat16>});
    HALFWAY_FAST_FUNCTIONS(HALFWAY_ADD_CHECK)}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
