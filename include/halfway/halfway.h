// half and bfloat16 for CUDA, HIP and the CPU, with the same correctly rounded bits on each.
#pragma once

#include "arithmetic.h"
#include "compare.h"
#include "convert.h"
#include "interop.h"
#include "limits.h"
#include "literals.h"
#include "mask.h"
#include "types.h"
#include "vec.h"
#include "version.h"
