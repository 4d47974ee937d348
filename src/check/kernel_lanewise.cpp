// The lanewise kernels: every instance, on odd sizes and offsets, and on every 16-bit input.
#include <halfway/arithmetic.h>
#include <halfway/stochastic.h>

#include "kernel_arrays.h"
#include "kernels/noise.h"

namespace halfway::program {
namespace {

struct placement {
  std::size_t count;
  std::size_t in_offset;
  std::size_t out_offset;
  bool in_place = false;

  std::string name() const {
    return std::to_string(count) + " elements at offsets " + std::to_string(in_offset) + " and " +
           std::to_string(out_offset) + (in_place ? ", in place" : "");
  }
};

constexpr placement placements[] = {{0, 0, 0},    {1, 1, 1},    {5, 0, 3},          {23, 3, 0},   {1000, 0, 0},
                                    {4099, 1, 0}, {4099, 0, 1}, {4099, 5, 5, true}, {65571, 2, 2}};

// Runs through every 16-bit pattern; a float has it in its upper half, over bits that often make a tie.
template <class T>
T pattern(std::uint32_t index) {
  const std::uint32_t bits = index * 40503U;
  if constexpr (detail::is_same<T, float>) {
    const std::uint32_t random = device::random_bits(index, 1);
    return detail::bit_cast<float>(bits << 16 | (random & ((random >> 31) != 0 ? 0xffffU : 0x9000U)));
  } else {
    return detail::copy_bits<T>(static_cast<detail::conditional<sizeof(T) == 1, std::uint8_t, std::uint16_t>>(bits));
  }
}

struct verdict {
  bool passed;
  double expected;
};

template <class To>
verdict exactly(To got, To expected) {
  const auto a = static_cast<double>(got);
  const auto b = static_cast<double>(expected);
  return {std::isnan(b) ? std::isnan(a) : a == b && std::signbit(a) == std::signbit(b), b};
}

// Calls `run(in, out, count)` at each placement, and asks `judge(x, position, got)` for a verdict on each result.
template <class From, class To, class Run, class Judge>
void check_lanewise(check_result& result, const char* name, Run run, Judge judge) {
  for (const placement& place : placements) {
    const std::vector<From> values = generate<From>(place.count, pattern<From>);
    const input_array<From> in(values, place.in_offset);
    const output_array<To> out(place.count, place.out_offset);
    const bool in_place = place.in_place && sizeof(From) == sizeof(To);
    if (in_place) device::copy(out.data(), values.data(), place.count * sizeof(To));
    run(in_place ? reinterpret_cast<const From*>(out.data()) : in.data(), out.data(), place.count);
    const std::string call = name + (", " + place.name());
    const std::vector<To> got = out.read(result, call);
    for (std::size_t i = 0; i < place.count; ++i) {
      const verdict found = judge(values[i], i, got[i]);
      expect_element(result, found.passed, call, i, static_cast<double>(got[i]), found.expected);
    }
  }
}

template <class From, class To>
void check_convert_to(kernels::queue& queue, check_result& result, const char* name) {
  if constexpr (!detail::is_same<From, To>) {
    check_lanewise<From, To>(
        result, name, [&](const From* in, To* out, std::size_t count) { kernels::convert(queue, in, out, count); },
        [](From x, std::size_t, To got) {
          using exact = detail::conditional<is_float8_v<To>, float, double>;
          return exactly(got, static_cast<To>(static_cast<exact>(x)));
        });
  }
}

template <class From>
void check_convert(kernels::queue& queue, check_result& result) {
  check_convert_to<From, float>(queue, result, "to float");
  check_convert_to<From, half>(queue, result, "to half");
  check_convert_to<From, bfloat16>(queue, result, "to bfloat16");
  check_convert_to<From, float8_e4m3>(queue, result, "to e4m3");
  check_convert_to<From, float8_e5m2>(queue, result, "to e5m2");
}

template <class To>
void check_stochastic(kernels::queue& queue, check_result& result) {
  static constexpr std::uint64_t seed = 0x123456789abcdef;
  check_lanewise<float, To>(
      result, "convert_stochastic",
      [&](const float* in, To* out, std::size_t count) { kernels::convert_stochastic(queue, in, out, count, seed); },
      [](float x, std::size_t i, To got) {
        return exactly(got, convert_stochastic<To>(x, kernels::impl::noise(seed).of_pair(i / 2) >> (i % 2 * 16)));
      });
}

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

// x times a factor that goes to 0 faster than x grows.
double gated(double x, double factor) { return factor == 0 ? 0 : x * factor; }

template <class T>
void check_activations(kernels::queue& queue, check_result& result) {
  struct activation {
    const char* name;
    void (*kernel)(kernels::queue&, const T*, T*, std::size_t);
    double (*exact)(double);
  };
  const activation activations[] = {
      {"sigmoid", kernels::sigmoid<T>, logistic},
      {"silu", kernels::silu<T>, [](double x) { return gated(x, logistic(x)); }},
      {"gelu", kernels::gelu<T>, [](double x) { return gated(x, std::erfc(-x * std::sqrt(0.5)) / 2); }},
      {"gelu_tanh", kernels::gelu_tanh<T>,
       [](double x) { return gated(x, logistic(std::sqrt(8 / std::acos(-1.0)) * (x + 0.044715 * x * x * x))); }},
      {"softplus", kernels::softplus<T>, [](double x) { return x > 64 ? x : std::log1p(std::exp(x)); }}};
  for (const activation& item : activations) {
    check_lanewise<T, T>(
        result, item.name, [&](const T* in, T* out, std::size_t count) { item.kernel(queue, in, out, count); },
        [&](T x, std::size_t, T got) {
          const double exact = item.exact(static_cast<double>(x));
          return verdict{is_rounding_of(got, exact, 0x1p-40 * std::abs(exact)), exact};
        });
  }
}

// Against the silu kernel, which has its own check, and a product in double.
template <class T>
void check_silu_mul(kernels::queue& queue, check_result& result) {
  std::vector<T> ups;
  std::vector<T> silus;
  check_lanewise<T, T>(
      result, "silu_mul",
      [&](const T* gate, T* out, std::size_t count) {
        ups = generate<T>(count, [](std::uint32_t i) { return pattern<T>(device::random_bits(i, 2)); });
        const input_array<T> up(ups, count == 4099 ? 5 : 2);
        const output_array<T> activated(count);
        kernels::silu(queue, gate, activated.data(), count);
        kernels::silu_mul(queue, gate, up.data(), out, count);
        silus = activated.read(result, "silu");
      },
      [&](T, std::size_t i, T got) {
        return exactly(got, T(static_cast<double>(silus[i]) * static_cast<double>(ups[i])));
      });
}

template <class T>
void add_format(backend& to, const std::string& name) {
  add_kernel_check(to, "convert from " + name, check_convert<T>);
  if constexpr (!detail::is_same<T, float>) add_kernel_check(to, "convert_stochastic to " + name, check_stochastic<T>);
  if constexpr (is_float16_v<T>) {
    add_kernel_check(to, "activations " + name, check_activations<T>);
    add_kernel_check(to, "silu_mul " + name, check_silu_mul<T>);
  }
}

void add_checks(backend& to) {
  add_format<float>(to, "float");
  add_format<half>(to, "half");
  add_format<bfloat16>(to, "bfloat16");
  add_format<float8_e4m3>(to, "e4m3");
  add_format<float8_e5m2>(to, "e5m2");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
