// Lanes, masks and interop.
#include <halfway/halfway.h>

#include <array>
#include <vector>

#include "values.h"

// Stand-ins with the names that halfway recognises; the matrix tests use the real headers.
namespace c10 {
struct Half {
  unsigned short x;
};
}  // namespace c10

struct own_bfloat16 {
  unsigned short bits;
};

template <>
struct halfway::interop_traits<own_bfloat16> {
  using type = bfloat16;
};

namespace halfway::test {
namespace {

template <class T>
class Vec : public testing::Test {};
TYPED_TEST_SUITE(Vec, formats, );

template <class T, int N>
std::vector<float> lanes(vec<T, N> v) {
  std::vector<float> values(N);
  for (int lane = 0; lane < N; ++lane) values[static_cast<std::size_t>(lane)] = static_cast<float>(v[lane]);
  return values;
}

using floats = std::vector<float>;

TYPED_TEST(Vec, KeepsLaneZeroLowest) {
  using T = TypeParam;
  vec<T, 2> v{1.0F, 2.0F};
  EXPECT_EQ(v.bits(), T{1}.bits() | unsigned{T{2}.bits()} << 16);
  EXPECT_EQ(lanes(vec<T, 2>::from_bits(v.bits())), (floats{1, 2}));
  v[1] = 5;
  v.x = 4;
  EXPECT_EQ((detail::copy_bits<std::array<T, 2>>(v)), (std::array<T, 2>{4, 5}));
  const vec<T, 4> w{1, 2.0, 3.0F, T{4}};
  EXPECT_EQ((floats{w.x, w.y, w.z, w.w}), lanes(w));
  EXPECT_EQ(lanes(w), (floats{1, 2, 3, 4}));
  EXPECT_EQ(lanes(vec<T, 4>{3}), (floats{3, 3, 3, 3}));
}

TYPED_TEST(Vec, MovesLanes) {
  const vec<TypeParam, 8> v{0, 1, 2, 3, 4, 5, 6, 7};
  EXPECT_EQ(lanes(high(v)), (floats{4, 5, 6, 7}));
  EXPECT_EQ(lanes(pack(high(low(v)), low(high(v)))), (floats{2, 3, 4, 5}));
  EXPECT_EQ(lanes(swap_halves(pack(v[1], v[2]))), (floats{2, 1}));
  EXPECT_EQ(lanes(permute<7, 0, 0, 3>(v)), (floats{7, 0, 0, 3}));
  EXPECT_EQ(lanes(permute<5, 1>(low(v), high(v) * 2)), (floats{10, 1}));
}

TYPED_TEST(Vec, MasksCombineAndSelect) {
  const vec<TypeParam, 8> v{0, 1, 2, 3, 4, 5, 6, 7};
  EXPECT_EQ(lanes(v > 1 && v <= 4), (floats{0, 0, 1, 1, 1, 0, 0, 0}));
  EXPECT_EQ(lanes(!(v == 0 || v >= 6)), (floats{0, 1, 1, 1, 1, 1, 0, 0}));
  EXPECT_EQ(lanes(select((v < 3) ^ (v < 1), -v, 9)), (floats{9, -1, -2, 9, 9, 9, 9, 9}));
  EXPECT_EQ((low(low(v)) != 0).bits(), 0xffff0000U);
  for (int lane = 0; lane < 8; ++lane) {
    EXPECT_TRUE(any(v == lane) && !none(v == lane) && !all(v != lane)) << lane;
  }
  EXPECT_TRUE(all(v >= 0) && none(v < 0));
}

TEST(Interop, KeepsBitsAndAddresses) {
  const c10::Half theirs[] = {{0x3e00}};
  EXPECT_TRUE(has_value(half(theirs[0]), 1.5));
  EXPECT_TRUE(has_value(bfloat16(theirs[0]), 1.5));
  EXPECT_EQ(interop_cast<c10::Half>(half{2}).x, 0x4000);
  EXPECT_EQ(interop_cast<own_bfloat16>(bfloat16{1}).bits, 0x3f80);
  static_assert(std::is_same_v<decltype(interop_cast<half>(&theirs[0])), const half*>);
  static_assert(std::is_same_v<decltype(interop_cast<const half*>(&theirs[0])), const half*>);
  EXPECT_EQ(static_cast<const void*>(interop_cast<half>(theirs)), &theirs[0]);
  static_assert(!std::is_convertible_v<c10::Half, half> && std::is_void_v<interop_type<std::array<char, 2>>>);
}

}  // namespace
}  // namespace halfway::test
