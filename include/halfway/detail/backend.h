// The types with every implementation of the core operations that this target has. They come as one, because an
// operation that was used before its back end's overload was declared would stay with the portable code.
#pragma once

#include "portable/arithmetic.h"
#include "portable/compare.h"
#include "portable/convert.h"
#include "vector.h"

#if HALFWAY_PTX
#include "ptx/arithmetic.h"
#include "ptx/convert.h"
#include "ptx/float_unit.h"
#endif

#if HALFWAY_AMDGCN
#include "amdgcn/arithmetic.h"
#include "amdgcn/convert.h"
#include "amdgcn/float_unit.h"
#endif

#if HALFWAY_CPU
#include "cpu/bfloat16.h"
#include "cpu/float_unit.h"
#endif
#if HALFWAY_X86_F16C || HALFWAY_AARCH64
#include "cpu/convert.h"
#elif HALFWAY_CPU
#include "cpu/sse2.h"
#endif
#if HALFWAY_X86_AVX512_FP16
#include "cpu/avx512_fp16.h"
#endif

#if HALFWAY_FLOAT_UNIT
#include "float_unit/emulate.h"
#endif
