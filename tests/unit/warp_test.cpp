// Shuffles and reductions on simulated waves of 64 and 32 lanes.
#include <halfway/detail/wave/reduce.h>

#include <utility>

#include "check/warp_reference.h"
#include "simulated_gpu.h"

namespace halfway::test {
namespace {

using program::reduction_results;
using program::shuffle_kind;
using waves = testing::Types<amd_wave64, amd_wave32, nvidia_warp>;

template <class Wave>
class Warp : public testing::Test {};
TYPED_TEST_SUITE(Warp, waves, );

template <class Wave>
constexpr auto everyone = ~typename Wave::mask{0};

template <template <class> class Read, class Wave>
void expect_source(shuffle_kind kind, int where, int width) {
  const int lane = Wave::lane();
  const auto got = detail::move_words<Read<Wave>>(everyone<Wave>, vec<int, 2>{lane, -lane}, where, width);
  const int source = shuffle_source(kind, lane, where, width);
  EXPECT_TRUE(got.x == source && got.y == -source) << "lane " << lane << ", argument " << where << ", width " << width;
}

TYPED_TEST(Warp, ShufflesReadTheRightLane) {
  const int size = TypeParam::size();
  simulator::run(size, size, [&](int) {
    for (int width = 1; width <= size; width *= 2) {
      for (const int where : {0, 1, 2, 7, 16, size / 2 + 1, size - 1}) {
        expect_source<detail::indexed_read, TypeParam>(shuffle_kind::indexed, where, width);
        expect_source<detail::xor_read, TypeParam>(shuffle_kind::exclusive_or, where, width);
        expect_source<detail::below_read, TypeParam>(shuffle_kind::up, where, width);
        expect_source<detail::above_read, TypeParam>(shuffle_kind::down, where, width);
      }
    }
  });
}

constexpr int whole_block = 0;

template <class Wave, class Reduction, class T>
float reduce(T value, int width) {
  if (width == whole_block) return detail::reduce_block<Wave, Reduction>(value);
  return detail::reduce_wave<Wave, Reduction>(everyone<Wave>, value, width);
}

template <class Wave, class T>
void expect_reductions(int threads, int width) {
  const int group = width == whole_block ? threads : width;
  std::vector<std::vector<reduction_results>> expected(program::reduction_input_kinds);
  for (std::uint32_t kind = 0; kind < expected.size(); ++kind) {
    std::vector<float> values;
    for (int thread = 0; thread < threads; ++thread) {
      values.push_back(program::reduction_input<T>(kind, static_cast<std::uint32_t>(thread)));
      if ((thread + 1) % group == 0) expected[kind].push_back(program::reduce_in_tree(std::exchange(values, {})));
    }
  }
  // Back to back, so that a block's shared slots are reused while slow waves still read them.
  simulator::run(Wave::size(), threads, [&](int thread) {
    for (std::uint32_t kind = 0; kind < expected.size(); ++kind) {
      const T x = program::reduction_input<T>(kind, static_cast<std::uint32_t>(thread));
      const reduction_results got{reduce<Wave, detail::sum_reduction<T>>(x, width),
                                  reduce<Wave, detail::extremum_reduction<false, T>>(x, width),
                                  reduce<Wave, detail::extremum_reduction<true, T>>(x, width)};
      EXPECT_TRUE(got == expected[kind][static_cast<std::size_t>(thread / group)])
          << "thread " << thread << " of " << threads << ", width " << width << ", inputs " << kind;
    }
  });
}

TYPED_TEST(Warp, GroupsReduceInATree) {
  for (int width = 1; width <= TypeParam::size(); width *= 2) {
    expect_reductions<TypeParam, bfloat16>(64, width);
    expect_reductions<TypeParam, float>(64, width);
  }
}

TYPED_TEST(Warp, BlocksReduceInTheSameTreeWhateverTheWaveSize) {
  for (const int threads : {1, 3, 32, 33, 63, 64, 65, 192, 333, 1024})
    expect_reductions<TypeParam, half>(threads, whole_block);
}

template <bool Greatest, class T>
void expect_ranks_in_order() {
  using reduction = detail::scalar_extremum<Greatest, T>;
  std::vector<std::uint32_t> ranks;
  for (std::uint32_t bits = 0; bits < 0x10000; ++bits) {
    ranks.push_back(reduction::start(detail::make<T>(bits)));
    ASSERT_EQ(reduction::finish(ranks.back()).bits(), bits);
  }
  std::sort(ranks.begin(), ranks.end());
  for (std::size_t i = 1; i < ranks.size(); ++i) {
    const float loser = reduction::finish(ranks[i - 1]);
    const float winner = reduction::finish(ranks[i]);
    const reduction_results both = program::reduce_in_tree({loser, winner});
    ASSERT_TRUE(program::same_float(Greatest ? both.greatest : both.least, winner)) << loser << " and " << winner;
  }
}

TEST(WarpRanks, OrderEveryValue) {
  expect_ranks_in_order<false, half>();
  expect_ranks_in_order<true, half>();
  expect_ranks_in_order<false, bfloat16>();
  expect_ranks_in_order<true, bfloat16>();
}

}  // namespace
}  // namespace halfway::test
