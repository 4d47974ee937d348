// Plain loops for the compiler to vectorise. They call nothing but halfway's force-inlined functions, so that the
// linker cannot hand another file a copy with instructions that its CPU lacks.
#include "loops.h"

#include <halfway/kernels.h>
#include <halfway/prefetch.h>
#include <halfway/stochastic.h>

#include <cstring>

#if HALFWAY_X86_AVX512
#include <immintrin.h>
#endif

#include "kernels/elements.h"

#ifndef HALFWAY_LOOPS
#define HALFWAY_LOOPS baseline_loops
#endif

namespace halfway::kernels::impl {
namespace {

constexpr std::size_t cache_line = 64;

// Converts `lanes` elements. Only half has instructions that a compiler will not find by itself.
template <class To, class From>
struct converter {
  static constexpr bool is_half = detail::is_same<To, half> || detail::is_same<From, half>;
  static constexpr std::size_t lanes = is_half && detail::runs_natively<detail::convert_op<To, From>, From>() ? 8 : 1;

  HALFWAY_INLINE static void step(const From* in, To* out) {
    vec<From, 8> values;
    std::memcpy(static_cast<void*>(&values), in, sizeof(values));
    const auto results = halfway::convert<To>(values);
    std::memcpy(static_cast<void*>(out), &results, sizeof(results));
  }
};

#if HALFWAY_X86_AVX512
// The masked forms, because GCC 12 warns of its own headers in the plain ones.
constexpr __mmask16 every_lane = 0xffff;

template <>
struct converter<half, float> {
  static constexpr std::size_t lanes = 16;
  HALFWAY_INLINE static void step(const float* in, half* out) {
    const __m256i halves = _mm512_maskz_cvtps_ph(every_lane, _mm512_loadu_ps(in), _MM_FROUND_TO_NEAREST_INT);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), halves);
  }
};

template <>
struct converter<float, half> {
  static constexpr std::size_t lanes = 16;
  HALFWAY_INLINE static void step(const half* in, float* out) {
    _mm512_storeu_ps(out, _mm512_maskz_cvtph_ps(every_lane, _mm256_loadu_si256(reinterpret_cast<const __m256i*>(in))));
  }
};
#endif

template <class To, class From>
void convert_each(const From* __restrict in, To* __restrict out, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) out[i] = halfway::convert<To>(in[i]);
}

// Vectors start where the floats meet a cache line, so that none of theirs straddles two.
template <class To, class From>
void convert_array(const From* in, To* out, std::size_t count, const float* floats) {
  constexpr std::size_t lanes = converter<To, From>::lanes;
  std::size_t done = elements_before_aligned(floats, count, cache_line);
  if constexpr (lanes > 1) {
    if (count < lanes) return convert_each(in, out, count);
    // The ends are whole vectors that overlap their neighbours.
    for (std::size_t i = 0; i < done && i + lanes <= count; i += lanes) converter<To, From>::step(in + i, out + i);
    for (; done + 4 * lanes <= count; done += 4 * lanes) {
      for (std::size_t i = 0; i < 4 * lanes; i += lanes) converter<To, From>::step(in + done + i, out + done + i);
    }
    for (; done + lanes <= count; done += lanes) converter<To, From>::step(in + done, out + done);
    converter<To, From>::step(in + count - lanes, out + count - lanes);
  } else {
    convert_each(in, out, done);
    convert_each(in + done, out + done, count - done);
  }
}

template <class T>
struct float8_values {
  float of[256] = {};

  constexpr float8_values() {
    for (int bits = 0; bits < 256; ++bits)
      of[bits] = halfway::convert<float>(T::from_bits(static_cast<std::uint8_t>(bits)));
  }
};

template <class T>
void widen(const void* in, float* out, std::size_t count) {
  if constexpr (is_float8_v<T>) {
    static constexpr float8_values<T> values;
    for (std::size_t i = 0; i < count; ++i) out[i] = values.of[static_cast<const T*>(in)[i].bits()];
  } else {
    convert_array(static_cast<const T*>(in), out, count, out);
  }
}

template <class T>
void narrow(const float* in, void* out, std::size_t count) {
  convert_array(in, static_cast<T*>(out), count, in);
}

template <class T>
void narrow_stochastic(const float* __restrict in, void* out, std::size_t count, noise random, std::size_t position) {
  for (std::size_t first = 0; first < count; first += block_floats) {
    const std::size_t size = detail::smaller(count - first, block_floats);
    std::uint16_t bits[block_floats];
    for (std::size_t pair = 0; pair < (size + 1) / 2; ++pair) {
      const std::uint32_t word = random.of_pair((position + first) / 2 + pair);
      bits[2 * pair] = static_cast<std::uint16_t>(word);
      bits[2 * pair + 1] = static_cast<std::uint16_t>(word >> 16);
    }
    T* __restrict results = static_cast<T*>(out) + first;
    for (std::size_t i = 0; i < size; ++i) results[i] = halfway::convert_stochastic<T>(in[first + i], bits[i]);
  }
}

// Sums run in this many independent lanes, whatever the vector's size.
constexpr std::size_t sum_lanes = 64;

HALFWAY_INLINE float total_of(float (&lanes)[sum_lanes]) {
  for (std::size_t i = 0; i < 16; ++i) lanes[i] = (lanes[i] + lanes[i + 16]) + (lanes[i + 32] + lanes[i + 48]);
  for (std::size_t i = 0; i < 4; ++i) lanes[i] = (lanes[i] + lanes[i + 4]) + (lanes[i + 8] + lanes[i + 12]);
  return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

// The loop is too long for the CPU to run far enough ahead by itself.
constexpr std::size_t prefetch_distance = 4096;

float q4_product(q4_groups groups, const float* x) {
  static_assert(q4_group_size == 2 * sum_lanes);
  float lanes[sum_lanes] = {};
  for (std::size_t group = 0; group < groups.count; ++group, x += q4_group_size) {
    const std::uint8_t* bytes = groups.weights + group * sum_lanes;
    prefetch(bytes + detail::smaller(prefetch_distance, groups.bytes_left - group * sum_lanes - 1));
    const float scale = groups.scales[group];
    const int zero_point = groups.zero_points[group] & 15;
    for (std::size_t i = 0; i < sum_lanes; ++i) {
      const int byte = bytes[i];
      lanes[i] += scale * (static_cast<float>((byte & 15) - zero_point) * x[i] +
                           static_cast<float>((byte >> 4) - zero_point) * x[i + sum_lanes]);
    }
  }
  return total_of(lanes);
}

void multiply(float* __restrict a, const float* __restrict b, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) a[i] *= b[i];
}

void accumulate(double* __restrict sums, const float* __restrict values, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) sums[i] += static_cast<double>(values[i]);
}

float sum(const float* values, std::size_t count) {
  float lanes[sum_lanes] = {};
  for (; count >= sum_lanes; count -= sum_lanes, values += sum_lanes) {
    for (std::size_t i = 0; i < sum_lanes; ++i) lanes[i] += values[i];
  }
  for (std::size_t i = 0; i < count; ++i) lanes[i] += values[i];
  return total_of(lanes);
}

template <class T>
constexpr format_loops loops_for = {widen<T>, narrow<T>, narrow_stochastic<T>};

}  // namespace

const cpu_loops HALFWAY_LOOPS = {
    {{}, loops_for<half>, loops_for<bfloat16>, loops_for<float8_e4m3>, loops_for<float8_e5m2>},
    multiply,
    accumulate,
    sum,
    q4_product};

}  // namespace halfway::kernels::impl
