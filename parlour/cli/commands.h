#pragma once

#include <vector>

#include "kit/commands/command.h"
#include "parlour/frame/game_entry.h"

namespace parlour {

[[nodiscard]] kit::Command menuCommand(const std::vector<GameEntry>& games);
[[nodiscard]] std::vector<GameEntry> boardGames();
/// `NineAlmonds`, `MagicSquare`, `Reversi A B` and `Checkers A B`.
[[nodiscard]] std::vector<kit::Command> classicCommands();
/// `match`, `gtp` and `perft`.
[[nodiscard]] std::vector<kit::Command> engineCommands();
[[nodiscard]] std::vector<kit::Command> solveCommands();

}  // namespace parlour
