// Shuffles and reductions against the host's reference, in every group width and many block shapes.
#include <halfway/reduce.h>
#include <halfway/warp.h>

#include "device/device.h"
#include "registry/registry.h"
#include "warp_reference.h"

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

struct warp_size_probe {
  int* size;

  __device__ void operator()(std::uint32_t) const { *size = warp_size(); }
};

// Each group of 64 threads tries one distance. A value names its lane, in every word.
struct shuffle_job {
  using value = vec<int, 4>;
  value* results;
  int width;

  __device__ void operator()(std::uint32_t thread) const {
    const int lane = lane_index();
    const int where = static_cast<int>(thread / 64) % warp_size();
    const value mine{lane, lane + 100, lane + 200, lane + 300};
    value* const result = results + std::size_t{shuffle_kinds} * thread;
    result[0] = shuffle(mine, where, width);
    result[1] = shuffle_xor(mine, where, width);
    result[2] = shuffle_up(mine, where, width);
    result[3] = shuffle_down(mine, where, width);
  }
};

constexpr int whole_block = 0;

template <class V>
static __global__ __launch_bounds__(1024) void reduce_kernel(const V* inputs, reduction_results* results, int width) {
  const std::uint32_t thread =
      threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * (threadIdx.z + blockDim.z * blockIdx.x));
  const V x = inputs[thread];
  const auto last_lane = [](auto v) {
    if constexpr (detail::lane_count<V> == 1) {
      return static_cast<float>(v);
    } else {
      return static_cast<float>(v[V::size() - 1]);
    }
  };
  if (width == whole_block) {
    results[thread] = {last_lane(block_sum(x)), last_lane(block_min(x)), last_lane(block_max(x))};
  } else if (width == warp_size()) {
    results[thread] = {last_lane(warp_sum(x)), last_lane(warp_min(x)), last_lane(warp_max(x))};
  } else {
    // Every other group goes its own way.
    const lane_set members = (all_lanes / ((lane_set{1} << width) + 1)) << (lane_index() & width);
    results[thread] = {last_lane(warp_sum(x, width, members)), last_lane(warp_min(x, width, members)),
                       last_lane(warp_max(x, width, members))};
  }
}

}  // namespace HALFWAY_BACKEND

namespace {

int device_warp_size() {
  const device::buffer<int> size(1);
  device::for_each(1, warp_size_probe{size.data()});
  return size.download()[0];
}

check_result check_shuffles(const check_options&) {
  constexpr int threads = 64 * 64;
  const int size = device_warp_size();
  const device::buffer<shuffle_job::value> results(std::size_t{shuffle_kinds} * threads);
  check_result result;
  for (int width = 1; width <= size; width *= 2) {
    device::for_each(threads, shuffle_job{results.data(), width});
    int index = 0;
    for (const shuffle_job::value& got : results.download()) {
      const int kind = index % shuffle_kinds;
      const int thread = index++ / shuffle_kinds;
      const int source = shuffle_source(static_cast<shuffle_kind>(kind), thread % size, thread / 64 % size, width);
      result.expect(got.x == source && got.y == source + 100 && got.z == source + 200 && got.w == source + 300, [&] {
        return "shuffle " + std::to_string(kind) + ", width " + std::to_string(width) + ", thread " +
               std::to_string(thread) + ": lane " + std::to_string(got.x) + ", not " + std::to_string(source);
      });
    }
  }
  return result;
}

template <class V>
void check_reduction(dim3 block, int width, check_result& result) {
  using T = detail::lane_type<V>;
  constexpr std::uint32_t lanes = detail::lane_count<V>;
  constexpr std::uint32_t blocks = 4 * reduction_input_kinds;
  const std::uint32_t threads = block.x * block.y * block.z;
  std::vector<T> inputs(std::size_t{blocks} * threads * lanes);
  for (std::uint32_t i = 0; i < inputs.size(); ++i)
    inputs[i] = reduction_input<T>(i / lanes / threads % reduction_input_kinds, i);
  const device::buffer<T> on_device(inputs);
  const device::buffer<reduction_results> results(inputs.size() / lanes);
  reduce_kernel<<<blocks, block>>>(reinterpret_cast<const V*>(on_device.data()), results.data(), width);
  gpu::throw_on_launch_error();
  const std::vector<reduction_results> got = results.download();
  const std::size_t group = width == whole_block ? threads : static_cast<std::size_t>(width);
  for (std::size_t first = 0; first < got.size(); first += group) {
    std::vector<float> values(group);
    for (std::size_t i = 0; i < group; ++i) values[i] = inputs[(first + i + 1) * lanes - 1];
    const reduction_results expected = reduce_in_tree(values);
    for (std::size_t i = first; i < first + group; ++i) {
      result.expect(got[i] == expected, [&] {
        return "thread " + std::to_string(i) + ", in groups of " + std::to_string(group) +
               (width == whole_block ? " (a block)" : "");
      });
    }
  }
}

template <class V>
check_result check_reductions(const check_options&) {
  check_result result;
  for (int width = device_warp_size(); width != 0; width /= 2) check_reduction<V>({16, 4, 2}, width, result);
  for (const dim3 block : {dim3(1), dim3(3), dim3(31), dim3(32), dim3(33), dim3(64), dim3(96), dim3(5, 7, 3), dim3(256),
                           dim3(10, 100), dim3(1024)}) {
    check_reduction<V>(block, whole_block, result);
  }
  return result;
}

void add_checks(backend& to) {
  to.checks.push_back({"warp shuffles", check_shuffles});
  to.checks.push_back({"warp and block reductions half", check_reductions<half>});
  to.checks.push_back({"warp and block reductions bfloat16", check_reductions<bfloat16>});
  to.checks.push_back({"warp and block reductions half x2", check_reductions<half2>});
  to.checks.push_back({"warp and block reductions bfloat16 x4", check_reductions<vec<bfloat16, 4>>});
  to.checks.push_back({"warp and block reductions float", check_reductions<float>});
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
