// Calls with their types erased: all that crosses into the compiled library. Not for direct use.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../float8.h"
#include "queue.h"

namespace halfway::kernels::impl {

enum class element { float32, float16, brain_float16, e4m3, e5m2 };

template <class T>
constexpr element element_of() {
  static_assert(detail::is_same<T, float> || is_float16_v<T> || is_float8_v<T>,
                "halfway: kernels take arrays of float or of halfway's types, and the output is not const; "
                "pass another library's through interop_cast");
  return detail::is_same<T, float>         ? element::float32
         : detail::is_same<T, half>        ? element::float16
         : detail::is_same<T, bfloat16>    ? element::brain_float16
         : detail::is_same<T, float8_e4m3> ? element::e4m3
                                           : element::e5m2;
}

template <class T>
constexpr element float16_element_of() {
  static_assert(is_float16_v<T>,
                "halfway: this kernel takes half or bfloat16; pass another library's through interop_cast");
  return detail::is_same<T, half> ? element::float16 : element::brain_float16;
}

template <class Result, class T>
constexpr element result_element_of() {
  static_assert(detail::is_one_of<Result, T, float>, "halfway: the result has the inputs' type, or is a float");
  return element_of<Result>();
}

enum class map_kind { convert, convert_stochastic, sigmoid, silu, gelu, gelu_tanh, softplus, silu_mul };

struct map_job {
  map_kind kind;
  element from;
  element to;
  const void* in;
  const void* second;
  void* out;
  std::size_t count;
  std::uint64_t seed;
};

struct reduce_job {
  bool is_dot;
  element from;
  element to;
  const void* a;
  const void* b;
  void* out;
  std::size_t count;
};

struct add_shape {
  std::size_t slots;
  std::size_t width;
  std::size_t count;
};

struct index_list {
  const void* data;
  bool is_64_bit;
};

template <class Index>
constexpr index_list index_list_of(const Index* indices) {
  static_assert(detail::is_one_of<Index, int, long, long long>, "halfway: indices are int32_t or int64_t");
  return {indices, sizeof(Index) == 8};
}

struct add_job {
  element type;
  add_shape shape;
  void* out;
  index_list indices;
  const void* values;
};

struct matvec_job {
  element type;
  const std::uint8_t* weights;
  const void* scales;
  const std::uint8_t* zero_points;
  std::size_t rows;
  std::size_t columns;
  const void* x;
  void* y;
};

HALFWAY_KERNELS_API void submit(queue& on, const map_job& job);
HALFWAY_KERNELS_API void submit(queue& on, const reduce_job& job);
HALFWAY_KERNELS_API void submit(queue& on, const add_job& job);
HALFWAY_KERNELS_API void submit(queue& on, const matvec_job& job);

template <class T>
void activate(queue& on, map_kind kind, const T* in, const T* second, T* out, std::size_t count) {
  submit(on, map_job{kind, float16_element_of<T>(), float16_element_of<T>(), in, second, out, count, 0});
}

}  // namespace halfway::kernels::impl
