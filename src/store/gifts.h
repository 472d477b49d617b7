#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "battleship/store/database.h"
#include "battleship/store/players.h"

namespace battleship::store {

// A guest's side of a log of `serve` is nobody's, as are all from before there were players. The
// operator may give such a side to a player. The log itself is never changed.

/// Who has how many logs of `serve`.
struct Roster {
  struct Player {
    WebPlayer player;
    int logs = 0;
  };
  struct Guest {
    /// Folded.
    std::string name;
    int logs = 0;
  };

  std::vector<Player> players;
  std::vector<Guest> guests;
};

[[nodiscard]] Roster rosterOf(Database& database);

/// Picks sides of logs: those with that name, in those files, or both.
struct SideChoice {
  std::optional<std::string> name{};
  std::vector<std::filesystem::path> files{};
};

// Both give the names of the logs that changed hands. They throw `InputError`, and change nothing,
// if there is no such player, or if the name or any one of the files has no side that fits.

std::vector<std::string> giveLogs(Database& database, const std::string& player,
                                  const SideChoice& choice);
/// Undoes gifts: all those to `player` if `choice` is empty.
std::vector<std::string> takeLogsBack(Database& database, const std::string& player,
                                      const SideChoice& choice);

}  // namespace battleship::store
