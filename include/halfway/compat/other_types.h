// __dp4a and atomicAdd on double, which projects keep beside their half fallbacks. Device code only.
#pragma once

#include "fill.h"

namespace halfway::compat {

// `sum` plus the products of the four bytes, which are signed if Word is. It wraps around.
template <class Deferred, class Word>
HALFWAY_DEVICE_INLINE Word dot_bytes(Word a, Word b, Word sum) noexcept {
#if HALFWAY_AMDGCN_SIGNED_DOT4
  if constexpr (detail::is_signed<Word>) return __builtin_amdgcn_sdot4(a, b, sum, false);
#elif HALFWAY_AMDGCN_MIXED_DOT4
  if constexpr (detail::is_signed<Word>) return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
#endif
#if HALFWAY_AMDGCN_UNSIGNED_DOT4
  if constexpr (!detail::is_signed<Word>) return __builtin_amdgcn_udot4(a, b, sum, false);
#endif
  using byte = detail::conditional<detail::is_signed<Word>, signed char, unsigned char>;
  auto total = static_cast<unsigned>(sum);
  for (int shift = 0; shift < 32; shift += 8) {
    total += static_cast<unsigned>(static_cast<byte>(a >> shift) * static_cast<byte>(b >> shift));
  }
  return static_cast<Word>(total);
}

}  // namespace halfway::compat

#define HALFWAY_FILL_DP4A(Word, Bytes)                                                     \
  template <class Deferred = void>                                                         \
  HALFWAY_DEVICE_INLINE Word(__dp4a)(Bytes a, Bytes b, Word sum) {                         \
    return halfway::compat::dot_bytes<Deferred>(halfway::detail::copy_bits<Word>(a),       \
                                                halfway::detail::copy_bits<Word>(b), sum); \
  }

HALFWAY_FILL_DP4A(int, int)
HALFWAY_FILL_DP4A(int, char4)
HALFWAY_FILL_DP4A(unsigned, unsigned)
HALFWAY_FILL_DP4A(unsigned, uchar4)

#undef HALFWAY_FILL_DP4A

#if HALFWAY_LANGUAGE_CUDA
template <class Deferred = void>
HALFWAY_DEVICE_INLINE double(atomicAdd)(double* address, double value) {
  using halfway::detail::copy_bits;
  auto* const word = reinterpret_cast<unsigned long long*>(address);
  // Bits are compared, since a NaN would never equal itself.
  for (unsigned long long expected = *word;;) {
    const auto old = copy_bits<double>(expected);
    const unsigned long long found = atomicCAS(word, expected, copy_bits<unsigned long long>(__dadd_rn(old, value)));
    if (found == expected) return old;
    expected = found;
  }
}
#endif
