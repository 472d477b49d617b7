#include "battleship/store/past_matches.h"

#include "battleship/core/errors.h"
#include "battleship/record/match_log.h"

namespace battleship::store {

std::vector<PastMatch> pastMatches(const History& history, std::vector<LoggedSide> sides) {
  std::vector<PastMatch> matches;
  matches.reserve(sides.size());
  for (LoggedSide& side : sides) {
    matches.push_back({std::move(side.file), side.side, std::move(side.started),
                       std::move(side.summary.value())});
  }
  for (const std::size_t index : dueReviews(matches)) {
    PastMatch& match = matches[index];
    if (const auto kept = history.reviewOf(match.summary, match.side))
      match.costs = parseShotCosts(*kept);
  }
  return matches;
}

void review(PastMatch& match, Database& database, const kit::ParallelFor& loop) try {
  match.costs = costsOf(readMatchLog(database.folder() / match.log).record, match.side, loop);
  keepReview(database, match.summary, match.side, toString(*match.costs));
} catch (const InputError&) {
  // One match fewer is reviewed.
}

}  // namespace battleship::store
