// The kernels' queue for the program's device.
#pragma once

#include <halfway/kernels.h>

#include "backend.h"

namespace halfway::device {
inline namespace HALFWAY_BACKEND {

// On a GPU, the default stream, which copies and stopwatches use too.
inline kernels::queue make_queue() { return kernels::queue::HALFWAY_BACKEND(); }

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::device
