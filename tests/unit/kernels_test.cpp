// The kernels' errors, and what is particular to the CPU. `halfway check` holds their results against a reference.
#include <halfway/kernels.h>
#include <sys/mman.h>

#include <cfenv>
#include <cstdlib>
#include <functional>
#include <vector>

#include "device/random.h"
#include "reference.h"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace halfway::test {
namespace {

using kernels::fault;
using kernels::queue;

void expect_error(fault cause, const std::string& words, const std::function<void()>& call) {
  try {
    call();
    ADD_FAILURE() << "no error about: " << words;
  } catch (const kernels::error& failure) {
    EXPECT_EQ(failure.cause(), cause) << failure.what();
    EXPECT_NE(std::string(failure.what()).find(words), std::string::npos) << failure.what();
  }
}

TEST(Kernels, BadArgumentsAreNamedAndNothingIsWritten) {
  queue cpu = queue::cpu();
  std::vector<half> memory(512, 7);
  half* a = memory.data();
  half* none = nullptr;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(a);
  const std::int64_t indices[] = {0, 1};
  const auto rejects = [](const char* words, const std::function<void()>& call) {
    expect_error(fault::invalid_argument, words, call);
  };
  rejects("gelu: `in` is null", [&] { kernels::gelu(cpu, none, a, 1); });
  rejects("silu_mul: `up` is null", [&] { kernels::silu_mul(cpu, a, none, a, 1); });
  rejects("sum: `out` is null", [&] { kernels::sum(cpu, a, none, 0); });
  rejects("dot: `b` is null", [&] { kernels::dot(cpu, a, none, a + 9, 1); });
  rejects("`in` is not aligned", [&] { kernels::silu(cpu, reinterpret_cast<const half*>(bytes + 1), a + 9, 1); });
  rejects("`out` overlaps `in`", [&] { kernels::silu(cpu, a, a + 7, 8); });
  rejects("`out` overlaps `in`", [&] { kernels::silu(cpu, a + 7, a, 8); });
  rejects("`out` overlaps `in`", [&] { kernels::convert(cpu, a, reinterpret_cast<float*>(a), 8); });
  rejects("`out` overlaps `in`", [&] { kernels::sum(cpu, a, a, 8); });
  rejects("`out` overlaps `values`", [&] { kernels::scatter_add(cpu, a, 2, indices, a, 2); });
  rejects("`out` has more elements", [&] { kernels::silu(cpu, a, a, SIZE_MAX); });
  rejects("`out` has more elements", [&] { kernels::index_add(cpu, a, SIZE_MAX / 2 + 1, 2, indices, a + 9, 1); });
  rejects("multiple of 128", [&] { kernels::matvec(cpu, {bytes, a, bytes, 1, 100}, a, a + 200); });
  rejects("`scales` is null", [&] { kernels::matvec(cpu, {bytes, none, bytes, 1, 128}, a, a + 200); });
  rejects("`y` overlaps `x`", [&] { kernels::matvec(cpu, {bytes, a, bytes, 1, 128}, a, a + 127); });
  rejects("`memory` is null", [&] { cpu.use_scratch(nullptr, 1); });
  rejects("aligned to 16", [&] { cpu.use_scratch(a + 1, 64); });
  cpu.use_scratch(a, 64);
  rejects("overlaps the scratch", [&] { kernels::silu(cpu, a + 31, a + 100, 1); });
  expect_error(fault::out_of_memory, "needs 512 bytes",
               [&] { kernels::matvec(cpu, {bytes + 64, a + 32, bytes + 64, 1, 128}, a + 32, a + 200); });
  expect_error(fault::index_out_of_range, "indices[1]",
               [&] { kernels::scatter_add(cpu, a + 40, 1, indices, a + 50, 2); });
  expect_error(fault::index_out_of_range, "indices[0]",
               [&] { kernels::scatter_add(cpu, none, 0, indices, a + 50, 2); });
  const queue other = std::move(cpu);
  rejects("moved from", [&] { cpu.synchronize(); });  // NOLINT(bugprone-use-after-move)
  for (const half x : memory) ASSERT_TRUE(has_value(x, 7));
}

TEST(Kernels, EmptyArraysMayBeNull) {
  queue cpu = queue::cpu();
  half* none = nullptr;
  half total = 1;
  kernels::silu_mul(cpu, none, none, none, 0);
  kernels::scatter_add(cpu, none, 0, static_cast<const int*>(nullptr), none, 0);
  kernels::matvec(cpu, {nullptr, none, nullptr, 0, 0}, none, none);
  kernels::dot(cpu, none, none, &total, 0);
  EXPECT_TRUE(has_value(total, 0));
}

TEST(Kernels, AMissingBackEndIsAnErrorAndTheBestIsAnother) {
  const kernels::backend best = queue::best().runs_on();
  if (best == kernels::backend::cpu) expect_error(fault::unavailable, "halfway: ", [] { queue::cuda(); });
  if (best == kernels::backend::cpu) expect_error(fault::unavailable, "halfway: ", [] { queue::hip(); });
  if (best != kernels::backend::cpu) GTEST_SKIP() << "this machine has a GPU";
}

TEST(Kernels, TenThousandOnesMakeTenThousand) {
  queue cpu = queue::cpu();
  const std::vector<half> ones(10000, 1);
  half slots[] = {8, half::from_bits(0x8000), half::from_bits(0x7c01)};
  kernels::scatter_add(cpu, slots, 3, std::vector<int>(ones.size(), 0).data(), ones.data(), ones.size());
  EXPECT_TRUE(has_value(slots[0], 10008));
  EXPECT_EQ(slots[1].bits(), 0x8000);
  EXPECT_EQ(slots[2].bits(), 0x7c01);
}

TEST(Kernels, StochasticRoundingIsUnbiasedAndSeedsAreUnrelated) {
  queue cpu = queue::cpu();
  constexpr std::size_t count = 1 << 18;
  const std::vector<float> in(count, 1 + 0x1p-9F);  // a quarter of the way
  const auto round = [&](std::uint64_t seed) {
    std::vector<bfloat16> out(count);
    kernels::convert_stochastic(cpu, in.data(), out.data(), count, seed);
    return out;
  };
  const auto share_up_in_both = [](const std::vector<bfloat16>& a, const std::vector<bfloat16>& b, std::size_t shift) {
    double both = 0;
    for (std::size_t i = shift; i < count; ++i) both += a[i].bits() & b[i - shift].bits() & 1;
    return both / count;
  };
  const std::vector<bfloat16> first = round(0);
  EXPECT_NEAR(share_up_in_both(first, round(0), 0), 0.25, 0.004);
  for (std::size_t shift = 0; shift < 4; ++shift) {
    EXPECT_NEAR(share_up_in_both(first, first, shift + 1), 0.0625, 0.0025);
    EXPECT_NEAR(share_up_in_both(first, round(1), shift), 0.0625, 0.0025);
    EXPECT_NEAR(share_up_in_both(first, round(std::uint64_t{1} << 32), shift), 0.0625, 0.0025);
  }
}

// A hash of what every kernel makes of values around `scale`. `rows` is 7 or more.
template <class T>
std::uint64_t digest(queue cpu, std::size_t rows, float scale) {
  constexpr std::size_t width = 1152;
  const std::size_t count = rows * width;
  std::vector<float> floats(count);
  std::vector<int> indices(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    floats[i] =
        detail::bit_cast<float>(detail::bit_cast<std::uint32_t>(scale) ^ (device::random_bits(i, 0) & 0x80ffffff));
    indices[i] = static_cast<int>(device::random_bits(i, 1) % 7);
  }
  std::vector<T> a(count);
  std::vector<T> out(count);
  std::vector<float8_e4m3> bytes(count);
  std::uint64_t hash = 0;
  const auto record = [&](std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) hash = hash * 0x100000001b3 + out[i].bits();
  };
  kernels::convert(cpu, floats.data(), a.data(), count);
  kernels::convert_stochastic(cpu, floats.data(), out.data(), count, 1);
  record(count);
  kernels::convert(cpu, a.data(), bytes.data(), count);
  kernels::convert(cpu, bytes.data(), out.data(), count);
  record(count);
  const std::vector<T> ones(count, 1);
  kernels::silu_mul(cpu, a.data(), ones.data(), out.data(), count);
  kernels::index_add(cpu, out.data(), 7, width, indices.data(), a.data(), rows);
  kernels::scatter_add(cpu, out.data(), 7, indices.data(), a.data(), count);
  record(count);
  const auto* weights = reinterpret_cast<const std::uint8_t*>(floats.data());
  kernels::matvec(cpu, {weights, ones.data(), weights, rows, width}, a.data(), out.data());
  kernels::sum(cpu, a.data(), &out[rows], count);
  kernels::dot(cpu, a.data(), ones.data(), &out[rows + 1], count);
  record(rows + 2);
  return hash;
}

