// The math functions against the portable code.
#include "lanewise.h"
#include "math_functions.h"

namespace halfway::program {
namespace {

void add_checks(backend& to){
#define HALFWAY_ADD_CHECK(name) add_lanewise<math::name>(to, #name);
    HALFWAY_MATH_FUNCTIONS(HALFWAY_ADD_CHECK)}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
