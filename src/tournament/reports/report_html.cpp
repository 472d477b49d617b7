#include <fmt/format.h>

#include <cmath>

#include "battleship/core/percent.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/reports/charts.h"
#include "battleship/tournament/reports/html.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Further attributes for the cell in a row and a column.
using Decorate = std::function<std::string(std::size_t, std::size_t)>;

/// `lastCells`, if given, has one more cell for each row, as HTML.
std::string tableHtml(std::string_view kind, const Table& table, const Decorate& decorate = {},
                      const std::vector<std::string>& lastCells = {}) {
  std::string html = fmt::format(R"(<div class="scroll"><table class="{}">)", kind);
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    html += "\n<tr>";
    for (std::size_t column = 0; column < table.alignment.size(); ++column) {
      html += fmt::format("<{0}{1}{2}>{3}</{0}>", row == 0 ? "th" : "td",
                          table.alignment[column] == 'l' ? R"( class="name")" : "",
                          decorate ? decorate(row, column) : "",
                          kit::escapeHtml(table.rows[row][column]));
    }
    html += (lastCells.empty() ? "" : lastCells[row]) + "</tr>";
  }
  return html + "</table></div>";
}

std::string crossTableHtml(const TournamentResults& results) {
  Table table = crossTable(results);
  // Bare whole numbers, so that twenty columns fit.
  for (std::size_t column = 0; column < results.players.size(); ++column) {
    table.rows[0][column + 2] = std::to_string(results.players[column].rank);
    for (std::size_t row = 0; row < results.players.size(); ++row) {
      const auto share = shareWon(results, results.players[row], results.players[column]);
      table.rows[row + 1][column + 2] = share ? percentFigure(*share) : "";
    }
  }
  return tableHtml("cross", table, [&](std::size_t row, std::size_t column) -> std::string {
    if (column < 2) return "";
    const Standing& opponent = results.players[column - 2];
    if (row == 0) return fmt::format(R"( title="{}")", kit::escapeHtml(opponent.name));
    const auto share = shareWon(results, results.players[row - 1], opponent);
    if (!share) return "";
    return fmt::format(R"html( style="background:rgba(var(--{}),{:.2f})")html",
                       *share >= 0.5 ? "cool" : "warm", std::abs(*share - 0.5));
  });
}

std::string gameLinks(const HeadToHead& pair) {
  std::string html;
  for (const auto& [label, game] : {std::pair{"shortest", pair.shortest},
                                    {"longest", pair.longest},
                                    {"forfeited", pair.forfeited}}) {
    if (game == 0) continue;
    html += fmt::format(R"( <a href="{0}/{1}.html" title="game {1}">{2}</a>)", kReplaysFolder, game,
                        label);
  }
  return R"(<td class="games">)" + html + "</td>";
}

/// A folded table for each player, since twenty of them make 190 pairs.
std::string headToHeadHtml(const TournamentResults& results, bool linksGames) {
  std::string html;
  for (const Standing& player : results.players) {
    const std::vector<HeadToHead> pairs = pairsOf(results, player);
    std::vector<std::string> links{R"(<th class="games">Watch</th>)"};
    for (const HeadToHead& pair : pairs) links.push_back(gameLinks(pair));
    if (!linksGames) links.clear();
    html += fmt::format("<details{}><summary>{}</summary>{}</details>\n",
                        html.empty() ? " open" : "", kit::escapeHtml(player.name),
                        tableHtml("pairs", opponentsTable(pairs), {}, links));
  }
  return html;
}

std::string remarksHtml(const TournamentResults& results) {
  std::string html;
  for (const std::string& remark : remarks(results, Audience::Everyone))
    html += "<p>" + kit::escapeHtml(remark) + "</p>\n";
  return html.empty() ? html : "<aside>" + html + "</aside>\n";
}

std::string playerCard(const TournamentResults& results, const Standing& player) {
  return fmt::format("<article><h3>{} <small>{} Elo</small></h3>{}</article>",
                     kit::escapeHtml(player.name), signedElo(player.elo.value),
                     playerFigures(results, player));
}

}  // namespace

std::string reportHtml(const TournamentResults& results, bool linksGames) {
  std::string body = remarksHtml(results);
  body += section("Ranking",
                  "Elo is fitted over all games, with a mean of 0. The bars are 95% intervals.",
                  ratingsChart(results.players) + tableHtml("ranking", rankingTable(results)));
  body += section("Cross table",
                  "The percentage of games that each row's player won against each column's. The "
                  "columns are in the order of the rows.",
                  crossTableHtml(results));
  body += section("Head to head",
                  "Each pair's own games. LOS is the likelihood that the player is the stronger.",
                  headToHeadHtml(results, linksGames));

  std::string cards;
  for (const Standing& player : results.players) cards += playerCard(results, player);
  body += section("Players", figuresExplanation(results), cards);
  return htmlPage("Battleship tournament", headline(results),
                  describe(results.settings.rules) + '.', body);
}

}  // namespace battleship
