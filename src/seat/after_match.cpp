// What a `Controller` offers once a match is over.

#include "battleship/analysis/review_words.h"
#include "battleship/core/errors.h"
#include "battleship/files/data_directory.h"
#include "battleship/record/match_log.h"
#include "battleship/seat/controller.h"

namespace battleship::seat {
namespace {

struct ReviewStopped {};

}  // namespace

void Controller::offerRematch() {
  if (!view_.wantsRematch[side_]) game_.send(side_, table::OfferRematch{});
  if (view_.isHotSeat) game_.send(other(side_), table::OfferRematch{});
}

MatchRecord Controller::finishedMatch() const {
  // Until the end, a log holds a fleet that the view hides.
  if (!view_.end) throw InputError("the review comes when the match is over");
  return readMatchLog(view_.logPath).record;
}

bool Controller::isInHistory() const {
  std::error_code missing;
  return std::filesystem::equivalent(std::filesystem::path(view_.logPath).parent_path(),
                                     dataDirectory(), missing);
}

std::vector<std::string> Controller::review(const std::function<bool(double)>& progress) {
  if (!review_.empty()) return review_;
  const std::vector<Move> moves = movesOf(finishedMatch());
  try {
    const auto stopIfAsked = [&](std::size_t done, std::size_t count) {
      if (!progress(static_cast<double>(done) / static_cast<double>(count))) throw ReviewStopped();
    };
    const Review rated = reviewMatch(view_.match.rules(), moves, {stopIfAsked});
    for (const Side side : kSides) {
      if (view_.control[side] != Control::Person) continue;
      if (!review_.empty()) review_.emplace_back();
      if (view_.isHotSeat) review_.push_back("For " + view_.names[side] + ':');
      const auto lines = summarizeReview(rated, moves, side).lines();
      review_.insert(review_.end(), lines.begin(), lines.end());
    }
  } catch (const ReviewStopped&) {
    return {};
  }
  return review_;
}

}  // namespace battleship::seat
