#pragma once

#include <string>
#include <vector>

#include "battleship/analysis/review_summary.h"
#include "battleship/ui/replay/replay.h"

namespace battleship::ui {

/// The match move by move, with the final boards and the result.
[[nodiscard]] std::string movesText(const Replay& replay);
/// Whether the log is sound and finished, and what it proves.
[[nodiscard]] std::string verdictText(const Replay& replay);
/// Every shot against the best on offer, each side's totals, the worst misses and the luck.
[[nodiscard]] std::string reviewText(const Replay& replay, const Review& review);

// The phrases that the text, the viewer and the page share.

/// " 30/71   42%", always as wide.
[[nodiscard]] std::string formatAccuracy(const Accuracy& accuracy);
/// "Ann: B7 miss", with a word on the ship, a hint or a repeat.
[[nodiscard]] std::string describeMove(const Replay& replay, std::size_t index);
/// "12% chance; E5 had 43% (mistake)".
[[nodiscard]] std::string describeRating(const Rating& rating);
/// How much of the result was luck, a sentence at a time.
[[nodiscard]] std::vector<std::string> describeLuck(const Replay& replay, const Review& review);

struct SummaryRow {
  std::string label;
  PerSide<std::string> values;
};

[[nodiscard]] std::vector<SummaryRow> summaryRows(const Replay& replay, const Review& review);

}  // namespace battleship::ui
