// Fits a kernel's constants by damped Gauss-Newton steps.
#include <Eigen/Dense>
#include <cmath>

#include "problem.h"

namespace generator {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

// Redundant constants may move this far, or by this share, for the price of the error that the fit has anyway.
constexpr double freedom = 1e-3;

class residuals {
 public:
  explicit residuals(const problem& task) : task_(task) {
    for (const sample& point : task.samples) {
      if (point.ulp != 0) points_.push_back(point);
    }
  }

  // Errors in ulp, scaled so that their norm is the root mean square. Logarithms keep a poor guess from dominating.
  VectorXd at(const VectorXd& constants) const {
    VectorXd errors(points_.size());
    for (Index i = 0; i < errors.size(); ++i) {
      const sample& point = points_[static_cast<std::size_t>(i)];
      errors[i] = std::log(task_.ideal(point.x, constants.data()) / point.exact) * point.exact / point.ulp;
    }
    return errors / std::sqrt(errors.size());
  }

  double float_error(const VectorXd& constants) const {
    const Eigen::VectorXf floats = constants.cast<float>();
    const VectorXd rounded = floats.cast<double>();
    double sum = 0;
    for (const sample& point : points_) {
      sum += std::pow((task_.nvidia(point.x, floats.data()) - task_.ideal(point.x, rounded.data())) / point.ulp, 2);
    }
    return std::sqrt(sum / static_cast<double>(points_.size()));
  }

  // The derivatives, above rows that charge `price` for each constant's freedom.
  MatrixXd jacobian(const VectorXd& constants, double price) const {
    const Index size = constants.size();
    MatrixXd slopes = MatrixXd::Zero(static_cast<Index>(points_.size()) + size, size);
    for (Index i = 0; i < size; ++i) {
      const VectorXd step = VectorXd::Unit(size, i) * 1e-5 * std::max(std::abs(constants[i]), 1e-4);
      slopes.col(i).head(slopes.rows() - size) = (at(constants + step) - at(constants - step)) / (2 * step[i]);
      slopes(slopes.rows() - size + i, i) = price / (freedom * std::max(std::abs(constants[i]), 1.0));
    }
    return slopes;
  }

 private:
  const problem& task_;
  std::vector<sample> points_;
};

}  // namespace

fit least_squares(const problem& task) {
  const auto size = static_cast<Index>(task.first_guess.size());
  if (size == 0) return {};
  const residuals errors(task);
  VectorXd constants = VectorXd::Map(task.first_guess.data(), size);
  for (int iteration = 0; iteration < 60; ++iteration) {
    const VectorXd now = errors.at(constants);
    VectorXd goal = VectorXd::Zero(now.size() + size);
    goal.head(now.size()) = -now;
    VectorXd step = errors.jacobian(constants, 1e-4 * now.norm() + 1e-9).householderQr().solve(goal);
    for (int halving = 0; halving < 30 && !(errors.at(constants + step).norm() <= now.norm()); ++halving) step /= 2;
    constants += step;
    if (errors.at(constants).norm() > 0.9999 * now.norm()) break;
  }
  fit result{
      {constants.begin(), constants.end()}, {}, std::hypot(errors.at(constants).norm(), errors.float_error(constants))};
  const MatrixXd r = errors.jacobian(constants, result.error).householderQr().matrixQR().topRows(size);
  for (Index i = 0; i < size; ++i) result.r.emplace_back(r.row(i).begin(), r.row(i).end());
  return result;
}

}  // namespace generator
