// The activations as function objects.
#pragma once

#include <halfway/activation.h>
#include <halfway/kernels/jobs.h>

namespace halfway::kernels::impl {

#define HALFWAY_ACTIVATION(name)             \
  struct name##_function {                   \
    template <class V>                       \
    HALFWAY_INLINE V operator()(V x) const { \
      return halfway::name(x);               \
    }                                        \
  };

HALFWAY_ACTIVATION(sigmoid)
HALFWAY_ACTIVATION(silu)
HALFWAY_ACTIVATION(gelu)
HALFWAY_ACTIVATION(gelu_tanh)
HALFWAY_ACTIVATION(softplus)

#undef HALFWAY_ACTIVATION

// Calls `visit` with the activation that a job applies to its first input.
template <class Visit>
void visit_activation(map_kind kind, Visit visit) {
  if (kind == map_kind::sigmoid) return visit(sigmoid_function{});
  if (kind == map_kind::gelu) return visit(gelu_function{});
  if (kind == map_kind::gelu_tanh) return visit(gelu_tanh_function{});
  if (kind == map_kind::softplus) return visit(softplus_function{});
  visit(silu_function{});
}

}  // namespace halfway::kernels::impl
