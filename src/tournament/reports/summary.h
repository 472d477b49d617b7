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

/// `3000 games, round robin, rules classic`.
[[nodiscard]] std::string headline(const TournamentResults& results);
[[nodiscard]] Table rankingTable(const TournamentResults& results);
/// The share of games that the row's player won against the column's, both in ranking order.
[[nodiscard]] Table crossTable(const TournamentResults& results);
[[nodiscard]] Table headToHeadTable(const TournamentResults& results);
/// The verdict of the sequential test, the forfeits, and what else a reader must know.
[[nodiscard]] std::vector<std::string> remarks(const TournamentResults& results);

/// Nothing if the two have not met.
[[nodiscard]] std::optional<double> shareWon(const TournamentResults& results,
                                             const Standing& player, const Standing& opponent);
/// `+12.3`, and `0.0` with no sign.
[[nodiscard]] std::string signedElo(double elo);

}  // namespace battleship
