#pragma once

#include "battleship/core/opponent_grid.h"
#include "battleship/core/own_grid.h"
#include "battleship/core/rules.h"

namespace battleship {

/// One player's sheet of paper.
class Board {
 public:
  explicit Board(const Rules& rules) : own_(rules), opponent_(rules) {}
  Board(const OwnGrid& own, const OpponentGrid& opponent) : own_(own), opponent_(opponent) {}

  [[nodiscard]] const Rules& rules() const { return own_.rules(); }
  [[nodiscard]] OwnGrid& ownGrid() { return own_; }
  [[nodiscard]] const OwnGrid& ownGrid() const { return own_; }
  [[nodiscard]] OpponentGrid& opponentGrid() { return opponent_; }
  [[nodiscard]] const OpponentGrid& opponentGrid() const { return opponent_; }

 private:
  OwnGrid own_;
  OpponentGrid opponent_;
};

}  // namespace battleship
