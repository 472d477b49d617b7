#pragma once

#include <cstdint>
#include <filesystem>

#include "battleship/record/match_record.h"

namespace battleship {

/// Whether `path` is a folder that `tournament` or `merge` wrote.
[[nodiscard]] bool isTournamentFolder(const std::filesystem::path& path);

/// The game whose `game` column in `games.csv` is `number`: its fleets, its moves and its end.
/// A side that forfeited before it had a legal fleet has none. Throws `InputError` if the folder
/// has no such game, was written without moves, or is damaged.
[[nodiscard]] MatchRecord openTournamentGame(const std::filesystem::path& folder,
                                             std::uint64_t number);

}  // namespace battleship
