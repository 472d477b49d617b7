#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "battleship/core/event.h"
#include "battleship/core/fleet.h"
#include "battleship/core/opponent_grid.h"

namespace battleship {

/// A `Player` cannot go on, and forfeits the game.
class PlayerFault : public std::runtime_error {
 public:
  PlayerFault(Ending reason, const std::string& message)
      : std::runtime_error(message), reason_(reason) {}

  [[nodiscard]] Ending reason() const { return reason_; }

 private:
  Ending reason_;
};

/// A strategy or an outside program in a seat. It plays many games, one after another, and each
/// call may block or throw `PlayerFault`. Whoever calls it checks its fleets and shots.
class Player {
 public:
  virtual ~Player() = default;

  virtual void newGame(const Rules& rules, std::uint64_t seed) = 0;
  /// Not called when the fleet comes from a file or a log.
  [[nodiscard]] virtual Fleet placeFleet() = 0;
  /// `count` cells; `grid` holds the answers to all its shots so far.
  [[nodiscard]] virtual Salvo callShots(const OpponentGrid& grid, int count) = 0;
  /// Whether `callShots` never blocks, and takes only microseconds.
  [[nodiscard]] virtual bool firesInstantly() const { return false; }

  virtual void shotAnswered(const Shot& /*shot*/) {}
  virtual void shotTaken(const Shot& /*shot*/) {}
  /// `opponent` holds as much of the other fleet as is known.
  virtual void gameOver(bool /*won*/, const Fleet& /*opponent*/) {}
};

}  // namespace battleship
