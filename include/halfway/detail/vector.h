// The classes behind vec and mask.
#pragma once

#include "scalar.h"

namespace halfway {
namespace detail {

// A class, because a fold in a constructor's own constraint makes nvcc lose a literal that follows the call.
template <class T, int N, class... Lanes>
struct lane_list {
  static constexpr bool is_implicit = sizeof...(Lanes) == N && ((is_same<Lanes, T> || is_integer<Lanes>) && ...);
  static constexpr bool is_explicit = sizeof...(Lanes) == N && !is_implicit;
};

}  // namespace detail

inline namespace v1 {

/// A vector's members: `x` and `y` for two lanes, with `z` and `w` for four, and `lane` for eight.
template <class T, int N>
struct vec_lanes {
  static_assert(N == 2 || N == 4 || N == 8, "halfway: a vec has 2, 4 or 8 lanes");
  T lane[static_cast<unsigned>(N)];

  template <class Self>
  HALFWAY_INLINE static constexpr auto& at(Self& self, int index) noexcept {
    return self.lane[index];
  }
};

template <class T>
struct vec_lanes<T, 2> {
  T x, y;

  template <class Self>
  HALFWAY_INLINE static constexpr auto& at(Self& self, int index) noexcept {
    return index == 0 ? self.x : self.y;
  }
};

template <class T>
struct vec_lanes<T, 4> {
  T x, y, z, w;

  template <class Self>
  HALFWAY_INLINE static constexpr auto& at(Self& self, int index) noexcept {
    return index < 2 ? (index == 0 ? self.x : self.y) : (index == 2 ? self.z : self.w);
  }
};

/// N lanes, aligned to their size up to 16 bytes. Arithmetic needs 16-bit float lanes; others serve conversions.
template <class T, int N>
struct alignas(N * sizeof(T) >= 16  ? 16
               : N * sizeof(T) >= 8 ? 8
               : N * sizeof(T) >= 4 ? 4
                                    : 2) vec : vec_lanes<T, N> {
  using value_type = T;
  HALFWAY_INLINE static constexpr int size() noexcept { return N; }

  vec() = default;

  /// One value per lane.
  template <class... Lanes, detail::require<detail::lane_list<T, N, Lanes...>::is_implicit> = 0>
  HALFWAY_INLINE constexpr vec(Lanes... lanes) noexcept : vec_lanes<T, N>(gather(static_cast<T>(lanes)...)) {}

  /// One value per lane, each rounded to nearest even.
  template <class... Lanes, detail::require<detail::lane_list<T, N, Lanes...>::is_explicit> = 0>
  HALFWAY_INLINE constexpr explicit vec(Lanes... lanes) noexcept : vec(round_each(lanes...)) {}

  /// The same value in every lane. As for a scalar, only an integer converts implicitly.
  template <class Integer, detail::require<detail::is_integer<Integer>> = 0>
  HALFWAY_INLINE constexpr vec(Integer value) noexcept : vec(twice(detail::split_type<vec>(static_cast<T>(value)))) {}

  template <class Scalar, detail::require<detail::is_builtin_float<Scalar> || detail::is_float16<Scalar>> = 0>
  HALFWAY_INLINE constexpr explicit vec(Scalar value) noexcept
      : vec(twice(detail::split_type<vec>(static_cast<T>(value)))) {}

  /// Converts each lane, to nearest even.
  template <class U>
  HALFWAY_INLINE constexpr explicit vec(const vec<U, N>& other) noexcept : vec(detail::convert_lanes<T>(other)) {}

  /// Takes another library's pair.
  template <class Foreign,
            detail::require<detail::is_foreign<Foreign> && detail::lane_count<interop_type<Foreign>> == N> = 0>
  HALFWAY_INLINE explicit vec(const Foreign& value) noexcept : vec(detail::copy_bits<interop_type<Foreign>>(value)) {}

  HALFWAY_INLINE constexpr T& operator[](int index) noexcept { return at(*this, index); }
  HALFWAY_INLINE constexpr const T& operator[](int index) const noexcept { return at(*this, index); }

  /// A pair as one word, with lane 0 in the low bits.
  HALFWAY_INLINE constexpr unsigned bits() const noexcept {
    static_assert(detail::is_word<vec>, "halfway: only half2 and bfloat162 have bits()");
    if (HALFWAY_LITTLE_ENDIAN && !__builtin_is_constant_evaluated()) return detail::copy_bits<unsigned>(*this);
    return this->x.bits() | unsigned{this->y.bits()} << 16;
  }

  HALFWAY_INLINE static constexpr vec from_bits(unsigned bits) noexcept {
    static_assert(detail::is_word<vec>, "halfway: only half2 and bfloat162 have from_bits()");
    if (HALFWAY_LITTLE_ENDIAN && !__builtin_is_constant_evaluated()) return detail::copy_bits<vec>(bits);
    return {detail::make<T>(bits), detail::make<T>(bits >> 16)};
  }

 private:
  using vec_lanes<T, N>::at;

  template <class... Lanes>
  HALFWAY_INLINE static constexpr vec_lanes<T, N> gather(Lanes... lanes) noexcept {
    if constexpr (N == 2 || N == 4) {
      return {lanes...};
    } else {
      return {{lanes...}};
    }
  }

  template <class Part>
  HALFWAY_INLINE static constexpr vec twice(Part part) noexcept {
    return detail::join(part, part);
  }

  template <class... Lanes>
  HALFWAY_INLINE static constexpr vec round_each(Lanes... lanes) noexcept {
    if constexpr (detail::is_float16<T> && (detail::is_same<Lanes, float> && ...)) {
      return detail::convert_lanes<T>(vec<float, N>{lanes...});  // may be one packed instruction
    } else {
      return {static_cast<T>(lanes)...};
    }
  }
};

/// Each lane is 16 equal bits, so that selecting is a bitwise operation.
template <int N>
struct vec<bool, N> {
  static_assert(N == 2 || N == 4 || N == 8, "halfway: a mask has 2, 4 or 8 lanes");
  using value_type = bool;
  HALFWAY_INLINE static constexpr int size() noexcept { return N; }

  vec() = default;

  template <class... Lanes, detail::require<detail::lane_list<bool, N, Lanes...>::is_implicit> = 0>
  HALFWAY_INLINE constexpr vec(Lanes... lanes) noexcept : words_{} {
    const bool values[] = {static_cast<bool>(lanes)...};
    for (int i = 0; i < N / 2; ++i) words_[i] = (values[2 * i] ? 0xffffU : 0) | (values[2 * i + 1] ? 0xffff0000U : 0);
  }

  HALFWAY_INLINE constexpr bool operator[](int index) const noexcept {
    return (words_[index / 2] & (index % 2 == 0 ? 0xffffU : 0xffff0000U)) != 0;
  }

  /// A pair's mask as one word: 0xffff for each true lane, with lane 0 in the low bits.
  HALFWAY_INLINE constexpr unsigned bits() const noexcept {
    static_assert(N == 2, "halfway: only mask<2> has bits()");
    return words_[0];
  }

  /// Each half of `bits` must be 0 or 0xffff.
  HALFWAY_INLINE static constexpr vec from_bits(unsigned bits) noexcept {
    static_assert(N == 2, "halfway: only mask<2> has from_bits()");
    vec result{};
    result.words_[0] = bits;
    return result;
  }

 private:
  unsigned words_[static_cast<unsigned>(N / 2)];
};

}  // namespace v1
}  // namespace halfway
