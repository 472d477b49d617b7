#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "battleship/core/board.h"
#include "battleship/strategies/odds.h"

namespace battleship::ui {

/// A board as plain text, its two grids side by side: `.` water, `#` ship, `^` miss, `O` hit. On
/// the opponent's grid `#` is a sunken ship, and `~` is water that the rules have revealed.
class ConsoleView {
 public:
  static constexpr std::string_view kLegend =
      ". water  # ship (theirs: sunk)  ^ miss  O hit  ~ known water";

  /// The view follows `board`, which must outlive it.
  explicit ConsoleView(const Board& board) : board_(board) {}

  [[nodiscard]] std::string text(std::string_view ownTitle = "Your fleet",
                                 std::string_view opponentTitle = "Your shots") const;
  void print(std::ostream& output) const;

 private:
  const Board& board_;
};

/// One grid with its labels, in `ConsoleView`'s signs. Every line ends in a line break.
[[nodiscard]] std::string gridText(const OwnGrid& grid, std::string_view title);
[[nodiscard]] std::string gridText(const OpponentGrid& grid, std::string_view title);
/// The same, with a percentage in each cell that is still worth a shot.
[[nodiscard]] std::string gridText(const OpponentGrid& grid, const Odds& odds,
                                   std::string_view title);

/// Two blocks of lines next to each other.
[[nodiscard]] std::string sideBySide(std::string_view left, std::string_view right);

}  // namespace battleship::ui
