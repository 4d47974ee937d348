// The operands of a sweep, and a fingerprint of any result. Integer code alone, so it is the same on every target.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstring>
#include <type_traits>

#if (defined(__CUDACC__) || defined(__HIP__)) && !defined(DIGESTS_ON_HOST)
#define DIGESTS_ON_DEVICE 1
#define SWEEP __device__
#else
#define DIGESTS_ON_DEVICE 0
#define SWEEP
#endif
// Shared by hundreds of callers, which would otherwise take minutes to compile.
#define SWEEP_SHARED SWEEP __attribute__((noinline)) inline

namespace sweep {

using u32 = unsigned;
using u64 = unsigned long long;

template <class To, class From>
SWEEP To reinterpret(const From& from) {
  To to{};
  memcpy(static_cast<void*>(&to), static_cast<const void*>(&from),
         sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to;
}

SWEEP_SHARED u64 mix(u64 a, u64 b) {
  u64 x = (a ^ (b * 0x9e3779b97f4a7c15ULL)) + 0x632be59bd9b4e019ULL;
  x = (x ^ (x >> 32)) * 0xd6e8feb86659fd93ULL;
  x = (x ^ (x >> 32)) * 0xd6e8feb86659fd93ULL;
  return x ^ (x >> 32);
}

template <class T>
constexpr bool is_half = std::is_same_v<T, __half> || std::is_same_v<T, __half2>;
template <class T>
constexpr bool is_bfloat16 = std::is_same_v<T, __nv_bfloat16> || std::is_same_v<T, __nv_bfloat162>;
template <class T>
constexpr bool is_16_bit_float = is_half<T> || is_bfloat16<T>;
template <class T>
constexpr u32 infinity = is_half<T> ? 0x7c00 : 0x7f80;

// Zero, the ends of the subnormal and normal ranges, one, infinity or a NaN.
SWEEP inline u32 special_value(u32 random, u32 infinity_bits) {
  const u32 min_normal = 0x8000 - infinity_bits;
  const u32 values[] = {0, 0, 1, min_normal, 0x4000 - min_normal, infinity_bits - 1, infinity_bits, 0x7fff};
  return (random & 0x8000) | values[random % 8];
}

// The first operand's low lane takes every value in turn. Later operands are often special, equal to it or near it.
SWEEP_SHARED u32 pair_operand(u32 index, u32 position, u32 infinity_bits) {
  u32 pair = 0;
  for (u32 lane = 0; lane < 2; ++lane) {
    const auto own = static_cast<u32>(mix(index, 100 + lane));
    const u32 high = (own >> 16) % 4 == 0 ? special_value(own, infinity_bits) : own & 0xffff;
    const u32 first = lane == 0 ? (index < 0x10000 ? index : high) : high;
    const u64 choices = mix(index, 2 * position + lane);
    const u32 random = choices & 0xffff;
    const u32 values[] = {first,
                          first ^ 0x8000,
                          special_value(random, infinity_bits),
                          first ^ (random & 0x8003),
                          first ^ (random & 0x8fff),
                          (random & 0x8fff) | 0x3000,
                          random,
                          random};
    pair |= (position == 0 ? first : values[(choices >> 16) % 8]) << (16 * lane);
  }
  return pair;
}

// Random bits that often end in 000, 001 or 111 from some place on: on a tie, or just beside one.
SWEEP_SHARED u64 near_tie(u32 index, u32 position, u32 places) {
  const u64 bits = mix(index, 200 + position);
  const u64 choices = mix(index, 300 + position);
  const u64 tail = (u64{1} << (choices >> 8) % places) - 1;
  const u64 values[] = {bits, bits & ~tail, (bits & ~tail) | 1, bits | tail};
  return values[choices % 4];
}

// Half of the exponents are within half's range, and a quarter are at the ends of float's.
template <class Float>
SWEEP_SHARED Float float_operand(u32 index, u32 position) {
  constexpr u32 fraction_bits = sizeof(Float) == 4 ? 23 : 52;
  constexpr u64 bias = sizeof(Float) == 4 ? 127 : 1023;
  constexpr u64 field = (2 * bias + 1) << fraction_bits;
  const u64 bits = near_tie(index, position, fraction_bits + 1);
  const u64 random = mix(index, 400 + position);
  const u64 exponents[] = {bias - 27 + random % 45, bias - 27 + random % 45,
                           random % 2 == 0 ? bias + 126 + random % 3 : bias - 126 - random % 9, random};
  return reinterpret<Float>((bits & ~field) | ((exponents[(random >> 32) % 4] << fraction_bits) & field));
}

template <class Integer>
SWEEP_SHARED Integer integer_operand(u32 index, u32 position) {
  if (sizeof(Integer) == 2) return static_cast<Integer>(index);
  constexpr u32 width = 8 * sizeof(Integer);
  const u64 random = mix(index, 500 + position);
  const u32 length = 1 + static_cast<u32>(random >> 8) % width;
  const u64 magnitude = near_tie(index, position, length) & (~u64{0} >> (64 - length));
  return static_cast<Integer>(random % 4 == 0 ? 0 - magnitude : magnitude);
}

struct context {
  u32 index;
  const u64* constants;  // `constant_count` words that nothing writes
  u64* scratch;          // this thread's own word
};
constexpr u32 constant_count = 4096;

template <class T>
SWEEP T operand(const context& at, u32 position) {
  using pointee = std::remove_pointer_t<T>;
  if constexpr (is_16_bit_float<T>) {
    return reinterpret<T>(pair_operand(at.index, position, infinity<T>));
  } else if constexpr (std::is_floating_point_v<T>) {
    return float_operand<T>(at.index, position);
  } else if constexpr (std::is_integral_v<T>) {
    return integer_operand<T>(at.index, position);
  } else if constexpr (std::is_same_v<T, float2>) {
    return make_float2(float_operand<float>(at.index, 0), float_operand<float>(at.index, 1));
  } else if constexpr (!std::is_pointer_v<T>) {
    return reinterpret<T>(mix(at.index, position));
  } else if constexpr (std::is_const_v<pointee>) {
    return reinterpret_cast<T>(at.constants) + at.index % constant_count;
  } else {
    // Any element of the word, so that a scalar has a neighbour on either side in turn.
    constexpr u32 elements = sizeof(u64) / sizeof(pointee);
    const u32 element = static_cast<u32>(mix(at.index, 600) % elements);
    u64 word = mix(at.index, 700) & 0x3fff3fff3fff3fffULL;
    const u64 own = ~u64{0} >> (64 - 8 * sizeof(pointee)) << (8 * sizeof(pointee) * element);
    word = (word & ~own) | reinterpret<u64>(operand<pointee>(at, 0)) << (8 * sizeof(pointee) * element);
    *static_cast<volatile u64*>(at.scratch) = word;
    asm volatile("" ::: "memory");
    return reinterpret_cast<T>(at.scratch) + element;
  }
}

SWEEP_SHARED u64 without_payloads(u64 lanes, u32 infinity_bits) {
  for (u32 shift = 0; shift < 64; shift += 16) {
    if ((lanes >> shift & 0x7fff) > infinity_bits) lanes |= u64{0xffff} << shift;
  }
  return lanes;
}

// A value's bits, with all NaNs alike. For a pointer that may have been written through, those of its whole word.
template <class T>
SWEEP u64 fingerprint(const context& at, const T& value) {
  using pointee = std::remove_pointer_t<T>;
  if constexpr (is_16_bit_float<T>) {
    return without_payloads(reinterpret<u64>(value), infinity<T>);
  } else if constexpr (std::is_floating_point_v<T>) {
    const u64 magnitude = reinterpret<u64>(value) << (65 - 8 * sizeof(T));
    return magnitude > (sizeof(T) == 4 ? 0xffULL << 56 : 0x7ffULL << 53) ? ~u64{0} : reinterpret<u64>(value);
  } else if constexpr (std::is_same_v<T, float2>) {
    const u64 lanes = reinterpret<u64>(value);
    return mix(fingerprint(at, reinterpret<float>(lanes)), fingerprint(at, reinterpret<float>(lanes >> 32)));
  } else if constexpr (!std::is_pointer_v<T>) {
    return reinterpret<u64>(value);
  } else if constexpr (std::is_const_v<pointee>) {
    return 0;
  } else {
    asm volatile("" ::: "memory");
    const u64 word = *static_cast<volatile u64*>(at.scratch);
    return is_16_bit_float<pointee> ? without_payloads(word, infinity<pointee>)
                                    : fingerprint(at, reinterpret<double>(word));
  }
}

}  // namespace sweep
