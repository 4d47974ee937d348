// Comparison, classification and selection against the portable code.
#include "lanewise.h"
#include "registry/core_operations.h"

namespace halfway::program {

// The references here come from comparisons, so that they share no code with the classifiers.
template <class T>
struct classify_sweep {
  static constexpr int input_bits = 16;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const vec<T, 2> v{detail::make<T>(index), detail::make<T>(index + 0x8123)};
    outcome result;
    result.compare(lane_classes(v, 0), expected_classes(v.x), v.x);
    result.compare(lane_classes(v, 1), expected_classes(v.y), v.y);
    result.compare(lane_classes(v.x, 0), expected_classes(v.x), v.x);
    return result;
  }

 private:
  template <class... Bools>
  HALFWAY_INLINE static int as_digits(Bools... flags) {
    int digits = 0;
    ((digits = digits * 16 + (flags ? 1 : 0)), ...);
    return digits;
  }

  template <class Mask>
  HALFWAY_INLINE static bool lane_of(Mask flags, [[maybe_unused]] int lane) {
    if constexpr (detail::is_same<Mask, bool>) {
      return flags;
    } else {
      return flags[lane];
    }
  }

  template <class V>
  HALFWAY_INLINE static int lane_classes(V v, int lane) {
    return as_digits(lane_of(halfway::isnan(v), lane), lane_of(halfway::isinf(v), lane),
                     lane_of(halfway::isfinite(v), lane), lane_of(halfway::isnormal(v), lane),
                     lane_of(is_subnormal(v), lane), lane_of(halfway::signbit(v), lane));
  }

  HALFWAY_INLINE static int expected_classes(T x) {
    using f = detail::format<T>;
    const T size = detail::make<T>(x.bits() & f::magnitude);
    const bool nan = portable_result<detail::not_equal_op>(x, x);
    const bool finite = portable_result<detail::less_op>(size, detail::make<T>(f::infinity));
    const bool tiny = portable_result<detail::less_op>(size, detail::make<T>(f::min_normal));
    return as_digits(nan, !nan && !finite, finite, finite && !tiny, tiny && size.bits() != 0, x.bits() != size.bits());
  }
};

template <class T>
struct select_sweep {
  static constexpr int input_bits = 32;

  HALFWAY_INLINE static outcome at(std::uint32_t index) {
    const T a = detail::make<T>(index);
    const T b = detail::make<T>(index >> 16);
    const T c = detail::make<T>(sample_field(device::scramble(index)));
    const vec<T, 4> left{a, b, c, a};
    const vec<T, 4> right{b, c, a, c};
    const vec<T, 4> chosen = select(left < right, left, right);
    outcome result;
    for (int lane = 0; lane < 4; ++lane) {
      const T x = left[lane];
      const T y = right[lane];
      result.compare(chosen[lane], portable_result<detail::less_op>(x, y) ? x : y, x, y);
    }
    result.compare(clamp(a, b, c), portable_result<detail::min_op>(portable_result<detail::max_op>(a, b), c), a, b, c);
    return result;
  }
};

namespace {

void add_checks(backend& to) {
#define HALFWAY_ADD_CHECK(name, ...) add_lanewise<operation::name>(to, #name);
  HALFWAY_COMPARISON_OPERATIONS(HALFWAY_ADD_CHECK)
  add_sweep<classify_sweep<half>>(to, "classify half");
  add_sweep<classify_sweep<bfloat16>>(to, "classify bfloat16");
  add_sweep<select_sweep<half>>(to, "select and clamp half");
  add_sweep<select_sweep<bfloat16>>(to, "select and clamp bfloat16");
}

HALFWAY_REGISTER(add_checks);

}  // namespace
}  // namespace halfway::program
