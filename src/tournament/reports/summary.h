#pragma once

#include <optional>
#include <string>
#include <vector>

#include "battleship/tournament/tournament.h"

namespace battleship {

// The results in words and tables, all plain text, which the terminal and the page each lay out.

struct Table {
  /// The first row is the heading.
  std::vector<std::vector<std::string>> rows;
  /// A letter for each column: `l` for text, which goes left, and `r` for figures.
  std::string alignment;
};

/// Lines for a terminal, after an empty one.
[[nodiscard]] std::string toString(const Table& table);

/// `3000 games, round robin, rules classic`.
[[nodiscard]] std::string headline(const TournamentResults& results);
/// Who won, and how surely.
[[nodiscard]] std::string verdict(const TournamentResults& results);
[[nodiscard]] Table rankingTable(const TournamentResults& results);
/// The pairs that `player` has played in, as it sees them, with its opponents in ranking order.
[[nodiscard]] std::vector<HeadToHead> pairsOf(const TournamentResults& results,
                                              const Standing& player);
[[nodiscard]] Table opponentsTable(const std::vector<HeadToHead>& pairs);

/// Only the organiser is shown what a bot wrote.
enum class Audience : std::uint8_t { Organiser, Everyone };
/// The verdict of the sequential test, the forfeits, and what else a reader must know.
[[nodiscard]] std::vector<std::string> remarks(const TournamentResults& results, Audience audience);
[[nodiscard]] std::uint64_t forfeitsOf(const Standing& player);

/// Nothing if the two have not met.
[[nodiscard]] std::optional<double> shareWon(const TournamentResults& results,
                                             const Standing& player, const Standing& opponent);

}  // namespace battleship
