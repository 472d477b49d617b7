#pragma once

#include <cstddef>
#include <vector>

namespace battleship::adaptive {

/// An opponent may take turns among up to this many habits.
inline constexpr std::size_t kLongestPeriod = 3;

/// Keeps one model of all games, one of the odd games and one of the even ones, and one of every
/// third game from each start. A habit that returns at such a period stands out in its own model,
/// where the model of all games sees only a blur.
template <typename Model>
class Phases {
 public:
  explicit Phases(const Model& blank) {
    for (std::size_t period = 1; period <= kLongestPeriod; ++period)
      models_.emplace_back(period, blank);
  }

  /// Returns the model of the games that lie a multiple of `period` before the next one.
  [[nodiscard]] const Model& due(std::size_t period) const {
    return models_[period - 1][games_ % period];
  }

  /// Calls `learn` with each model that is due, and moves on to the next game.
  template <typename Learn>
  void learn(Learn learn) {
    for (std::vector<Model>& cycle : models_) learn(cycle[games_ % cycle.size()]);
    ++games_;
  }

 private:
  std::vector<std::vector<Model>> models_;
  std::size_t games_ = 0;
};

}  // namespace battleship::adaptive
