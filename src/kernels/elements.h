// From a job's erased types back to C++ types, and the arithmetic of sizes.
#pragma once

#include <halfway/kernels/jobs.h>

#include <cstddef>
#include <cstdint>

namespace halfway::kernels::impl {

constexpr std::size_t size_of(element type) {
  return type == element::float32 ? 4 : type == element::float16 || type == element::brain_float16 ? 2 : 1;
}

// Each calls `visit` with a value of the element's type.
template <class Visit>
void visit_float16(element type, Visit visit) {
  if (type == element::float16) return visit(half{});
  visit(bfloat16{});
}

template <class Visit>
void visit_narrow(element type, Visit visit) {
  if (type == element::e4m3) return visit(float8_e4m3{});
  if (type == element::e5m2) return visit(float8_e5m2{});
  visit_float16(type, visit);
}

template <class Visit>
void visit_element(element type, Visit visit) {
  if (type == element::float32) return visit(float{});
  visit_narrow(type, visit);
}

HALFWAY_INLINE constexpr std::size_t divide_up(std::size_t amount, std::size_t unit) {
  return amount / unit + (amount % unit != 0 ? 1 : 0);
}

HALFWAY_INLINE std::size_t misalignment(const void* pointer, std::size_t alignment) {
  return reinterpret_cast<std::uintptr_t>(pointer) % alignment;
}

inline bool overlap(const void* a, std::size_t a_bytes, const void* b, std::size_t b_bytes) {
  const auto a_start = reinterpret_cast<std::uintptr_t>(a);
  const auto b_start = reinterpret_cast<std::uintptr_t>(b);
  return a_bytes != 0 && b_bytes != 0 && (a_start - b_start < b_bytes || b_start - a_start < a_bytes);
}

// How many of `count` elements come before the first that is aligned to `alignment` bytes.
template <class T>
HALFWAY_INLINE std::size_t elements_before_aligned(const T* array, std::size_t count, std::size_t alignment) {
  return detail::smaller((alignment - misalignment(array, alignment)) % alignment / sizeof(T), count);
}

// A negative index comes out larger than any array.
HALFWAY_INLINE std::uint64_t index_at(index_list indices, std::size_t position) {
  return static_cast<std::uint64_t>(indices.is_64_bit ? static_cast<const std::int64_t*>(indices.data)[position]
                                                      : static_cast<const std::int32_t*>(indices.data)[position]);
}

// The one rounding of a scattered sum.
template <class T, class Sum>
HALFWAY_INLINE T plus_sum(T old, Sum sum) {
  return sum == 0 ? old : static_cast<T>(static_cast<Sum>(old) + sum);
}

}  // namespace halfway::kernels::impl
