#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "battleship/app/stats/statistics.h"

namespace battleship::app {

/// Only the latest are reviewed: old habits are of no use, and a review takes time.
inline constexpr std::size_t kReviewedMatches = 50;

struct StatsOptions {
  /// Whose. If empty, the user's own; or, if they have played none, their bots'.
  std::string name{};
  int threads = 1;
  /// Told now and then how much is done, of how much, and its unit.
  std::function<void(std::size_t, std::size_t, std::string_view)> onProgress{};
};

/// From the terminal's logs in the data folder. The logs are the truth, so a database that is
/// damaged or cannot be written costs only time.
[[nodiscard]] Statistics gatherStatistics(const StatsOptions& options);

/// A match whose review is not in the database yet.
struct DueReview {
  store::LoggedSide match;
  Rules rules;
  std::vector<Move> moves;
  /// Where its result goes among the reviews. Copies of a log share one review.
  std::vector<std::size_t> places;
};

/// Statistics in two steps, so that a server can work out the slow reviews where it likes.
class StatisticsDraft {
 public:
  /// `stats` has what the matches do not tell, such as the name.
  StatisticsDraft(Statistics stats, std::vector<store::LoggedSide> matches,
                  const store::History& history);

  [[nodiscard]] const std::vector<DueReview>& dueReviews() const { return due_; }
  /// Works out one of those, and keeps it in the database.
  void review(const DueReview& due, store::Database& database, int threads,
              const std::function<void(std::size_t)>& progress = {});
  /// For when none is left to review.
  [[nodiscard]] Statistics finish();

 private:
  void findReview(const store::LoggedSide& match, const store::History& history);

  Statistics stats_;
  std::vector<ShotCosts> reviews_;
  std::vector<DueReview> due_;
};

/// From the logs of the player of `serve` with that ID.
[[nodiscard]] StatisticsDraft draftPlayerStatistics(store::Database& database,
                                                    const std::string& id, const std::string& name,
                                                    const store::History::Progress& progress);

}  // namespace battleship::app
