#pragma once

#include <string>

#include "battleship/analysis/review_words.h"

namespace battleship::ui {

/// The match move by move, with the final boards and the result.
[[nodiscard]] std::string movesText(const Replay& replay);
/// Whether the log is sound and finished, and what it proves.
[[nodiscard]] std::string verdictText(const Replay& replay);
/// Every shot against the best on offer, each side's totals, the worst misses and the luck.
[[nodiscard]] std::string reviewText(const Replay& replay, const Review& review);

/// The start in a log's header, in this machine's time zone: "2026-12-25 11:30 CET".
[[nodiscard]] std::string localDate(const std::string& started);

}  // namespace battleship::ui
