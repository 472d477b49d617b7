#pragma once

#include <array>

#include "battleship/strategies/adaptive/phases.h"
#include "battleship/strategies/adaptive/search_model.h"

namespace battleship::adaptive {

/// Predicts where an opponent will search in the next game. It keeps a model for each period at
/// which a habit may return, and follows the one that would lately have hidden ships best. The
/// opponent's shots show that for every model, wherever the ships really lay.
class SearchForecast {
 public:
  /// `prior` is what to expect of an opponent who has not been seen.
  SearchForecast(const Spots& spots, const SearchModel& prior);

  void learn(const Search& search);

  [[nodiscard]] const SearchModel& model() const { return models_.due(best_ + 1); }
  /// The share of the opponent's finds that hiding by `model` would lately have avoided.
  [[nodiscard]] double gain() const { return scores_[best_].gain(); }

 private:
  /// These are decayed counts of the ships that the opponent would have found, had they been
  /// hidden, and had they been placed uniformly.
  struct Score {
    double found = 3;
    double expected = 4;

    [[nodiscard]] double gain() const { return 1 - found / expected; }
  };

  void score(const SearchModel& model, const Search& search, Score& score) const;

  const Spots& spots_;
  Phases<SearchModel> models_;
  std::array<Score, kLongestPeriod> scores_{};
  std::size_t best_ = 0;
};

}  // namespace battleship::adaptive
