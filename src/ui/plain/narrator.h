#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>

#include "battleship/play/game_state.h"

namespace battleship::ui {

/// Prints what happens in a game, line by line, each thing once.
class Narrator {
 public:
  explicit Narrator(std::ostream& output) : output_(output) {}

  /// Prints all that is new since the last call.
  void tellNews(const GameState& state);
  /// Both grids as `viewer` may see them, and the counts of ships and shots.
  void showGrids(const GameState& state, Side viewer);
  /// The same position in sentences, which a screen reader speaks better than a grid.
  void tellPosition(const GameState& state, Side viewer);

 private:
  void tellWaiting(const GameState& state);
  void tellMessages(const GameState& state);
  void tellRound(const GameState& state);
  void tellLink(const GameState& state);
  void tellEnd(const GameState& state);
  void tellCounts(const GameState& state, Side viewer);

  std::ostream& output_;
  GameState told_;
  int round_ = 0;
  std::size_t eventsTold_ = 0;
  std::uint64_t lastMessage_ = 0;
  bool isEndTold_ = false;
  int linkSecondsTold_ = 0;
};

}  // namespace battleship::ui
