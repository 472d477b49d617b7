#include <fmt/core.h>

#include <algorithm>

#include "battleship/tournament/reports/summary.h"

namespace battleship {
namespace {

/// In a terminal, where a character may take several bytes or two columns. fmt pads by that.
std::size_t columnsOf(const std::string& text) {
  const std::size_t room = 2 * text.size() + 1;
  return room - (fmt::format("{:{}}", text, room).size() - text.size());
}

std::string layOut(const Table& table) {
  std::vector<std::size_t> widths(table.alignment.size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
  }
  std::string text = "\n";
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - columnsOf(row[column]), ' ');
      text += table.alignment[column] == 'l' ? row[column] + padding : padding + row[column];
      text += column + 1 < row.size() ? "  " : "\n";
    }
  }
  return text;
}

}  // namespace

std::string toString(const TournamentResults& results) {
  std::string text = headline(results) + '\n' + layOut(rankingTable(results));
  if (results.players.size() > 2) text += layOut(crossTable(results));
  text += layOut(headToHeadTable(results));
  const auto lines = remarks(results);
  if (!lines.empty()) text += '\n';
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

}  // namespace battleship
