#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "battleship/record/match_record.h"

namespace battleship {

/// An answered shot.
struct Move {
  Side by;
  Shot shot;
  /// A base-protocol peer's second shot at one cell.
  bool isRepeat = false;
  /// Whether the shooter had a hint on this turn.
  bool isHinted = false;
  /// How many shots of the same salvo came before it. Their answers were not yet known.
  std::size_t placeInSalvo = 0;
  /// All that its turn called. The last turn's may go unanswered, once the last ship is sunk.
  Salvo called{};
};

[[nodiscard]] std::vector<Move> movesOf(const MatchRecord& record);

/// What `shooter` has learnt from `moves`.
[[nodiscard]] OpponentGrid gridAfter(const Rules& rules, std::span<const Move> moves, Side shooter);

struct Accuracy {
  int shots = 0;
  int hits = 0;

  [[nodiscard]] double share() const { return shots == 0 ? 0 : static_cast<double>(hits) / shots; }
};

[[nodiscard]] Accuracy accuracyOf(std::span<const Move> moves, Side shooter);

}  // namespace battleship
