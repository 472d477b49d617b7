#pragma once

#include "battleship/seat/game_state.h"

namespace battleship::seat {

/// What one viewer may see of a game. The fields mean what they do in `GameState`.
struct View : table::View {
  std::optional<GameState::Time> linkDeadline;
  bool resumable = false;
  std::string status;
  std::vector<std::string> joinCommands;
  std::string webLink;
  std::vector<std::string> webQr;
};

[[nodiscard]] std::string linkText(const View& view);
/// Rounded up, and never negative.
[[nodiscard]] int secondsUntil(table::Time deadline);

/// The one place that hides. It copies field by field, so what is added to `GameState` stays hidden
/// until it is named here.
[[nodiscard]] View viewFor(const GameState& state, std::optional<Side> viewer);

}  // namespace battleship::seat
