#pragma once

#include <cstdint>
#include <span>

#include "battleship/core/fleet.h"
#include "battleship/core/own_grid.h"
#include "battleship/core/random.h"
#include "battleship/strategies/strategy.h"

namespace battleship {

/// Misses, by how things stood when they were called.
struct Misses {
  /// No ship afloat had been hit.
  std::int64_t hunting = 0;
  std::int64_t finishing = 0;
  /// The rules had shown the cell to be empty. Such a miss is neither of the above.
  std::int64_t knownWater = 0;

  Misses& operator+=(const Misses& other);
};

/// One game against a legal fleet that never fires back.
class ShootOut {
 public:
  ShootOut(const Rules& rules, const Fleet& fleet) : target_(rules, fleet), grid_(rules) {}

  [[nodiscard]] const OpponentGrid& grid() const { return grid_; }
  [[nodiscard]] const Misses& misses() const { return misses_; }
  [[nodiscard]] bool isOver() const { return target_.shipsAfloat() == 0; }
  /// Every salvo is a full one, since the shooter loses no ship.
  [[nodiscard]] int cellsDue() const;

  /// These throw `IllegalMove` for a cell that is off the board or shot before.
  void fire(std::span<const GridPosition> cells);
  void playOut(Strategy& strategy, Random& random);

 private:
  [[nodiscard]] std::int64_t& missesLike(GridPosition cell);
  bool hits(GridPosition cell);

  OwnGrid target_;
  OpponentGrid grid_;
  Misses misses_;
  int hitsOnShipsAfloat_ = 0;
};

/// Plays out one game, and counts the shots.
[[nodiscard]] int shotsToSink(const Rules& rules, const Fleet& fleet, Strategy& strategy,
                              Random& random);

/// Picks the fleet that `seeker` takes longest to sink, by successive halving: each round plays
/// twice as many games against each remaining fleet, and drops the half that was sunk sooner.
[[nodiscard]] Fleet longestLasting(Rules rules, std::span<const Fleet> fleets, Strategy& seeker,
                                   Random& random);

}  // namespace battleship
