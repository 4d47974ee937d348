#include "sweep.h"

#include <algorithm>
#include <set>
#include <vector>

namespace halfway::program {
inline namespace HALFWAY_BACKEND {
namespace {

// A launch takes well under a second, which keeps progress moving and a display's watchdog quiet.
constexpr std::uint64_t launch_size = HALFWAY_LANGUAGE_GPU ? 1U << 28 : 1U << 24;
constexpr std::uint32_t digest_size = 1U << 16;

std::vector<sweep_tally> run(sweep_launcher launch, std::uint64_t first, std::uint64_t count, bool sampled) {
  const auto workers = static_cast<std::uint32_t>(std::min<std::uint64_t>(device::parallelism(), count));
  const device::buffer<sweep_tally> tallies(workers);
  launch({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count), workers, sampled}, tallies.data(),
         nullptr);
  return tallies.download();
}

std::string describe(sweep_launcher launch, std::uint32_t index) {
  const device::buffer<sweep_tally> tally(1);
  const device::buffer<outcome> stored(1);
  launch({index, 1, 1, false}, tally.data(), stored.data());
  const outcome result = stored.download()[0];
  std::string text = "inputs";
  for (int i = 0; i < result.input_count; ++i) text += " " + hexadecimal(result.inputs[i]);
  return text + " gave " + hexadecimal(result.got) + ", expected " + hexadecimal(result.expected);
}

check_result run_sweep(sweep_launcher launch, int input_bits, const check_options& options) {
  const std::uint64_t all = std::uint64_t{1} << input_bits;
  const std::uint64_t quick_size = std::max(device::parallelism() * 128, options.samples);
  check_result result;
  result.cases = options.exhaustive ? all : std::min(all, quick_size);
  std::set<std::uint32_t> failed;
  for (std::uint64_t first = 0; first < result.cases; first += launch_size) {
    options.progress(static_cast<double>(first) / static_cast<double>(result.cases));
    for (const sweep_tally& tally :
         run(launch, first, std::min(launch_size, result.cases - first), result.cases < all)) {
      result.failures += tally.failures;
      if (tally.failures != 0) failed.insert(tally.first_failure);
      if (failed.size() > check_result::most_examples) failed.erase(std::prev(failed.end()));
    }
  }
  for (const std::uint32_t index : failed) result.examples.push_back(describe(launch, index));
  return result;
}

std::uint64_t digest(sweep_launcher launch, int input_bits) {
  std::uint64_t sum = 0;
  for (const sweep_tally& tally : run(launch, 0, digest_size, input_bits > 16)) sum += tally.digest;
  return sum;
}

}  // namespace

check make_sweep_check(std::string name, int input_bits, sweep_launcher launch) {
  return {std::move(name), [=](const check_options& options) { return run_sweep(launch, input_bits, options); },
          [=] { return digest(launch, input_bits); }};
}

}  // namespace HALFWAY_BACKEND
}  // namespace halfway::program
