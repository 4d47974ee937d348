// The list of functions to tune.
#pragma once

#include <vector>

#include "problem.h"

namespace generator {

std::vector<problem> all_problems();

// Only to be fitted.
problem fast_gelu_problem();

}  // namespace generator
