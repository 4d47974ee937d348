// Array kernels for the CPU, CUDA and HIP. Link halfway::kernels; the caller needs no GPU compiler.
//
// Arrays lie on the queue's device, are aligned to their element, and may be null when empty. An output overlaps no
// input, except that a lanewise kernel may replace an input whose elements have the same size. Errors are thrown as
// kernels::error.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/jobs.h"

namespace halfway::kernels {

/// out[i] = convert<To>(in[i]), between any two of float, half, bfloat16, float8_e4m3 and float8_e5m2.
template <class From, class To>
void convert(queue& on, const From* in, To* out, std::size_t count) {
  static_assert(!detail::is_same<From, To>, "halfway: convert needs two different types");
  impl::submit(on, impl::map_job{impl::map_kind::convert, impl::element_of<From>(), impl::element_of<To>(), in, nullptr,
                                 out, count, 0});
}

/// Rounds stochastically. The random bits depend on `seed` and the position alone, and are the same on every back end.
template <class To>
void convert_stochastic(queue& on, const float* in, To* out, std::size_t count, std::uint64_t seed) {
  static_assert(!detail::is_same<To, float>, "halfway: convert_stochastic gives a 16-bit or an 8-bit float");
  impl::submit(on, impl::map_job{impl::map_kind::convert_stochastic, impl::element::float32, impl::element_of<To>(), in,
                                 nullptr, out, count, seed});
}

/// The activations, each rounded once from its exact value.
template <class T>
void sigmoid(queue& on, const T* in, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::sigmoid, in, nullptr, out, count);
}

template <class T>
void silu(queue& on, const T* in, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::silu, in, nullptr, out, count);
}

template <class T>
void gelu(queue& on, const T* in, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::gelu, in, nullptr, out, count);
}

template <class T>
void gelu_tanh(queue& on, const T* in, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::gelu_tanh, in, nullptr, out, count);
}

template <class T>
void softplus(queue& on, const T* in, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::softplus, in, nullptr, out, count);
}

/// out[i] = silu(gate[i]) * up[i], with the two roundings of that expression.
template <class T>
void silu_mul(queue& on, const T* gate, const T* up, T* out, std::size_t count) {
  impl::activate<T>(on, impl::map_kind::silu_mul, gate, up, out, count);
}

/// *out = the sum of `in`. `Result` is T or float.
template <class T, class Result>
void sum(queue& on, const T* in, Result* out, std::size_t count) {
  impl::submit(on, impl::reduce_job{false, impl::float16_element_of<T>(), impl::result_element_of<Result, T>(), in,
                                    nullptr, out, count});
}

/// *out = the sum of a[i] * b[i]. `Result` is T or float.
template <class T, class Result>
void dot(queue& on, const T* a, const T* b, Result* out, std::size_t count) {
  impl::submit(on, impl::reduce_job{true, impl::float16_element_of<T>(), impl::result_element_of<Result, T>(), a, b,
                                    out, count});
}

/// Adds row i of `values` (count x width) to row indices[i] of `out` (slots x width). Each element of `out` is
/// rounded once, and keeps its bits if its values sum to zero.
template <class T, class Index>
void index_add(queue& on, T* out, std::size_t slots, std::size_t width, const Index* indices, const T* values,
               std::size_t count) {
  impl::submit(
      on,
      impl::add_job{impl::float16_element_of<T>(), {slots, width, count}, out, impl::index_list_of(indices), values});
}

/// out[indices[i]] += values[i]: `index_add` with rows of one element.
template <class T, class Index>
void scatter_add(queue& on, T* out, std::size_t slots, const Index* indices, const T* values, std::size_t count) {
  kernels::index_add(on, out, slots, 1, indices, values, count);
}

/// How many neighbouring weights of a row share a scale and a zero point.
constexpr std::size_t q4_group_size = 128;
constexpr std::size_t q4_most_columns = std::size_t{1} << 30;

/// A row-major matrix whose element (r, c) is (weight - zero point) * scale, those of group c / 128 of row r.
template <class T>
struct q4_matrix {
  const std::uint8_t* weights;      ///< rows x columns / 2 bytes, with the even column in the low four bits
  const T* scales;                  ///< rows x columns / 128
  const std::uint8_t* zero_points;  ///< rows x columns / 128, each in the low four bits of its byte
  std::size_t rows;
  std::size_t columns;  ///< a multiple of 128, up to q4_most_columns
};

/// y = matrix * x. No weight is rounded, sums accumulate in float, and each element of `y` is rounded once.
template <class T>
void matvec(queue& on, const q4_matrix<T>& matrix, const T* x, T* y) {
  impl::submit(on, impl::matvec_job{impl::float16_element_of<T>(), matrix.weights, matrix.scales, matrix.zero_points,
                                    matrix.rows, matrix.columns, x, y});
}

/// The bytes of scratch memory that a call needs on this queue. The lanewise kernels need none.
HALFWAY_KERNELS_API std::size_t scratch_for_sum_or_dot(const queue& on, std::size_t count);
HALFWAY_KERNELS_API std::size_t scratch_for_index_add(const queue& on, std::size_t slots, std::size_t width,
                                                      std::size_t count);
HALFWAY_KERNELS_API std::size_t scratch_for_matvec(const queue& on, std::size_t columns);

}  // namespace halfway::kernels
