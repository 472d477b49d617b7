#pragma once

#include "battleship/core/area.h"
#include "battleship/core/opponent_grid.h"
#include "battleship/core/random.h"
#include "battleship/strategies/past_game.h"

namespace battleship {

/// What `chooseShot` gets outside a salvo. Its address tells that sooner than `empty` does.
inline constexpr Area kNothingCalled;

/// A way to choose shots. One object plays many games under one set of rules, on one thread. It
/// sees its own shots' answers and its past games, and takes all its chance from `random`.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// Forgets the last game's shots.
  virtual void newGame(Random& /*random*/) {}

  /// A cell that is neither shot nor in `called`, the cells already named in this salvo. There is
  /// one, and a ship is afloat. Since the last call in this game, `grid` may have gained any number
  /// of shots, at any cells, and their answers may be ones that no fleet allows.
  [[nodiscard]] virtual GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                                                Random& random) = 0;

  /// Called after each game, if its registry entry says that it `learns`. All of this object's
  /// games are then against one opponent.
  virtual void learn(const PastGame& /*game*/) {}
};

}  // namespace battleship
