// Atomic adds beside the vendor's, from one hot slot to an array that outgrows the cache.
#include <halfway/arithmetic.h>
#include <halfway/atomic.h>

#include <cmath>

#include "atomic_peer.h"
#include "device/random.h"
#include "registry/registry.h"

namespace halfway::program {
inline namespace HALFWAY_BACKEND {

enum class add_order { in_order, random, zipf };
enum class adder { peer, bare_pointer, in_array };

// `slots` is a power of two.
template <add_order Order>
static __device__ std::uint32_t slot_of_add(std::uint32_t add, std::uint32_t slots) {
  if constexpr (Order == add_order::in_order) return add & (slots - 1);
  if constexpr (Order == add_order::random) return device::scramble(add) & (slots - 1);
  if constexpr (Order == add_order::zipf) {
    // Rank r has a chance near 1 / r, and the ranks lie scattered over the array.
    const float uniform = static_cast<float>(device::scramble(add) >> 8) * 0x1p-24F;
    const auto rank =
        static_cast<std::uint32_t>(exp2f(uniform * static_cast<float>(31 - __clz(static_cast<int>(slots)))));
    return rank * 0x9e3779b1U & (slots - 1);
  }
}

// From 1/2 to 2 with either sign, so that sums stay small and every add changes its slot.
template <class V>
static __device__ V addend(std::uint32_t add) {
  using f = detail::format<detail::lane_type<V>>;
  constexpr std::uint32_t varied = (f::sign | (2 * f::min_normal - 1)) * 0x10001U;
  return detail::make<V>((device::scramble(~add) & varied) | (f::one - f::min_normal) * 0x10001U);
}

template <adder Adder, bool UsesOld, class T>
static __device__ void add_once(T* array, std::uint32_t size, std::uint32_t slot, T value, T* sink) {
  if constexpr (Adder == adder::in_array) {
    atomic_add_at(array, size, slot, value);
  } else {
    const T old = Adder == adder::peer ? peer_atomic_add(array + slot, value) : atomic_add(array + slot, value);
    if (UsesOld && old.bits() == 0xffff) *sink = old;  // never, but the compiler cannot know
  }
}

template <class T, add_order Order, adder Adder, bool UsesOld>
struct global_adds {
  T* array;
  std::uint32_t size;
  std::uint32_t slots;

  __device__ void operator()(std::uint32_t add) const {
    add_once<Adder, UsesOld>(array, size, slot_of_add<Order>(add, slots), addend<T>(add), array);
  }
};

// Each block sums into its own histogram.
template <class T, add_order Order, adder Adder>
struct shared_adds {
  static constexpr std::uint32_t most_slots = 4096, adds_per_thread = 32;
  T* totals;
  std::uint32_t slots;

  __device__ void operator()(std::uint32_t thread) const {
    __shared__ vec<T, 2> pairs[most_slots / 2];
    T* const array = &pairs[0].x;
    for (std::uint32_t i = threadIdx.x; i < slots; i += device::for_each_block_size) array[i] = 0;
    __syncthreads();
#pragma unroll 1
    for (std::uint32_t round = 0; round < adds_per_thread; ++round) {
      const std::uint32_t add = thread + round * gridDim.x * device::for_each_block_size;
      add_once<Adder, false>(array, slots, slot_of_add<Order>(add, slots), addend<T>(add), totals);
    }
    __syncthreads();
    totals[thread] = array[thread & (slots - 1)];
  }
};

enum class row_adder { vector, pairs_in_thread, pairs_across_warp };

// Each thread adds eight values to a random row, as a split-K or embedding-gradient epilogue does.
template <class T, row_adder Adder>
struct row_adds {
  static constexpr std::uint32_t row_threads = 128;
  vec<T, 8>* array;
  std::uint32_t rows;

  __device__ void operator()(std::uint32_t thread) const {
    vec<T, 8>* const row = array + std::size_t{row_threads} * (device::scramble(thread / row_threads) & (rows - 1));
    const std::uint32_t column = thread % row_threads;
    const auto pair = addend<vec<T, 2>>(thread);
    if constexpr (Adder == row_adder::vector) {
      atomic_accumulate(row + column, detail::join(detail::join(pair, pair), detail::join(pair, pair)));
    } else {
      for (std::uint32_t k = 0; k < 4; ++k) {
        const std::uint32_t at = Adder == row_adder::pairs_in_thread ? 4 * column + k : row_threads * k + column;
        peer_atomic_add(reinterpret_cast<vec<T, 2>*>(row) + at, pair);
      }
    }
  }
};

}  // namespace HALFWAY_BACKEND

namespace {

std::string power_of_two(int exponent) {
  return exponent <= 16 ? std::to_string(1 << exponent) : "2^" + std::to_string(exponent);
}

std::string order_name(add_order order) {
  return order == add_order::in_order ? "in order" : order == add_order::random ? "random" : "Zipf";
}

// Times functors that add to one array, and collects the rows.
template <class T>
class add_timer {
 public:
  explicit add_timer(std::size_t elements) : array_(elements) {}

  [[nodiscard]] T* array() const { return array_.data(); }

  // Clears `elements` before each run. A run of over 5 ms is timed once.
  template <class Function>
  double time(std::uint32_t threads, std::size_t elements, Function function) const {
    const auto clear = [&] { device::fill_bytes(array(), 0, elements * sizeof(T)); };
    const auto work = [&] { device::for_each(threads, function); };
    device::for_each(device::for_each_block_size, function);
    clear();
    const device::stopwatch watch;
    work();
    const double once = watch.microseconds();
    return once > 5e3 ? once : device::median_microseconds(work, clear);
  }