queue queue_with_vectors(const char* name) {
  setenv("HALFWAY_CPU_VECTORS", name, 1);
  const std::shared_ptr<void> restore(nullptr, [](void*) { unsetenv("HALFWAY_CPU_VECTORS"); });
  return queue::cpu();
}

TEST(Kernels, EverySetOfVectorInstructionsGivesTheSameBits) {
  for (const char* name : {"baseline", "avx2"}) {
    EXPECT_EQ(digest<half>(queue_with_vectors(name), 33, 1), digest<half>(queue::cpu(), 33, 1)) << name;
    EXPECT_EQ(digest<half>(queue_with_vectors(name), 33, 1e-5F), digest<half>(queue::cpu(), 33, 1e-5F)) << name;
    EXPECT_EQ(digest<bfloat16>(queue_with_vectors(name), 33, 1), digest<bfloat16>(queue::cpu(), 33, 1)) << name;
  }
  expect_error(fault::invalid_argument, "HALFWAY_CPU_VECTORS is 'mmx'", [] { queue_with_vectors("mmx"); });
}

TEST(Kernels, ThreadsChangeNoBit) {
  EXPECT_EQ(digest<half>(queue::cpu(1), 2801, 0.01F), digest<half>(queue::cpu(3), 2801, 0.01F));
}

