// Recognises other libraries' 16-bit types by name. Declaring them instead would clash with projects that make
// `__nv_bfloat16` a typedef or a macro, and including their headers would double the compile time.
#pragma once

#include "format.h"

#if !HALFWAY_CONSTANT_SIGNATURE
struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;
#endif

namespace halfway {
namespace detail {

template <class T, size_type Size = sizeof(T)>
struct recognise {
  using type = void;
};

#if HALFWAY_CONSTANT_SIGNATURE

template <class T>
HALFWAY_INLINE constexpr const char* signature() {
  return HALFWAY_FUNCTION_SIGNATURE;
}

// Whether a signature's template argument is `name`: "[with T = name]", "[T = name]" or "<struct name>(void)".
HALFWAY_INLINE constexpr bool names_type(const char* text, const char* name) noexcept {
  for (; *text != '\0'; ++text) {
    if (*text != ' ') continue;
    int length = 0;
    while (name[length] != '\0' && text[1 + length] == name[length]) ++length;
    const char* rest = text + 1 + length;
    if (name[length] == '\0' && ((rest[0] == ']' && rest[1] == '\0') || (rest[0] == '>' && rest[1] == '(')))
      return true;
  }
  return false;
}

template <class T, class... Names>
HALFWAY_INLINE constexpr bool is_named(Names... names) noexcept {
  return (names_type(signature<T>(), names) || ...);
}

template <class T>
struct recognise<T, 2> {
  static constexpr bool is_half = is_named<T>("__half", "_Float16", "__fp16", "c10::Half");
  static constexpr bool is_bfloat16 =
      is_named<T>("__nv_bfloat16", "__hip_bfloat16", "hip_bfloat16", "__bf16", "c10::BFloat16");
  using type = conditional<is_half, half, conditional<is_bfloat16, bfloat16, void>>;
};
template <class T>
struct recognise<T, 4> {
  static constexpr bool is_half2 = is_named<T>("__half2");
  static constexpr bool is_bfloat162 = is_named<T>("__nv_bfloat162", "__hip_bfloat162");
  using type = conditional<is_half2, half2, conditional<is_bfloat162, bfloat162, void>>;
};

#else  // NVRTC 11, which meets only CUDA's types

template <class T>
struct recognise<T, 2> {
  using type = conditional<is_same<T, __half>, half, conditional<is_same<T, __nv_bfloat16>, bfloat16, void>>;
};
template <class T>
struct recognise<T, 4> {
  using type = conditional<is_same<T, __half2>, half2, conditional<is_same<T, __nv_bfloat162>, bfloat162, void>>;
};

#endif

}  // namespace detail

/// `type` is the halfway type with T's bits, or void. Specialise it for a type that halfway does not know.
template <class T>
struct interop_traits {
  using type = typename detail::conditional<detail::has_float16_lanes<T>, detail::choice<true, T, T>,
                                            detail::recognise<T, detail::is_builtin_number<T> ? 0 : sizeof(T)>>::type;
};

/// The halfway type with T's bits: `interop_type<__half>` is `half`.
template <class T>
using interop_type = typename interop_traits<T>::type;

namespace detail {

// Another library's type for a 16-bit float, or for a vector of them.
template <class T>
constexpr bool is_foreign = !has_float16_lanes<T> && !is_same<interop_type<T>, void>;

}  // namespace detail
}  // namespace halfway