  void add_row(const std::string& name, double ours, double peer, const std::string& manner = "") {
    rows.push_back({format_name<T>() + " " + name, "us", better::lower, ours, peer_name_ + manner, peer});
  }

  std::vector<measurement> rows;

 private:
  device::buffer<T> array_;
  std::string peer_name_ = atomic_peer_name();
};

struct time_pair {
  double ours;
  double peer;
};

// Returns atomic_add_at's times.
template <add_order Order, class T>
time_pair time_pattern(add_timer<T>& timer, int log_adds, int log_slots) {
  const std::uint32_t adds = 1U << log_adds;
  const std::uint32_t slots = 1U << log_slots;
  const std::uint32_t size = std::max(slots, 2U);
  const auto time = [&](auto function) {
    return timer.time(adds, size, decltype(function){timer.array(), size, slots});
  };
  const std::string name = power_of_two(log_slots) + " " + order_name(Order) + ": ";
  const time_pair at{time(global_adds<T, Order, adder::in_array, false>{}),
                     time(global_adds<T, Order, adder::peer, false>{})};
  timer.add_row(name + "atomic_add_at", at.ours, at.peer);
  if (slots == 1) {
    // With no neighbour in the array there is nothing to pad.
    const global_adds<T, Order, adder::in_array, false> alone{timer.array(), 1, 1};
    timer.add_row(name + "atomic_add_at, size 1", timer.time(adds, size, alone), at.peer);
  }
  timer.add_row(name + "atomic_add", time(global_adds<T, Order, adder::bare_pointer, false>{}), at.peer);
  timer.add_row(name + "atomic_add, result used", time(global_adds<T, Order, adder::bare_pointer, true>{}),
                time(global_adds<T, Order, adder::peer, true>{}));
  return at;
}

template <class T>
std::vector<measurement> time_global() {
  add_timer<T> timer(std::size_t{1} << 26);
  std::vector<time_pair> times{time_pattern<add_order::random>(timer, 14, 0)};
  constexpr int log_slots[] = {8, 12, 16, 22, 26};
  for (const int slots : log_slots)
    times.push_back(time_pattern<add_order::random>(timer, slots == 8 ? 20 : 24, slots));
  for (const int slots : log_slots)
    times.push_back(time_pattern<add_order::in_order>(timer, slots == 8 ? 20 : 24, slots));
  time_pair mean{1, 1};
  for (const time_pair& pair : times) {
    mean.ours *= std::pow(pair.ours, 1.0 / static_cast<double>(times.size()));
    mean.peer *= std::pow(pair.peer, 1.0 / static_cast<double>(times.size()));
  }
  timer.add_row("geometric mean: atomic_add_at", mean.ours, mean.peer);
  for (const int slots : {12, 22}) time_pattern<add_order::zipf>(timer, 17, slots);
  return timer.rows;
}

template <add_order Order, class T>
void time_shared_pattern(add_timer<T>& timer, std::uint32_t threads, int log_slots) {
  const auto time = [&](auto function) {
    return timer.time(threads, 1, decltype(function){timer.array(), 1U << log_slots});
  };
  const std::string name = "shared " + power_of_two(log_slots) + " " + order_name(Order) + ": ";
  const double peer = time(shared_adds<T, Order, adder::peer>{});
  timer.add_row(name + "atomic_add_at", time(shared_adds<T, Order, adder::in_array>{}), peer);
  timer.add_row(name + "atomic_add", time(shared_adds<T, Order, adder::bare_pointer>{}), peer);
}

template <class T>
std::vector<measurement> time_shared() {
  constexpr std::uint32_t threads = 1U << 19;
  add_timer<T> timer(threads);
  for (const int slots : {4, 8, 12}) time_shared_pattern<add_order::random>(timer, threads, slots);
  for (const int slots : {8, 12}) time_shared_pattern<add_order::in_order>(timer, threads, slots);
  time_shared_pattern<add_order::zipf>(timer, threads, 12);
  return timer.rows;
}

template <class T>
std::vector<measurement> time_rows() {
  add_timer<T> timer(std::size_t{1} << 27);
  for (const int log_rows : {6, 12, 17}) {
    const auto time = [&](auto function) {
      return timer.time(1U << 24, std::size_t{1024} << log_rows,
                        decltype(function){reinterpret_cast<vec<T, 8>*>(timer.array()), 1U << log_rows});
    };
    const std::string name = "x8 into " + power_of_two(log_rows) + " rows";
    const double ours = time(row_adds<T, row_adder::vector>{});
    timer.add_row(name + ", peer strided", ours, time(row_adds<T, row_adder::pairs_in_thread>{}),
                  " of 4 adjacent pairs");
    timer.add_row(name + ", peer coalesced", ours, time(row_adds<T, row_adder::pairs_across_warp>{}),
                  " of 4 coalesced pairs");
  }
  return timer.rows;
}

template <class T>
void add_benchmarks_for(backend& to) {
  to.benchmarks.push_back({"atomic global " + format_name<T>(), time_global<T>});
  to.benchmarks.push_back({"atomic shared " + format_name<T>(), time_shared<T>});
  to.benchmarks.push_back({"atomic rows " + format_name<T>(), time_rows<T>});
}

void add_benchmarks(backend& to) {
  add_benchmarks_for<half>(to);
  add_benchmarks_for<bfloat16>(to);
}

HALFWAY_REGISTER(add_benchmarks);

}  // namespace
}  // namespace halfway::program
