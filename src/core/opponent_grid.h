#pragma once

#include <span>

#include "battleship/core/fleet.h"
#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship {

/// A sinking shot, with every place where its ship may lie. Each reading covers the shot and
/// earlier hits only, since that shot was the ship's last cell.
struct Sinking {
  /// Ships of length 1 to 5 cross one cell in 1 + 4 + 6 + 8 + 10 ways.
  using Readings = InlineList<Ship, 29>;

  GridPosition position;
  /// Never loses the true one; empty only after answers that no fleet allows.
  Readings readings;

  [[nodiscard]] bool isKnown() const { return readings.size() == 1; }
};

/// What the answers to a player's shots tell about the other fleet. All that it claims holds in
/// every layout that fits the answers. It reasons locally, so it may not claim all that holds.
class OpponentGrid {
 public:
  explicit OpponentGrid(const Rules& rules)
      : rules_(rules), afloat_(rules.fleet), unknown_(rules.board()) {}

  /// Records an answer. Throws `IllegalMove` for a cell off the board or shot before; takes any
  /// answer, since whether a fleet allows it is a question for `findLayout`.
  void shotResult(const Shot& shot);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::span<const Shot> shots() const { return shots_; }
  [[nodiscard]] bool isShot(GridPosition cell) const {
    return hits_.contains(cell) || misses_.contains(cell);
  }

  /// Sinking shots included.
  [[nodiscard]] const Area& hits() const { return hits_; }
  [[nodiscard]] const Area& misses() const { return misses_; }
  /// The misses, and the cells of the board that the no-touch rule has shown to be empty.
  [[nodiscard]] const Area& water() const { return water_; }
  /// The hits that belong to a sunken ship in every reading.
  [[nodiscard]] const Area& wrecks() const { return wrecks_; }
  /// The hits that may belong to a ship afloat.
  [[nodiscard]] const Area& openHits() const { return openHits_; }
  /// The cells still worth a shot: neither hit nor known water.
  [[nodiscard]] const Area& unknown() const { return unknown_; }
  [[nodiscard]] Area unshot() const { return rules_.board() - hits_ - misses_; }
  /// The cells of `water` and `wrecks`, each once, in the order that they became known. No ship
  /// afloat lies there. The list only grows, so a strategy can read just what is new.
  [[nodiscard]] std::span<const GridPosition> settled() const { return settled_; }

  /// In the order of the shots.
  [[nodiscard]] std::span<const Sinking> sinkings() const { return sinkings_; }
  /// The sunken ships whose bow and stern are known.
  [[nodiscard]] Fleet sunkenShips() const;
  [[nodiscard]] int shipsAfloat() const {
    return rules_.fleet.ships() - static_cast<int>(sinkings_.size());
  }
  /// The fleet less each sinking whose length is known. Where lengths are not announced, this can
  /// hold more ships than `shipsAfloat`.
  [[nodiscard]] const ShipCounts& mayBeAfloat() const { return afloat_; }

 private:
  void recordHit(const Shot& shot);
  void recordSinking(const Shot& shot);
  void markWater(GridPosition cell);
  void markWreck(GridPosition hit);
  void markWaterAround(const Ship& ship);
  void adoptWhatIsCertain(std::size_t index);
  void narrowReadings();
  [[nodiscard]] bool narrow(std::size_t index);
  [[nodiscard]] bool onlyThisSinkingExplains(std::size_t index, GridPosition hit);
  [[nodiscard]] bool watchRoomForShipAfloat(GridPosition hit);

  Rules rules_;
  ShipCounts afloat_;
  Area hits_;
  Area misses_;
  Area water_;
  Area wrecks_;
  Area openHits_;
  Area unknown_;
  /// The cells where a hit or a miss could rule out a reading. Other shots need no second look.
  Area watched_;
  /// A bit for each sinking: whether it has several readings, and whether its length is settled.
  std::uint32_t ambiguous_ = 0;
  std::uint32_t lengthSettled_ = 0;
  InlineList<Sinking, kMaxShips> sinkings_;
  InlineList<Shot, kMaxCells> shots_;
  InlineList<GridPosition, kMaxCells + 1> settled_;
};

}  // namespace battleship
