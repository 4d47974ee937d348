// The tags that name the math functions.
#pragma once

#include "../operations.h"

namespace halfway::detail {

// The functions of one argument. Those from `sigmoid` on are the activations.
enum class function {
  sqrt,
  rsqrt,
  rcp,
  cbrt,
  exp,
  exp2,
  exp10,
  expm1,
  log,
  log2,
  log10,
  log1p,
  sin,
  cos,
  tan,
  atan,
  tanh,
  erf,
  sigmoid,
  silu,
  gelu,
  gelu_tanh,
  softplus
};

template <function F, function... Candidates>
constexpr bool is_among = ((F == Candidates) || ...);

template <function F>
constexpr bool is_periodic = is_among<F, function::sin, function::cos, function::tan>;

// Odd or even.
template <function F>
constexpr bool is_symmetric =
    is_periodic<F> || is_among<F, function::rcp, function::cbrt, function::atan, function::tanh, function::erf>;

// F, correctly rounded.
template <function F>
struct math_op {};

// F as halfway::fast has it.
template <function F>
struct fast_op {};

struct hypot_op {};
struct fmod_op {};
struct nextafter_op {};
struct ldexp_op {};
// The two results of frexp.
struct fraction_op {};
struct exponent_op {};

}  // namespace halfway::detail
