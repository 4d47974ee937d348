// The kernels that sum: sum, dot, index_add, scatter_add and matvec.
#include "kernel_arrays.h"

namespace halfway::program {
namespace {

template <class T>
constexpr T smallest = T::from_bits(1);

// Small integers sum exactly, so a float result shows any one element that is lost.
template <class T>
std::vector<T> terms(std::size_t count, std::uint32_t seed, bool are_integers) {
  if (!are_integers) return random_values<T>(count, seed);
  return generate<T>(count,
                     [=](std::uint32_t i) { return static_cast<int>(device::random_bits(i, seed) % 4) * 2 - 3; });
}

template <class T, class Result>
void check_reduction(kernels::queue& queue, check_result& result, const std::vector<T>& a, const std::vector<T>& b,
                     std::size_t a_offset, std::size_t b_offset, bool is_exact) {
  reference_sum expected[2];
  for (std::size_t i = 0; i < a.size(); ++i) {
    expected[0].add(static_cast<double>(a[i]));
    expected[1].add(static_cast<double>(a[i]) * static_cast<double>(b[i]));
  }
  const input_array<T> first(a, a_offset);
  const input_array<T> second(b, b_offset);
  const output_array<Result> out(2, 1);
  kernels::sum(queue, first.data(), out.data(), a.size());
  kernels::dot(queue, first.data(), second.data(), out.data() + 1, a.size());
  const std::string call = "{sum, dot} of " + std::to_string(a.size()) + " at offset " + std::to_string(a_offset);
  const std::vector<Result> got = out.read(result, call);
  for (std::size_t i = 0; i < 2; ++i) {
    expect_sum(result, call, i, got[i], {expected[i].value, is_exact ? 0 : expected[i].magnitudes});
  }
}

template <class T>
void check_sum_and_dot(kernels::queue& queue, check_result& result) {
  constexpr std::size_t shapes[][3] = {{0, 0, 0},     {1, 1, 0},     {6, 3, 3},     {1000, 0, 0},   {16384, 0, 0},
                                       {16391, 1, 1}, {70001, 0, 5}, {70001, 7, 2}, {2200003, 3, 3}};
  for (const auto& [count, a_offset, b_offset] : shapes) {
    check_reduction<T, float>(queue, result, terms<T>(count, 1, true), terms<T>(count, 2, true), a_offset, b_offset,
                              true);
    check_reduction<T, T>(queue, result, terms<T>(count, 1, false), terms<T>(count, 2, false), a_offset, b_offset,
                          false);
  }
  const std::vector<T> ones(20000, 1);
  check_reduction<T, T>(queue, result, ones, ones, 0, 0, true);
  check_reduction<T, T>(queue, result, std::vector<T>(ones.size(), smallest<T>), ones, 0, 0, true);
}

struct add_case {
  std::size_t slots;
  std::size_t width;
  std::size_t count;
  std::size_t offset;