TEST(Kernels, TheCallersFloatingPointModesChangeNoBit) {
  const auto digests = [] {
    std::vector<std::uint64_t> all;
    for (const char* name : {"baseline", "avx512"}) {
      all.push_back(digest<half>(queue_with_vectors(name), 9, 0.01F));
      all.push_back(digest<half>(queue_with_vectors(name), 9, 1e-5F));
      all.push_back(digest<bfloat16>(queue_with_vectors(name), 9, 1e-39F));
    }
    return all;
  };
  const auto expected = digests();
  std::fenv_t usual;
  std::fegetenv(&usual);
  std::fesetround(FE_DOWNWARD);
#ifdef __SSE2__
  _mm_setcsr(_mm_getcsr() | 0x8040);  // flush subnormal results and operands
#endif
  const auto got = digests();
  EXPECT_EQ(std::fegetround(), FE_DOWNWARD);
  std::fesetenv(&usual);
  EXPECT_EQ(got, expected);
}

// Pages that are only read cost no memory.
TEST(Kernels, CountsBeyond32Bits) {
  constexpr std::size_t count = (std::size_t{1} << 32) + 3;
  void* pages = mmap(nullptr, 2 * count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) GTEST_SKIP() << "cannot map 8 GiB";
#ifdef MADV_HUGEPAGE
  madvise(pages, 2 * count, MADV_HUGEPAGE);
#endif
  auto* values = static_cast<half*>(pages);
  queue cpu = queue::cpu();
  const std::int64_t last = count - 1;
  const half three = 3;
  kernels::scatter_add(cpu, values, count, &last, &three, 1);
  float total = 0;
  kernels::sum(cpu, values, &total, count);
  EXPECT_EQ(total, 3);
  EXPECT_TRUE(has_value(values[count - 1], 3));
  munmap(pages, 2 * count);
}

}  // namespace
}  // namespace halfway::test
