// Calls every instance of every kernel, and prints the results and what became of each GPU back end.
#include <halfway/kernels.h>

#include <cstdint>
#include <iostream>
#include <vector>

namespace hw = halfway;
namespace kernels = halfway::kernels;

namespace {

template <class From, class To>
float converted(kernels::queue& queue) {
  const auto in = static_cast<From>(1.5F);
  To out{};
  if constexpr (!std::is_same_v<From, To>) kernels::convert(queue, &in, &out, 1);
  if constexpr (std::is_same_v<From, float> && !std::is_same_v<To, float>) {
    kernels::convert_stochastic(queue, &in, &out, 1, 0);
  }
  return static_cast<float>(out);
}

template <class From, class... To>
float converted_to_each(kernels::queue& queue) {
  return (converted<From, To>(queue) + ...);
}

template <class... Types>
float converted_between(kernels::queue& queue) {
  return (converted_to_each<Types, Types...>(queue) + ...);
}

template <class T>
void print_results(kernels::queue& queue) {
  const std::vector<T> x(128, 16);
  T out{};
  float wide = 0;
  for (auto activation :
       {kernels::sigmoid<T>, kernels::silu<T>, kernels::gelu<T>, kernels::gelu_tanh<T>, kernels::softplus<T>}) {
    activation(queue, x.data(), &out, 1);
    std::cout << ' ' << static_cast<float>(out);
  }
  const auto print = [&] { std::cout << ' ' << static_cast<float>(out) + wide; };
  kernels::silu_mul(queue, x.data(), x.data(), &out, 1);
  kernels::sum(queue, x.data(), &wide, 2);
  print();
  kernels::sum(queue, x.data(), &out, 3);
  kernels::dot(queue, x.data(), x.data(), &wide, 2);
  print();
  const std::int32_t narrow_index = 0;
  const std::int64_t wide_index = 0;
  kernels::dot(queue, x.data(), x.data(), &out, 1);
  kernels::scatter_add(queue, &out, 1, &narrow_index, x.data(), 1);
  kernels::index_add(queue, &out, 1, 1, &wide_index, x.data(), 1);
  print();
  const std::vector<std::uint8_t> weights(64, 0x31);
  kernels::matvec(queue, {weights.data(), x.data(), weights.data(), 1, 128}, x.data(), &out);
  print();
}

template <class Make>
const char* state_of(Make make) {
  try {
    make();
  } catch (const kernels::error& failure) {
    if (std::string(failure.what()).find("this build has no") != std::string::npos) return "absent";
  }
  return "built";
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the test reads the message
  auto queue = kernels::queue::cpu();
  std::cout << converted_between<float, hw::half, hw::bfloat16, hw::float8_e4m3, hw::float8_e5m2>(queue);
  print_results<hw::half>(queue);
  print_results<hw::bfloat16>(queue);
  std::cout << ' '
            << kernels::scratch_for_sum_or_dot(queue, 1) + kernels::scratch_for_index_add(queue, 1, 1, 1) +
                   kernels::scratch_for_matvec(queue, 128);
  std::cout << " CUDA " << state_of([] { kernels::queue::cuda(); }) << " HIP "
            << state_of([] { kernels::queue::hip(); }) << '\n';
}
