// The lanewise kernels. The wider of input and output moves up to 16 bytes a thread at a time.
#include <halfway/arithmetic.h>
#include <halfway/stochastic.h>

#include "context.h"
#include "kernels/activations.h"
#include "kernels/noise.h"
#include "lanes.h"

namespace halfway::kernels::impl {
inline namespace HALFWAY_BACKEND {
namespace {

// A function takes the position of its first lane, and a scalar or a vector of each input.
template <class To>
struct conversion {
  template <class V>
  __device__ __forceinline__ auto operator()(std::size_t, V x) const {
    return halfway::convert<To>(x);
  }
};

template <class To>
struct stochastic_conversion {
  noise random;

  __device__ __forceinline__ To operator()(std::size_t position, float x) const {
    return halfway::convert_stochastic<To>(x, random.from(position));
  }
  __device__ __forceinline__ vec<To, 4> operator()(std::size_t position, vec<float, 4> x) const {
    return halfway::convert_stochastic<To>(x, {random.from(position), random.from(position + 2)});
  }
};

template <class Activation>
struct activation {
  template <class V>
  __device__ __forceinline__ V operator()(std::size_t, V x) const {
    return Activation{}(x);
  }
  template <class V>
  __device__ __forceinline__ V operator()(std::size_t, V gate, V up) const {
    return Activation{}(gate)*up;
  }
};

constexpr unsigned threads = 256;

template <class From, class To, int Inputs>
struct arrays {
  static constexpr int lanes = sizeof(From) == 4 || sizeof(To) == 4 ? 4 : 8;
  // Enough loads in flight to cover the memory's latency. Where most of the traffic is stores, fewer are quicker.
  static constexpr unsigned steps = (sizeof(To) > sizeof(From) ? 8 : 32) / (sizeof(From) * Inputs * lanes);

  const From* in[Inputs];
  To* out;
  std::size_t count;
  // The elements before the output's first aligned vector.
  std::size_t head;
  // The first tiles, which are complete and have aligned inputs.
  std::size_t plain_tiles;

  static constexpr std::size_t tile_vectors = std::size_t{threads} * steps;

  HALFWAY_INLINE std::size_t vectors() const { return (count - head) / lanes; }
  HALFWAY_INLINE std::size_t loose_elements() const { return count - vectors() * lanes; }
  HALFWAY_INLINE std::size_t tiles() const { return divide_up(vectors(), tile_vectors); }
};

template <class Function, class V, int Inputs>
__device__ __forceinline__ auto apply(Function function, std::size_t position, const V (&x)[Inputs]) {
  if constexpr (Inputs == 1) {
    return function(position, x[0]);
  } else {
    return function(position, x[0], x[1]);
  }
}

// Maps `Steps` vectors, a block's width apart, and loads them all before it computes any.
template <unsigned Steps, bool IsAligned, class From, class To, int Inputs, class Function>
__device__ __forceinline__ void map_vectors(const arrays<From, To, Inputs>& job, Function function, std::size_t first) {
  constexpr int lanes = arrays<From, To, Inputs>::lanes;
  const auto position_of = [&](std::size_t step) { return job.head + (first + step * threads) * lanes; };
  vec<From, lanes> x[Steps][Inputs];
  HALFWAY_UNROLL
  for (unsigned step = 0; step < Steps; ++step) {
    HALFWAY_UNROLL
    for (int i = 0; i < Inputs; ++i) {
      const From* source = job.in[i] + position_of(step);
      x[step][i] = load_lanes<lanes>(source, IsAligned || is_aligned_for<lanes>(source)).unpack();
    }
  }
  HALFWAY_UNROLL
  for (unsigned step = 0; step < Steps; ++step) {
    store_whole(job.out + position_of(step), apply(function, position_of(step), x[step]));
  }
}

// The elements before and after the vectors make one more tile.
template <class From, class To, int Inputs, class Function>
__global__ __launch_bounds__(threads) void map_kernel(arrays<From, To, Inputs> job, Function function,
                                                      std::size_t first_tile) {
  using layout = arrays<From, To, Inputs>;
  wait_for_earlier_work();
  const std::size_t tile = first_tile + blockIdx.x;
  const std::size_t first = tile * layout::tile_vectors + threadIdx.x;
  if (tile < job.plain_tiles) {
    map_vectors<layout::steps, true>(job, function, first);
  } else if (tile < job.tiles()) {
    const std::size_t end = detail::smaller(first + layout::tile_vectors, job.vectors());
#pragma unroll 1
    for (std::size_t vector = first; vector < end; vector += threads) map_vectors<1, false>(job, function, vector);
  } else if (threadIdx.x < job.loose_elements()) {
    const std::size_t position = threadIdx.x < job.head ? threadIdx.x : job.count - job.loose_elements() + threadIdx.x;
    From x[Inputs];
    for (int i = 0; i < Inputs; ++i) x[i] = job.in[i][position];
    job.out[position] = apply(function, position, x);
  }
}

template <class From, class To, int Inputs = 1, class Function>
void launch_map(context& on, const map_job& job, Function function) {
  using layout = arrays<From, To, Inputs>;
  layout typed{{static_cast<const From*>(job.in)}, static_cast<To*>(job.out), job.count, 0, 0};
  if constexpr (Inputs == 2) typed.in[1] = static_cast<const From*>(job.second);
  typed.head = elements_before_aligned(typed.out, job.count, layout::lanes * sizeof(To));
  bool is_aligned = true;
  for (const From* in : typed.in) is_aligned = is_aligned && is_aligned_for<layout::lanes>(in + typed.head);
  typed.plain_tiles = is_aligned ? typed.vectors() / layout::tile_vectors : 0;
  const std::size_t tiles = typed.tiles() + (typed.loose_elements() != 0 ? 1 : 0);
  for (std::size_t first = 0; first < tiles; first += grid_for(tiles)) {
    on.launch(map_kernel<From, To, Inputs, Function>, {grid_for(tiles - first), threads}, typed, function, first);
  }
}

}  // namespace

void context::run(const map_job& job) {
  if (job.kind == map_kind::convert) {
    visit_element(job.from, [&](auto from) {
      visit_element(job.to, [&](auto to) {
        using From = decltype(from);
        using To = decltype(to);
        if constexpr (!detail::is_same<From, To>) launch_map<From, To>(*this, job, conversion<To>{});
      });
    });
  } else if (job.kind == map_kind::convert_stochastic) {
    visit_narrow(job.to, [&](auto to) {
      launch_map<float, decltype(to)>(*this, job, stochastic_conversion<decltype(to)>{noise(job.seed)});
    });
  } else {
    visit_float16(job.to, [&](auto type) {
      using T = decltype(type);
      if (job.kind == map_kind::silu_mul) return launch_map<T, T, 2>(*this, job, activation<silu_function>{});
      visit_activation(job.kind,
                       [&](auto function) { launch_map<T, T>(*this, job, activation<decltype(function)>{}); });
    });
  }
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::kernels::impl
