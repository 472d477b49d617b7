#pragma once

#include <filesystem>
#include <optional>

#include "battleship/tournament/tournament.h"

namespace battleship::app {

/// Runs it with notices and a progress bar on standard error. Ctrl-C stops it in good order.
[[nodiscard]] TournamentResults playTournament(const TournamentSettings& settings);

/// Plays a stored game again, and prints its bots' traffic. With `saveTo`, that folder gets the
/// same as a file, and each bot's input. Without `maySandbox`, no bot is confined.
void rerunTournamentGame(const std::filesystem::path& folder, std::uint64_t game,
                         const std::optional<std::filesystem::path>& saveTo, bool maySandbox);

}  // namespace battleship::app
