// NVIDIA's loads and stores with cache operators.
#pragma once

#include "../memory/chunk.h"

namespace halfway::detail {

#define HALFWAY_PTX_LOAD(hint, ...)                                                                                    \
  if constexpr (Bytes == 2) asm volatile("ld.global" hint ".b16 %0, [%1];" : "=h"(r.at[0]) : "l"(address)__VA_ARGS__); \
  if constexpr (Bytes == 4) asm volatile("ld.global" hint ".b32 %0, [%1];" : "=r"(r.at[0]) : "l"(address)__VA_ARGS__); \
  if constexpr (Bytes == 8)                                                                                            \
    asm volatile("ld.global" hint ".v2.b32 {%0, %1}, [%2];" : "=r"(r.at[0]), "=r"(r.at[1]) : "l"(address)__VA_ARGS__); \
  if constexpr (Bytes == 16)                                                                                           \
    asm volatile("ld.global" hint ".v4.b32 {%0, %1, %2, %3}, [%4];"                                                    \
                 : "=r"(r.at[0]), "=r"(r.at[1]), "=r"(r.at[2]), "=r"(r.at[3])                                          \
                 : "l"(address)__VA_ARGS__);

#define HALFWAY_PTX_STORE(hint)                                                                                      \
  if constexpr (Bytes == 2) asm volatile("st.global" hint ".b16 [%0], %1;" ::"l"(address), "h"(x.at[0]) : "memory"); \
  if constexpr (Bytes == 4) asm volatile("st.global" hint ".b32 [%0], %1;" ::"l"(address), "r"(x.at[0]) : "memory"); \
  if constexpr (Bytes == 8)                                                                                          \
    asm volatile("st.global" hint ".v2.b32 [%0], {%1, %2};" ::"l"(address), "r"(x.at[0]), "r"(x.at[1]) : "memory");  \
  if constexpr (Bytes == 16)                                                                                         \
    asm volatile("st.global" hint ".v4.b32 [%0], {%1, %2, %3, %4};" ::"l"(address), "r"(x.at[0]), "r"(x.at[1]),      \
                 "r"(x.at[2]), "r"(x.at[3])                                                                          \
                 : "memory");

template <cache Hint, size_type Bytes>
HALFWAY_INLINE chunk<Bytes> load_with_hint(const chunk<Bytes>* source) noexcept {
  const u64 address = __cvta_generic_to_global(source);
  chunk<Bytes> r;
  if constexpr (Hint == cache::read_once && HALFWAY_PTX_NO_ALLOCATE) {
    HALFWAY_PTX_LOAD(".nc.L1::no_allocate", )
  } else if constexpr (Hint == cache::read_only || Hint == cache::read_once) {
    HALFWAY_PTX_LOAD(".nc", )
  }
  if constexpr (Hint == cache::l2_only) {
    HALFWAY_PTX_LOAD(".cg", : "memory")
  }
  if constexpr (Hint == cache::streaming) {
    HALFWAY_PTX_LOAD(".cs", : "memory")
  }
  if constexpr (Hint == cache::last_use) {
    HALFWAY_PTX_LOAD(".lu", : "memory")
  }
  if constexpr (Hint == cache::bypass) {
    HALFWAY_PTX_LOAD(".cv", : "memory")
  }
  return r;
}

template <cache Hint, size_type Bytes>
HALFWAY_INLINE void store_with_hint(chunk<Bytes>* target, chunk<Bytes> x) noexcept {
  const u64 address = __cvta_generic_to_global(target);
  if constexpr (Hint == cache::l2_only) {
    HALFWAY_PTX_STORE(".cg")
  }
  if constexpr (Hint == cache::streaming) {
    HALFWAY_PTX_STORE(".cs")
  }
  if constexpr (Hint == cache::bypass) {
    HALFWAY_PTX_STORE(".wt")
  }
}

#undef HALFWAY_PTX_LOAD
#undef HALFWAY_PTX_STORE

}  // namespace halfway::detail
