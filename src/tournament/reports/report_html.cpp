#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "battleship/core/text.h"
#include "battleship/tournament/reports/charts.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"

namespace battleship {
namespace {

constexpr std::string_view kStyle =
#include "embedded/tournament/reports/report.css.inc"
    ;

constexpr std::string_view kPage = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Battleship tournament: {0}</title>
<style>{1}</style>
</head>
<body>
<header>
<h1>Battleship tournament</h1>
<p class="lead">{0}</p>
<p>{2}. Seed <code>{3}</code>.</p>
</header>
<main>
{4}</main>
</body>
</html>
)";

/// Further attributes for the cell in a row and a column.
using Decorate = std::function<std::string(std::size_t, std::size_t)>;

std::string tableHtml(const Table& table, const Decorate& decorate = {}) {
  std::string html = R"(<div class="scroll"><table>)";
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    html += "\n<tr>";
    for (std::size_t column = 0; column < table.alignment.size(); ++column) {
      html +=
          fmt::format("<{0}{1}{2}>{3}</{0}>", row == 0 ? "th" : "td",
                      table.alignment[column] == 'l' ? R"( class="name")" : "",
                      decorate ? decorate(row, column) : "", escapeHtml(table.rows[row][column]));
    }
    html += "</tr>";
  }
  return html + "</table></div>";
}

std::string crossTableHtml(const TournamentResults& results) {
  return tableHtml(crossTable(results), [&](std::size_t row, std::size_t column) -> std::string {
    if (column < 2) return "";
    const Standing& opponent = results.players[column - 2];
    if (row == 0) return fmt::format(R"( title="{}")", escapeHtml(opponent.name));
    const auto share = shareWon(results, results.players[row - 1], opponent);
    if (!share) return "";
    return fmt::format(R"html( style="background:rgba(var(--{}),{:.2f})")html",
                       *share >= 0.5 ? "cool" : "warm", std::abs(*share - 0.5));
  });
}

std::string remarksHtml(const TournamentResults& results) {
  std::string html;
  for (const std::string& remark : remarks(results)) html += "<p>" + escapeHtml(remark) + "</p>\n";
  return html.empty() ? html : "<aside>" + html + "</aside>\n";
}

std::string section(std::string_view title, std::string_view explanation, std::string_view body) {
  return fmt::format("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", title, explanation, body);
}

std::string figure(std::string_view kind, std::string_view caption, std::string_view chart) {
  return fmt::format(R"(<figure class="{}"><figcaption>{}</figcaption>{}</figure>)"
                     "\n",
                     kind, caption, chart);
}

/// All the players' maps of one kind are on one scale, so that they can be compared.
std::string mapFigure(const TournamentResults& results, const Standing& player,
                      std::vector<double> Standing::*map, std::string_view verb) {
  const std::vector<double>& shares = player.*map;
  if (shares.empty()) return "";
  double darkest = 0;
  for (const Standing& anyone : results.players) {
    for (const double share : anyone.*map) darkest = std::max(darkest, share);
  }
  const auto [least, most] = std::minmax_element(shares.begin(), shares.end());
  const std::string title = fmt::format("Where it {}", verb);
  return figure(
      verb, fmt::format("{} <small>{:.0f}% to {:.0f}%</small>", title, 100 * *least, 100 * *most),
      heatMap(results.settings.rules, shares, darkest, title));
}

std::string playerCard(const TournamentResults& results, const Standing& player) {
  const std::string shots = player.shotsToWin ? shotsChart(player, results.players)
                                              : "<p>It won no game by sinking a fleet.</p>";
  return fmt::format(
      R"(<article><h3>{} <small>{} Elo</small></h3><div class="figures">{}{}{}</div></article>)",
      escapeHtml(player.name), signedElo(player.elo.value), figure("wins", "Shots to win", shots),
      mapFigure(results, player, &Standing::fires, "fires"),
      mapFigure(results, player, &Standing::hides, "hides"));
}

}  // namespace

std::string reportHtml(const TournamentResults& results) {
  std::string body = remarksHtml(results);
  body += section("Ranking",
                  "Elo is fitted over all games, with a mean of 0. The bars are 95% intervals.",
                  ratingsChart(results.players) + tableHtml(rankingTable(results)));
  body += section("Cross table", "The share of games that each row's player won.",
                  crossTableHtml(results));
  body += section("Head to head",
                  "Each pair's own games. LOS is the likelihood that the player is the stronger.",
                  tableHtml(headToHeadTable(results)));

  std::string cards;
  for (const Standing& player : results.players) cards += playerCard(results, player);
  body +=
      section("Players",
              results.settings.keepMoves
                  ? "Only wins count as shots to win, so a weak player shows its lucky games. "
                    "The maps give the share of games in which a cell was fired at, or held a ship."
                  : "There are no maps, since this run kept no moves.",
              cards);
  return fmt::format(kPage, escapeHtml(headline(results)), kStyle,
                     escapeHtml(describe(results.settings.rules)),
                     escapeHtml(results.settings.seed), body);
}

}  // namespace battleship
