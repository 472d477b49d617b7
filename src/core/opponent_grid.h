#pragma once

#include <span>

#include "battleship/core/fleet.h"
#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship {

/// Ships of length 1 to 8 cross one cell in 1 + 4 + 6 + ... + 16 ways.
inline constexpr std::size_t kMaxShipsOverCell = kMaxShipLength * (kMaxShipLength + 1) - 1;

/// A sinking shot, with every place where its ship may lie. Each reading covers the shot and
/// earlier hits only, since that shot was the ship's last cell.
struct Sinking {
  using Readings = InlineList<Ship, kMaxShipsOverCell>;

  GridPosition position;
  /// Never loses the true one; empty only after answers that no fleet allows.
  Readings readings;

  [[nodiscard]] bool isKnown() const { return readings.size() == 1; }
};

/// A ship that answers have named, under `announce=name`.
struct NamedShip {
  int place;
  int length;
  /// From its first hit to its last. Only after a lie can that be bent, or too long.
  Ship struck;
  bool isSunk;
};

/// What the answers to a player's shots tell about the other fleet. All that it claims holds in
/// every layout that fits the answers. It reasons locally, so it may not claim all that holds.
class OpponentGrid {
 public:
  explicit OpponentGrid(const Rules& rules)
      : rules_(rules),
        afloat_(rules.fleet),
        unknown_(rules.board()),
        hasLongShips_(rules.fleet.longest() > 5) {}

  /// Records an answer. Throws `IllegalMove` for a cell off the board or shot before; takes any
  /// answer, since whether a fleet allows it is a question for `findLayout`.
  void shotResult(const Shot& shot) {
    const GridPosition cell = shot.position;
    if (!rules_.contains(cell) || isShot(cell) || (shot.isSinking() && shipsAfloat() == 0)) {
      refuse(cell);
    }
    if (shot.isHit()) {
      shots_.add(shot);
      recordHit(shot);
    } else {
      // Not a copy: reading it whole would wait for the caller's stores of its parts.
      shots_.add({cell});
      settled_.addIf(unknown_.contains(cell), cell);
      misses_.insert(cell);
      water_.insert(cell);
      unknown_.erase(cell);
    }
    if (ambiguous_ != 0 && (shot.isSinking() || watched_.contains(cell))) narrowReadings();
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::span<const Shot> shots() const { return shots_; }
  [[nodiscard]] bool isShot(GridPosition cell) const {
    return hits_.contains(cell) || misses_.contains(cell);
  }

  /// Sinking shots included.
  [[nodiscard]] const Area& hits() const { return hits_; }
  [[nodiscard]] const Area& misses() const { return misses_; }
  /// The misses, and the cells of the board that the rule on touching has shown to be empty.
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
  /// The cells where a hit or a miss could rule out a reading. A shot elsewhere changes `wrecks`,
  /// `mayBeAfloat` and these cells only if it sinks a ship.
  [[nodiscard]] const Area& watched() const { return watched_; }
  /// The sunken ships whose bow and stern are known.
  [[nodiscard]] Fleet sunkenShips() const;
  [[nodiscard]] int shipsAfloat() const {
    return rules_.fleet.ships() - static_cast<int>(sinkings_.size());
  }
  /// The fleet less each sinking whose length is known. Where lengths are not announced, this can
  /// hold more ships than `shipsAfloat`.
  [[nodiscard]] const ShipCounts& mayBeAfloat() const { return afloat_; }

  /// In the order of their first hits. A hit may leave the name out, and then tells less.
  [[nodiscard]] std::span<const NamedShip> namedShips() const { return named_; }
  /// Whether a ship could lie there for all that names tell: it covers no named hit, or all those
  /// of one ship, whose length it has.
  [[nodiscard]] bool agreesWithNames(const Ship& ship) const;
  /// These two go by named answers alone.
  [[nodiscard]] Area hitsOn(int place) const;
  [[nodiscard]] bool isSunk(int place) const;

 private:
  [[noreturn, gnu::cold]] void refuse(GridPosition cell) const;
  void recordHit(const Shot& shot);
  void recordName(const Shot& shot);
  void markWaterBetweenHits(GridPosition hit);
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
  Area watched_;
  /// A bit for each sinking: whether it has several readings, and whether its length is settled.
  std::uint32_t ambiguous_ = 0;
  std::uint32_t lengthSettled_ = 0;
  /// Whether a ship is too long for `Area::rowAround`.
  bool hasLongShips_;
  /// With room for one more, which stands for all the names that no ship has.
  InlineList<NamedShip, kMaxShips + 1> named_;
  InlineList<Sinking, kMaxShips> sinkings_;
  InlineList<Shot, kMaxCells> shots_;
  InlineList<GridPosition, kMaxCells + 1> settled_;
};

}  // namespace battleship
