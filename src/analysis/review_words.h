#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "battleship/analysis/replay.h"
#include "battleship/analysis/review.h"
#include "battleship/core/percent.h"
#include "battleship/core/ship_names.h"

namespace battleship {

// A review in the words that the terminal and the pages share.

struct CostlyShot {
  /// Into the match's moves.
  std::size_t index = 0;
  /// "Move 14: A1 had a 4% chance; E5 had 43%."
  std::string text;
};

/// What a player is told at the end of a match. It says "you".
struct ReviewSummary {
  /// Up to three, the costliest first.
  std::vector<CostlyShot> costliest;
  std::vector<std::string> luckAndSkill;

  /// All of it, with a heading over the shots.
  [[nodiscard]] std::vector<std::string> lines() const;
};

[[nodiscard]] ReviewSummary summarizeReview(const Review& review, std::span<const Move> moves,
                                            Side side);

/// "B7 hit", without the `ship=3` that is meant for programs.
[[nodiscard]] std::string plainShot(Shot shot);
/// "Ann: B7 miss", with a word on the ship, a hint or a repeat.
[[nodiscard]] std::string describeMove(const Replay& replay, std::size_t index,
                                       ShipNames names = ShipNames::Classic);
/// "12% chance; E5 had 43% (mistake)".
[[nodiscard]] std::string describeRating(const Rating& rating);
/// How much of the result was luck, a sentence at a time.
[[nodiscard]] std::vector<std::string> describeLuck(const Replay& replay, const Review& review);

struct SummaryRow {
  std::string label;
  PerSide<std::string> values;
};

[[nodiscard]] std::vector<SummaryRow> summaryRows(const Replay& replay, const Review& review);

}  // namespace battleship
