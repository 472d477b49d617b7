#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "battleship/core/fleet.h"
#include "battleship/core/rules.h"
#include "battleship/core/shot.h"

namespace battleship {

/// A player's own ships, and the shots that came in.
class OwnGrid {
 public:
  explicit OwnGrid(const Rules& rules) : rules_(rules) {}
  /// Takes `fleet` on trust: check one from outside with `whyIllegal` first.
  OwnGrid(const Rules& rules, const Fleet& fleet);

  /// Places the ship, or says why not.
  [[nodiscard]] std::optional<std::string> placeShip(const Ship& ship);

  /// Answers a shot at a cell of the board. A repeated shot does no damage and is a miss.
  Shot takeBlow(GridPosition position) {
    const bool isRepeat = shotAt_.contains(position);
    shotAt_.insert(position);
    return isRepeat || !occupied_.contains(position) ? Shot{position} : damage(position);
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Fleet& ships() const { return ships_; }
  [[nodiscard]] const Area& occupied() const { return occupied_; }
  [[nodiscard]] const Area& shotAt() const { return shotAt_; }
  [[nodiscard]] int shipsAfloat() const { return afloat_; }
  [[nodiscard]] bool isSunk(const Ship& ship) const {
    return shotAt_.includes(ship.occupiedArea());
  }

 private:
  static constexpr std::size_t indexOf(GridPosition cell) {
    return static_cast<std::size_t>(cell.rowIndex() * kMaxSide + cell.columnIndex());
  }

  void add(const Ship& ship);

  Shot damage(GridPosition position) {
    const std::size_t ship = shipAt_[indexOf(position)];
    if (--cellsLeft_[ship] != 0) return {position, Shot::Impact::HIT, 0, places_[ship]};
    --afloat_;
    const int announced = rules_.announcesLength() ? ships_[ship].length() : 0;
    return {position, Shot::Impact::SUNKEN, static_cast<std::uint8_t>(announced), places_[ship]};
  }

  Rules rules_;
  Fleet ships_;
  std::array<std::uint8_t, kMaxShips> cellsLeft_{};
  /// What an answer calls each ship: 0 unless the rules name hits.
  std::array<std::uint8_t, kMaxShips> places_{};
  /// For each occupied cell, its ship's index.
  std::array<std::uint8_t, kMaxCells> shipAt_{};
  Area occupied_;
  Area shotAt_;
  int afloat_ = 0;
};

}  // namespace battleship
