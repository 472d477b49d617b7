#pragma once

#include <vector>

#include "battleship/strategies/expert/plane.h"
#include "battleship/strategies/odds/puzzle.h"

namespace battleship::expert {

using odds::Puzzle;

[[nodiscard]] inline bool liesOverAny(const Ship& ship, const Area& cells) {
  const GridPosition bow = ship.bow();
  const Area::Row columns =
      (Area::Row{2} << ship.stern().columnIndex()) - (Area::Row{1} << bow.columnIndex());
  Area::Row found = 0;
  for (int row = bow.rowIndex(); row <= ship.stern().rowIndex(); ++row) found |= cells.row(row);
  return (found & columns) != 0;
}

/// Where the ships are likely to be, however that was worked out.
struct ShipMap {
  /// A place for a ship that has been hit.
  struct Wounded {
    Ship ship;
    float chance;
  };

  explicit ShipMap(const PlaneShape& planeShape) : shape(planeShape) {
    for (int length = 1; length <= shape.longest(); ++length) bows[length] = PlanePair(shape);
  }

  void clear() {
    for (int length = 1; length <= shape.longest(); ++length) bows[length].clear();
    wounded.clear();
  }

  void assign(const Puzzle& puzzle, const odds::SpotChances& chances) {
    clear();
    for (std::size_t spot = 0; spot < chances.size(); ++spot) {
      const Ship& ship = puzzle.spots[spot];
      const auto chance = static_cast<float>(chances[spot]);
      if (liesOverAny(ship, puzzle.hits)) {
        wounded.push_back({ship, chance});
      } else {
        bows[ship.length()][ship.direction()][shape.index(ship.bow())] = chance;
      }
    }
  }

  PlaneShape shape;
  /// The chance that an unhit ship of each length has its bow at each cell.
  PerLength<PlanePair> bows;
  std::vector<Wounded> wounded;
};

}  // namespace battleship::expert
