// Looks among the float constants around a fit for those whose errors happen to misround nothing.
#include <algorithm>
#include <cmath>
#include <random>
#include <stdexcept>

#include "problem.h"
#include "units.h"

namespace generator {
namespace {

// The float constants nearest to `offset`, whose coordinates are the fit's independent directions. Each rounding is
// made up for by the constants that are still to be chosen.
std::vector<float> constants_at(const fit& start, const std::vector<double>& offset) {
  std::vector<float> constants(offset.size());
  for (std::size_t i = offset.size(); i-- > 0;) {
    double wanted = offset[i];
    for (std::size_t j = i + 1; j < offset.size(); ++j) wanted -= start.r[i][j] * (constants[j] - start.constants[j]);
    constants[i] = static_cast<float>(start.constants[i] + wanted / start.r[i][i]);
  }
  return constants;
}

// A random walk that is judged on the few inputs that have ever been missed; only a record is checked on them all.
class walk {
 public:
  walk(const problem& task, const fit& start) : task_(task), start_(start) {
    best_.misses = task.samples;
    check_in_full(constants_at(start, std::vector<double>(start.constants.size())));
  }

  const solution& best() const { return best_; }

  void run(int steps) {
    const std::size_t size = start_.constants.size();
    const double spread = start_.error * std::exp2(3.5 * uniform() - 2);
    const double temperature = 0.15 + 0.3 * uniform();
    std::vector<double> here(size);
    std::size_t misses = hard_.size();
    for (int step = 0; step < steps && !best_.misses.empty(); ++step) {
      const double stride = std::exp2(-8 * uniform());
      std::vector<double> next = here;
      for (double& value : next) value = value * std::sqrt(1 - stride * stride) + stride * spread * normal_(random_);
      const std::vector<float> constants = constants_at(start_, next);
      const auto allowed = misses + static_cast<std::size_t>(-temperature * std::log(1 - uniform()));
      const std::size_t count = count_misses(constants, allowed);
      if (count > allowed) continue;
      here = next;
      misses = count < best_.misses.size() ? check_in_full(constants) : count;
    }
  }

 private:
  double uniform() { return std::uniform_real_distribution<double>()(random_); }

  bool is_missed(const sample& point, const std::vector<float>& constants) const {
    return !is_right(task_, point, task_.nvidia(point.x, constants.data()));
  }

  // Stops past `allowed`. Missed inputs drift to the front, so that it stops soon.
  std::size_t count_misses(const std::vector<float>& constants, std::size_t allowed) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < hard_.size() && count <= allowed; ++i) {
      if (!is_missed(hard_[i], constants)) continue;
      ++count;
      std::swap(hard_[i], hard_[i / 2]);
    }
    return count;
  }

  std::size_t check_in_full(const std::vector<float>& constants) {
    solution candidate{constants, {}};
    int added = 0;
    for (const sample& point : task_.samples) {
      if (!is_missed(point, constants)) continue;
      candidate.misses.push_back(point);
      if (is_hard_[point.input] || ++added > 16) continue;
      is_hard_[point.input] = true;
      hard_.push_back(point);
    }
    if (candidate.misses.size() < best_.misses.size()) best_ = candidate;
    return candidate.misses.size();
  }

  const problem& task_;
  const fit& start_;
  solution best_;
  std::vector<sample> hard_;
  std::vector<bool> is_hard_ = std::vector<bool>(0x10000);
  std::mt19937_64 random_;
  std::normal_distribution<double> normal_;
};

}  // namespace

bool is_right(const problem& task, const sample& point, float result) {
  return std::isnan(result) ? std::isnan(task.widen(point.expected)) : task.round(result) == point.expected;
}

solution search(const problem& task, const fit& start, int rounds) {
  walk walker(task, start);
  for (int round = 0; round < rounds && !start.constants.empty(); ++round) walker.run(10000);
  return walker.best();
}

std::uint32_t margin(const problem& task, const std::vector<float>& constants) {
  std::uint32_t widest = 0;
  for (const sample& point : task.samples) {
    const auto cover = [&](float_kernel kernel) {
      const float result = kernel(point.x, constants.data());
      if (task.is_unusual(point.x, result) || is_right(task, point, result)) return;
      const std::uint16_t got = task.round(result);
      if (std::abs(got - point.expected) != 1) {
        throw std::runtime_error(task.function + " is far off at " + std::to_string(point.x));
      }
      const std::uint32_t tie = bits_of(task.widen(got) / 2 + task.widen(point.expected) / 2);
      widest = std::max(widest, std::max(tie, bits_of(result)) - std::min(tie, bits_of(result)) + 1);
    };
    cover(task.fused_cpu);
    cover(task.unfused_cpu);
    for (int errors = 0; errors < amd_unit::error_patterns; ++errors) {
      amd_unit::errors = errors;
      cover(task.amd);
    }
  }
  return widest;
}

}  // namespace generator
