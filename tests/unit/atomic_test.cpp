// What the atomics promise a single thread. `halfway check` runs many.
#include <halfway/atomic.h>

#include <limits>

#include "reference.h"

namespace halfway::test {
namespace {

template <class T>
class Atomic : public testing::Test {};
TYPED_TEST_SUITE(Atomic, formats, );

template <class T>
const T nan = from_bits<T>(0xffff);
template <class T>
const T minus_zero = from_bits<T>(0x8000);

TYPED_TEST(Atomic, ReturnsTheOldValue) {
  TypeParam x = 3;
  EXPECT_TRUE(has_value(atomic_add(&x, 4), 3));
  EXPECT_TRUE(has_value(atomic_min<scope::block>(&x, 5), 7));
  EXPECT_TRUE(has_value(atomic_max<scope::system>(&x, 6), 5));
  EXPECT_TRUE(has_value(atomic_exchange(&x, -1), 6));
  atomic_accumulate(&x, 9);
  EXPECT_TRUE(has_value(x, 8));
}

TYPED_TEST(Atomic, MinAndMaxIgnoreNanAndOrderTheZeros) {
  using T = TypeParam;
  vec<T, 4> low{nan<T>, 1, 0, minus_zero<T>};
  vec<T, 4> high = low;
  const vec<T, 4> other{1, nan<T>, minus_zero<T>, 0};
  atomic_min(&low, other);
  atomic_max(&high, other);
  for (int lane = 0; lane < 4; ++lane) {
    EXPECT_TRUE(has_value(low[lane], lane < 2 ? 1 : -0.0));
    EXPECT_TRUE(has_value(high[lane], lane < 2 ? 1 : 0.0));
  }
}

TYPED_TEST(Atomic, CompareExchangeComparesBits) {
  using T = TypeParam;
  T x = nan<T>;
  T expected = nan<T>;
  EXPECT_TRUE(atomic_compare_exchange(&x, expected, minus_zero<T>));
  expected = 0;
  EXPECT_FALSE(atomic_compare_exchange(&x, expected, 1));
  EXPECT_TRUE(has_value(expected, -0.0));
  EXPECT_TRUE(has_value(x, -0.0));
}

TYPED_TEST(Atomic, AddAtIgnoresAnIndexOutsideTheArray) {
  TypeParam memory[5] = {0, 0, 0, 0, 0};
  TypeParam* const array = memory + 1;
  atomic_add_at(array, 3, -1, 1);
  atomic_add_at(array, 3U, 3, 1);
  atomic_add_at(array, 0, 0, 1);
  atomic_add_at(array, -1, 0, 1);
  atomic_add_at(array, 3, 1LL << 32, 1);
  atomic_add_at(array, std::numeric_limits<unsigned>::max(), -2, 1);
  atomic_add_at(array, std::size_t{3}, short{2}, 7);
  for (int i = 0; i < 5; ++i) EXPECT_TRUE(has_value(memory[i], i == 3 ? 7 : 0));
}

}  // namespace
}  // namespace halfway::test
