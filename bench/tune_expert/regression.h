#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "battleship/strategies/fast_path.h"

namespace battleship::tuning {

using Vector = std::vector<float>;

[[nodiscard]] inline float dot(std::span<const float> left, std::span<const float> right) {
  float sum = 0;
  for (std::size_t index = 0; index < left.size(); ++index) sum += left[index] * right[index];
  return sum;
}

/// Ridge regression, from running sums.
class Regression {
 public:
  explicit Regression(std::size_t size)
      : size_(size),
        stride_((size + kLanes - 1) / kLanes * kLanes),
        row_(stride_),
        products_(size * stride_),
        targets_(size) {}

  /// The sums are in two halves, since the costly one needs only a sample of the inputs.
  void addInput(std::span<const float> input, float weight) {
    std::copy(input.begin(), input.end(), row_.begin());
    onFastPath([&] {
      for (std::size_t row = 0; row < size_; ++row) {
        const double factor = weight * row_[row];
        for (std::size_t block = 0; block <= row && factor != 0; block += kLanes) {
          double* const sums = &products_[row * stride_ + block];
          const float* const values = &row_[block];
          for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += factor * values[lane];
        }
      }
    });
  }
  void addTarget(std::span<const float> input, float target) {
    for (std::size_t index = 0; index < size_; ++index) targets_[index] += input[index] * target;
  }

  /// Multiplies the sums, so that older examples count for less.
  void fade(double inputs, double targets) {
    for (double& sum : products_) sum *= inputs;
    for (double& sum : targets_) sum *= targets;
  }

  /// By Cholesky's factorisation. `ridgeOf(index)` says how hard each weight is pulled to 0.
  template <typename Ridge>
  [[nodiscard]] Vector solve(Ridge ridgeOf) const {
    std::vector<double> lower = products_;
    std::vector<double> result = targets_;
    const auto at = [&](std::size_t row, std::size_t column) -> double& {
      return lower[row * stride_ + column];
    };
    for (std::size_t row = 0; row < size_; ++row) {
      at(row, row) += ridgeOf(row);
      for (std::size_t column = 0; column <= row; ++column) {
        double rest = at(row, column);
        for (std::size_t k = 0; k < column; ++k) rest -= at(row, k) * at(column, k);
        at(row, column) = column < row ? rest / at(column, column) : std::sqrt(rest);
      }
      for (std::size_t k = 0; k < row; ++k) result[row] -= at(row, k) * result[k];
      result[row] /= at(row, row);
    }
    for (std::size_t row = size_; row-- > 0;) {
      for (std::size_t k = row + 1; k < size_; ++k) result[row] -= at(k, row) * result[k];
      result[row] /= at(row, row);
    }
    return {result.begin(), result.end()};
  }

 private:
  static constexpr std::size_t kLanes = 8;

  std::size_t size_;
  std::size_t stride_;
  Vector row_;
  std::vector<double> products_;
  std::vector<double> targets_;
};

}  // namespace battleship::tuning