  std::string name() const {
    return std::to_string(count) + " rows of " + std::to_string(width) + " into " + std::to_string(slots) +
           " at offset " + std::to_string(offset);
  }
};

// Among them, one for each method of each back end.
constexpr add_case add_cases[] = {{3, 1, 0, 0},           {1, 1, 1, 1},         {97, 1, 1000, 1},
                                  {5003, 1, 4096, 0},     {9, 3, 301, 1},  // small
                                  {1, 1, 10000, 0},       {255, 1, 70001, 1},   {31, 7, 9001, 0},
                                  {70001, 1, 2300001, 1}, {1, 33, 4001, 0},                           // few slots
                                  {50001, 1, 70001, 3},   {4001, 5, 3001, 1},   {2001, 64, 3001, 0},  // many slots
                                  {70001, 1, 1024, 0},    {11, 40, 1024, 0},    {301, 1031, 77, 1},   // few rows
                                  {2100001, 1, 3001, 1},  {270001, 8, 1501, 0}, {3, 2056, 1025, 0},
                                  {501, 704, 3001, 1}};  // sparse or wide

enum class add_data { uniform, skewed_subnormals };

template <class Index>
std::vector<Index> make_indices(const add_case& shape, add_data data) {
  return generate<Index>(shape.count, [&](std::uint32_t i) {
    const std::uint32_t random = device::random_bits(i, 3);
    const bool is_crowded = data == add_data::skewed_subnormals && random % 4 == 0;
    return is_crowded ? shape.slots - 1 : random / 4 % shape.slots;
  });
}

template <class T>
std::vector<T> make_addends(std::size_t count, add_data data, std::uint32_t seed) {
  if (data == add_data::uniform) return random_values<T>(count, seed);
  return generate<T>(count, [=](std::uint32_t i) { return detail::make<T>(device::random_bits(i, seed) & 0x8003); });
}

// Returns whether a bad index was reported. Only then may the CPU have left the output alone.
template <class T, class Index>
bool check_add(kernels::queue& queue, check_result& result, const add_case& shape, const std::vector<Index>& indices,
               const std::vector<T>& values, const std::vector<T>& before) {
  const input_array<Index> device_indices(indices, shape.offset);
  const input_array<T> device_values(values, shape.offset);
  const output_array<T> out(before, shape.offset);
  bool is_reported = false;
  try {
    if (shape.width == 1) {
      kernels::scatter_add(queue, out.data(), shape.slots, device_indices.data(), device_values.data(), shape.count);
    } else {
      kernels::index_add(queue, out.data(), shape.slots, shape.width, device_indices.data(), device_values.data(),
                         shape.count);
    }
    queue.synchronize();
  } catch (const kernels::error& failure) {
    if (failure.cause() != kernels::fault::index_out_of_range) throw;
    is_reported = true;
  }
  std::vector<reference_sum> expected(before.size());
  const std::size_t added_rows = is_reported && queue.runs_on() == kernels::backend::cpu ? 0 : shape.count;
  for (std::size_t row = 0; row < added_rows; ++row) {
    const auto slot = static_cast<std::size_t>(indices[row]);
    for (std::size_t column = 0; slot < shape.slots && column < shape.width; ++column) {
      expected[slot * shape.width + column].add(static_cast<double>(values[row * shape.width + column]));
    }
  }
  const std::string call = shape.name();
  const std::vector<T> got = out.read(result, call);
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (expected[i].magnitudes == 0 && got[i].bits() == before[i].bits()) continue;
    expected[i].add(static_cast<double>(before[i]));
    expect_sum(result, call, i, got[i], expected[i]);
  }
  return is_reported;
}

template <class T, class Index>
void check_good_add(kernels::queue& queue, check_result& result, const add_case& shape, add_data data) {
  const bool is_reported = check_add(queue, result, shape, make_indices<Index>(shape, data),
                                     make_addends<T>(shape.count * shape.width, data, 4),
                                     make_addends<T>(shape.slots * shape.width, data, 5));
  result.expect(!is_reported, [&] { return shape.name() + ": reported a good index"; });
}

template <class T>
void check_index_add(kernels::queue& queue, check_result& result) {
  for (const add_case& shape : add_cases) {
    check_good_add<T, std::int64_t>(queue, result, shape, add_data::uniform);
    check_good_add<T, std::int32_t>(queue, result, shape, add_data::skewed_subnormals);
  }
  constexpr std::size_t ones = 10000;
  check_add(queue, result, {1, 1, ones, 0}, std::vector<std::int64_t>(ones), std::vector<T>(ones, 1), {T{}});
}

// Each call also has exactly the scratch memory that it states, with guards around it.
void check_bad_indices(kernels::queue& queue, check_result& result) {
  std::size_t turn = 0;
  for (const add_case& shape : add_cases) {
    if (shape.count == 0) continue;
    const std::int64_t bad_indices[] = {-1, static_cast<std::int64_t>(shape.slots), std::int64_t{1} << 32};
    std::vector<std::int64_t> indices = make_indices<std::int64_t>(shape, add_data::skewed_subnormals);
    indices[shape.count / 2] = bad_indices[turn++ % 3];
    const std::size_t bytes = kernels::scratch_for_index_add(queue, shape.slots, shape.width, shape.count);
    const output_array<std::uint8_t> scratch(std::vector<std::uint8_t>(bytes, 0xff));
    queue.use_scratch(scratch.data(), bytes);
    const bool is_reported = check_add(queue, result, shape, indices, random_values<half>(shape.count * shape.width, 4),
                                       std::vector<half>(shape.slots * shape.width, 1));
    result.expect(is_reported, [&] { return shape.name() + ": a bad index went unreported"; });
    scratch.read(result, shape.name() + ", scratch");
    queue.use_scratch(nullptr, 0);
  }
}

std::vector<std::uint8_t> random_bytes(std::size_t count, std::uint32_t seed) {
  return generate<std::uint8_t>(count, [=](std::uint32_t i) { return device::random_bits(i, seed); });
}

template <class T>
void check_product(kernels::queue& queue, check_result& result, std::size_t rows, const std::vector<T>& x,
                   std::size_t offset) {
  const std::size_t groups = x.size() / kernels::q4_group_size;
  const std::vector<std::uint8_t> weights = random_bytes(rows * x.size() / 2, 6);
  const std::vector<std::uint8_t> zero_points = random_bytes(rows * groups, 7);
  const std::vector<T> scales = random_values<T>(rows * groups, 8);
  const input_array<std::uint8_t> device_weights(weights, offset);
  const input_array<std::uint8_t> device_zero_points(zero_points, offset);
  const input_array<T> device_scales(scales, offset);
  const input_array<T> device_x(x, offset);
  const output_array<T> y(rows, offset);
  kernels::matvec(queue, {device_weights.data(), device_scales.data(), device_zero_points.data(), rows, x.size()},
                  device_x.data(), y.data());
  const std::string call =
      std::to_string(rows) + "x" + std::to_string(x.size()) + " at offset " + std::to_string(offset);
  const std::vector<T> got = y.read(result, call);
  const std::vector<double> wide_x = generate<double>(x.size(), [&](std::uint32_t i) { return x[i]; });
  for (std::size_t row = 0; row < rows; ++row) {
    reference_sum expected;
    for (std::size_t group = row * groups, column = 0; column < x.size(); ++group) {
      const auto scale = static_cast<double>(scales[group]);
      const int zero_point = zero_points[group] & 15;
      for (std::size_t byte = 64 * group; byte < 64 * (group + 1); ++byte, column += 2) {
        expected.add(scale * (((weights[byte] & 15) - zero_point) * wide_x[column] +
                              ((weights[byte] >> 4) - zero_point) * wide_x[column + 1]));
      }
    }
    expect_sum(result, call, row, got[row], expected);
  }
}

template <class T>
void check_matvec(kernels::queue& queue, check_result& result) {
  constexpr std::size_t shapes[][3] = {{0, 128, 0},   {3, 0, 0},       {1, 128, 0}, {7, 384, 1}, {33, 1152, 0},
                                       {10, 4224, 3}, {1027, 8320, 0}, {9, 256, 0}, {3, 256, 0}, {8, 131200, 0}};
  for (const auto& [rows, columns, offset] : shapes)
    check_product(queue, result, rows, random_values<T>(columns, 9), offset);
  check_product(queue, result, 9, make_addends<T>(256, add_data::skewed_subnormals, 9), 0);
}

template <class T>
void check_large_matvec(kernels::queue& queue, check_result& result) {
  check_product(queue, result, 4096, random_values<T>(11008, 9), 0);
  check_product(queue, result, 8192, random_values<T>(28672, 9), 0);
}

template <class T>
void add_format(backend& to) {
  add_kernel_check(to, "sum and dot " + format_name<T>(), check_sum_and_dot<T>);
  add_kernel_check(to, "index_add, scatter_add " + format_name<T>(), check_index_add<T>);
  add_kernel_check(to, "matvec " + format_name<T>(), check_matvec<T>);
  add_kernel_check(to, "matvec, model sizes " + format_name<T>(), check_large_matvec<T>);
}

void add_checks(backend& to) {
  add_format<half>(to);
  add_format<bfloat16>(to);
  add_kernel_check(to, "bad indices", check_bad_indices);
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
