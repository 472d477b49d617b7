#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/position.h"
#include "battleship/strategies/sub_fleets.h"

namespace battleship::odds {

/// A position as a packing problem: choose `ships` among `spots` so that none clash and every one
/// of `hits` is covered. The solutions are exactly the layouts that give the answers, because
/// only a sinking's readings cover its cell, and every other spot has a cell not yet hit. Names
/// only rule spots out, so equal ships are interchangeable here under `announce=name` too.
struct Puzzle {
  Rules rules;
  /// The fleet, less the sunken ships whose place is known.
  ShipCounts ships;
  /// The hits outside those ships.
  Area hits;
  std::vector<Ship> spots;
  /// True if it is plain without a search that there is no solution.
  bool isRefuted = false;
  /// If set, a solution has exactly this many of the spots that lie wholly on `hits`.
  std::optional<int> sunkCount{};

  /// Whether a ship in `spot` counts towards `sunkCount`.
  [[nodiscard]] bool countsAsSunk(const Ship& spot) const {
    return sunkCount && hits.includes(spot.occupiedArea());
  }
};

[[nodiscard]] Puzzle puzzleOf(const OpponentGrid& grid);
/// Of a well-formed position. Only ships that lie wholly inside its sunk cells cover those.
[[nodiscard]] Puzzle puzzleOf(const Position& position);

/// For each of a puzzle's spots, the chance that a ship lies exactly there.
using SpotChances = std::vector<double>;

struct ExactCount {
  /// In decimal, since it may need 240 bits.
  std::string layouts;
  /// Empty if there is no layout.
  SpotChances chances;
};

/// Each cell's chance, in reading order, of lying on one of the puzzle's ships.
[[nodiscard]] std::vector<double> cellChances(const Puzzle& puzzle, const SpotChances& chances);

/// A number of its own, below `spotKeyCount`, for each ship on the board.
[[nodiscard]] inline std::size_t spotKey(const Rules& rules, const Ship& ship) {
  const int shape = 2 * (ship.length() - 1) + static_cast<int>(ship.direction());
  return static_cast<std::size_t>(shape * rules.cells()) + rules.indexOf(ship.bow());
}

[[nodiscard]] inline std::size_t spotKeyCount(const Rules& rules) {
  return static_cast<std::size_t>(2 * kMaxShipLength * rules.cells());
}

/// Calls `visit` with each cell of the board that `ship` denies to other ships.
template <typename Visit>
void forEachCellKeptClear(const Rules& rules, const Ship& ship, Visit visit) {
  const Touch touch = rules.touch;
  const int margin = touch == Touch::Yes ? 0 : 1;
  const int bottom = std::min(rules.rows - 1, ship.stern().rowIndex() + margin);
  const int left = std::max(0, ship.bow().columnIndex() - margin);
  const int right = std::min(rules.columns - 1, ship.stern().columnIndex() + margin);
  for (int row = std::max(0, ship.bow().rowIndex() - margin); row <= bottom; ++row) {
    const bool skipsCorners =
        touch == Touch::Corners && (row < ship.bow().rowIndex() || row > ship.stern().rowIndex());
    const int last = skipsCorners ? ship.stern().columnIndex() : right;
    for (int column = skipsCorners ? ship.bow().columnIndex() : left; column <= last; ++column) {
      visit(GridPosition::at(row, column));
    }
  }
}

/// For each symmetry that a puzzle has, other than doing nothing, where it takes each spot.
using SpotSymmetries = std::vector<std::vector<std::size_t>>;

[[nodiscard]] SpotSymmetries symmetriesOf(const Puzzle& puzzle);

/// Turns the chances among one layout of each symmetric set into those among all.
[[nodiscard]] SpotChances averagedOver(const SpotSymmetries& symmetries,
                                       const SpotChances& chances);

}  // namespace battleship::odds
