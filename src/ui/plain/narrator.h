#pragma once

#include <iosfwd>

#include "battleship/seat/view.h"

namespace battleship::ui {

/// Prints what happens in a game, line by line, each thing once.
class Narrator {
 public:
  explicit Narrator(std::ostream& output) : output_(output) {}

  /// Prints all that is new since the last call.
  void printNews(const seat::View& view);
  /// Both grids, `side`'s first, and the counts of ships and shots.
  void printGrids(const seat::View& view, Side side);
  /// The same position in sentences, which a screen reader speaks better than a grid.
  void printPosition(const seat::View& view, Side side);

 private:
  void printLine(const std::string& line);
  void printAbsence(const seat::View& view);
  void printWaiting(const seat::View& view);
  void printRound(const seat::View& view);
  void printEnd(const seat::View& view);
  void printCounts(const seat::View& view, Side side);

  std::ostream& output_;
  seat::View printed_;
  int round_ = 0;
  std::uint64_t lastMessage_ = 0;
  /// Differs for each notice of a countdown, and is unset while the opponent is there.
  std::optional<int> absenceNotice_;
};

}  // namespace battleship::ui
