#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/position.h"

namespace battleship {

/// What `Odds::error` is when the chances are only a guide.
inline constexpr double kUnknownError = 0.5;

/// Each cell's chance of holding a ship, if every layout that fits the answers is equally likely.
struct Odds {
  /// False if the chances are estimates.
  bool exact = false;
  /// In decimal, equal ships being interchangeable except under `announce=name`. Empty unless
  /// exact.
  std::string layouts;
  /// The largest standard error of any cell; 0 if exact.
  double error = 0;
  /// The likeliest cell not yet shot. Not valid if there is none.
  GridPosition best;
  int columns = 0;
  /// In reading order; a hit has chance 1.
  std::vector<double> cells;
  /// The number of layouts with equal ships interchangeable, rounded or estimated. It weighs these
  /// odds against those of another position, and is 0 if the chances are only a guide.
  double weight = 0;

  [[nodiscard]] double at(GridPosition cell) const {
    return cells[static_cast<std::size_t>(cell.rowIndex() * columns + cell.columnIndex())];
  }
};

/// Effort is counted in work, so equal questions get equal answers on any machine.
enum class Effort : std::uint8_t {
  Quick,     ///< A few tenths of a second at most: for a hint, or for every move of a review.
  Thorough,  ///< Seconds, where that makes the odds exact or their error small.
};

/// Throws `InputError` if it finds that no fleet gives the answers in `grid`.
[[nodiscard]] Odds computeOdds(const OpponentGrid& grid, Effort effort, std::uint64_t seed = 0);

/// Throws `InputError` if `position` is not well formed, and `NoFleetFits` if it finds that no
/// fleet fits it. `last`, the cell that was marked last, only guides the mend that this names.
[[nodiscard]] Odds computeOdds(const Position& position, Effort effort, std::uint64_t seed = 0,
                               GridPosition last = {});
/// The same, but it gives nothing where that would look for a mend and throw `NoFleetFits`.
[[nodiscard]] std::optional<Odds> oddsIfAFleetFits(const Position& position, Effort effort,
                                                   std::uint64_t seed = 0);

}  // namespace battleship
