// Loads and stores of each width with each cache hint, and dot against its portable form.
#include <halfway/dot.h>
#include <halfway/memory.h>

#include "sweep.h"

namespace halfway::program {

template <class T>
struct dot_sweep {
  static constexpr int input_bits = 32;

  // The first lanes take every pair of values. Half of the sums are within reach of their product, or zero.
  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const std::uint32_t random = device::scramble(index);
    const std::uint32_t more = sample_index(index);
    const vec<T, 2> a{detail::make<T>(index), detail::make<T>(more)};
    const vec<T, 2> b{detail::make<T>(index >> 16), detail::make<T>(more >> 16)};
    const auto near = static_cast<std::uint32_t>(comparable_bits(reference(a.x, b.x, 0))) ^ (random & 0x81ffffff);
    const std::uint32_t sum_bits = random % 2 == 0 ? near : sample_index(random);
    const auto sum = detail::bit_cast<float>(sum_bits);
    const float first = reference(a.x, b.x, sum);
    outcome result;
    result.compare(dot(a.x, b.x, sum), first, a.x, b.x, sum);
    result.compare(dot(a, b, sum), reference(a.y, b.y, first), a, b, sum);
    return result;
  }

 private:
  HALFWAY_INLINE static float reference(T a, T b, float sum) { return detail::add_products<false, float>(a, b, sum); }
};

// Each thread moves one V by each way, to every other place, so that a store that is too wide shows.
template <class V>
struct copy_job {
  static constexpr std::uint32_t ways = 8;
  const V* from;
  V* to;

  HALFWAY_INLINE void operator()(std::uint32_t thread) const {
    const V* const source = from + std::size_t{ways} * thread;
    V* const target = to + std::size_t{2} * ways * thread;
    store(target, load(source));
    store<cache::l2_only>(target + 2, load<cache::read_only>(source + 1));
    store<cache::streaming>(target + 4, load<cache::read_once>(source + 2));
    store<cache::bypass>(target + 6, load<cache::l2_only>(source + 3));
    store(target + 8, load<cache::streaming>(source + 4));
    store(target + 10, load<cache::last_use>(source + 5));
    store(target + 12, load<cache::bypass>(source + 6));
    if constexpr (detail::lane_count<V> > 1) {
      store(&target[14][0], load<V::size(), cache::streaming>(&source[7][0]));
    } else {
      target[14] = source[7];
    }
  }
};

namespace {

template <class V>
void check_copies(check_result& result) {
  constexpr std::uint32_t threads = 300;
  constexpr std::size_t size = sizeof(V);
  std::vector<unsigned char> bytes(size * threads * copy_job<V>::ways);
  for (std::uint32_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<unsigned char>(device::scramble(i));
  const device::buffer<unsigned char> from(bytes);
  const device::buffer<unsigned char> to(std::vector<unsigned char>(2 * bytes.size(), 0xa5));
  device::for_each(threads, copy_job<V>{reinterpret_cast<const V*>(from.data()), reinterpret_cast<V*>(to.data())});
  const std::vector<unsigned char> got = to.download();
  for (std::size_t i = 0; i < got.size(); ++i) {
    const unsigned char expected = i / size % 2 == 0 ? bytes[i / (2 * size) * size + i % size] : 0xa5;
    result.expect(got[i] == expected, [&] { return std::to_string(size) + "-byte values, byte " + std::to_string(i); });
  }
}

check_result check_loads_and_stores(const check_options&) {
  check_result result;
  check_copies<half>(result);
  check_copies<bfloat162>(result);
  check_copies<vec<half, 4>>(result);
  check_copies<vec<bfloat16, 8>>(result);
  check_copies<vec<float, 8>>(result);
  return result;
}

void add_checks(backend& to) {
  to.checks.push_back({"load and store", check_loads_and_stores});
  add_sweep<dot_sweep<half>>(to, "dot half");
  add_sweep<dot_sweep<bfloat16>>(to, "dot bfloat16");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
