// Models of the wavefront instructions for a thread that is the only active lane of its wavefront, and of the byte dot
// products.
// No HIP header, whose functions would bring in calls of the instructions that this file defines.

#define MODEL extern "C" __device__ __attribute__((used))

namespace {

__device__ unsigned lane() { return __builtin_amdgcn_workitem_id_x() % __builtin_amdgcn_wavefrontsize(); }

__device__ unsigned long long ballot(bool vote) { return static_cast<unsigned long long>(vote) << lane(); }

template <class Integer>
__device__ unsigned long long compare(Integer a, Integer b, int predicate) {
  constexpr int equal = 32;
  constexpr int not_equal = 33;
  if (predicate != equal && predicate != not_equal) __builtin_trap();
  return ballot((a == b) == (predicate == equal));
}

__device__ unsigned count_below(unsigned lanes, unsigned first_lane) {
  const unsigned below = lane() > first_lane ? lane() - first_lane : 0;
  return __builtin_popcountll(lanes & ((1ULL << below) - 1));
}

template <class Byte>
__device__ unsigned dot(unsigned a, unsigned b, unsigned sum) {
  for (; a != 0; a >>= 8, b >>= 8) sum += static_cast<Byte>(a) * static_cast<Byte>(b);
  return sum;
}

}  // namespace

MODEL unsigned long long amdgcn_exec() { return ballot(true); }
MODEL unsigned long long amdgcn_icmp_i64_i32(int a, int b, int predicate) { return compare(a, b, predicate); }
MODEL unsigned long long amdgcn_icmp_i64_i64(long a, long b, int predicate) { return compare(a, b, predicate); }
MODEL unsigned amdgcn_mbcnt_lo(unsigned lanes, unsigned sum) { return sum + count_below(lanes, 0); }
MODEL unsigned amdgcn_mbcnt_hi(unsigned lanes, unsigned sum) { return sum + count_below(lanes, 32); }
MODEL bool amdgcn_is_shared(void*) { return false; }
MODEL void amdgcn_s_sleep(int) {}

// Every other lane offers its own number, which shows a test where a shuffle read from.
MODEL unsigned amdgcn_ds_bpermute(unsigned address, unsigned word) {
  const unsigned source = address / 4 % __builtin_amdgcn_wavefrontsize();
  return source == lane() ? word : source;
}

MODEL unsigned amdgcn_sdot4(unsigned a, unsigned b, unsigned sum, bool) { return dot<signed char>(a, b, sum); }
MODEL unsigned amdgcn_udot4(unsigned a, unsigned b, unsigned sum, bool) { return dot<unsigned char>(a, b, sum); }
MODEL unsigned amdgcn_sudot4(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b, unsigned sum, bool) {
  if (!a_is_signed || !b_is_signed) __builtin_trap();
  return dot<signed char>(a, b, sum);
}
