// CUDA's half and bfloat16 functions on the vendor's types, for every toolkit and target. See docs/compat.md.
#pragma once

#include "compat/bfloat16.h"
#include "compat/half.h"
