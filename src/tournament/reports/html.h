#pragma once

#include <string>
#include <string_view>

#include "battleship/tournament/tournament.h"

namespace battleship {

// What the report and the entrants' pages share.

/// A page that needs no other file, and has no script. `body` is HTML, and the rest plain text.
[[nodiscard]] std::string htmlPage(std::string_view title, std::string_view lead,
                                   std::string_view facts, std::string_view body);
/// All three are HTML.
[[nodiscard]] std::string section(std::string_view title, std::string_view explanation,
                                  std::string_view body);

/// Its shots to win, its heat maps, and how it does as a series goes on.
[[nodiscard]] std::string playerFigures(const TournamentResults& results, const Standing& player);
/// How to read those.
[[nodiscard]] std::string figuresExplanation(const TournamentResults& results);

}  // namespace battleship
