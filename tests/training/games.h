#pragma once

#include <vector>

#include "battleship/core/layout_search.h"
#include "battleship/training/game_batch.h"
#include "support/brute_force.h"

namespace battleship::test {

/// An observation that owns its numbers.
struct Seen {
  std::vector<std::int8_t> board;
  std::vector<std::int8_t> afloat;

  [[nodiscard]] training::Observation view() const { return {board, afloat}; }
  friend bool operator==(const Seen&, const Seen&) = default;
};

inline Seen seenIn(const OpponentGrid& grid) {
  Seen seen{std::vector<std::int8_t>(static_cast<std::size_t>(grid.rules().cells())),
            std::vector<std::int8_t>(static_cast<std::size_t>(grid.rules().fleet.longest()))};
  training::writeBoard(grid, seen.board);
  training::writeAfloat(grid, seen.afloat);
  return seen;
}

/// Small rules under which a fleet fits, with one shot a turn.
inline Rules playableSmallRules(Random& random) {
  for (;;) {
    Rules rules = random.below(3) == 0 ? randomNewerRules(random) : randomSmallRules(random);
    rules.turns = Turns::Alternate;
    rules.salvo = 0;
    if (findLayout(OpponentGrid(rules)).verdict == Verdict::Possible) return rules;
  }
}

}  // namespace battleship::test
