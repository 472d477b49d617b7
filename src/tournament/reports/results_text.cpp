#include <algorithm>

#include "battleship/tournament/reports/summary.h"
#include "kit/unicode/unicode.h"

namespace battleship {
std::string toString(const Table& table) {
  std::vector<int> widths(table.alignment.size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], kit::widthOf(row[column]));
    }
  }
  std::string text = "\n";
  for (const auto& row : table.rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(std::size_t(widths[column] - kit::widthOf(row[column])), ' ');
      line += table.alignment[column] == 'l' ? row[column] + padding : padding + row[column];
      line += "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string toString(const TournamentResults& results) {
  std::string text = headline(results) + '\n' + toString(rankingTable(results));
  // In a large field these would push the ranking off the screen, and the folder has them.
  const bool isLarge = results.players.size() > 12 && !results.settings.folder.empty();
  if (results.players.size() > 2 && !isLarge) text += toString(crossTable(results));
  if (results.settings.gauntlet || !isLarge) text += toString(headToHeadTable(results));
  const auto lines = remarks(results, Audience::Organiser);
  if (!lines.empty()) text += '\n';
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace battleship
