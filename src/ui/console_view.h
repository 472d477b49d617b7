#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "battleship/core/board.h"
#include "battleship/strategies/odds.h"

namespace battleship::ui {

inline constexpr std::string_view kGridLegend =
    ". water  # ship (theirs: sunk)  ^ miss  O hit  ~ known water";

/// A board with its labels, the way round that the player likes. Each cell's text is `width` wide,
/// and each label ends `inset` columns before its cell does.
[[nodiscard]] std::string cellTable(const Rules& rules, int width, int inset,
                                    const std::function<std::string(GridPosition)>& cellText);

/// One grid with its labels, in the legend's signs. Every line ends in a line break.
[[nodiscard]] std::string gridText(const OwnGrid& grid, std::string_view title);
[[nodiscard]] std::string gridText(const OpponentGrid& grid, std::string_view title);
/// The same, with a percentage in each cell that is still worth a shot.
[[nodiscard]] std::string gridText(const OpponentGrid& grid, const Odds& odds,
                                   std::string_view title);

/// Both grids, side by side.
[[nodiscard]] std::string boardText(const Board& board);

/// Two blocks of lines next to each other.
[[nodiscard]] std::string sideBySide(std::string_view left, std::string_view right);

}  // namespace battleship::ui
