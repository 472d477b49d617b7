#include "battleship/tournament/reports/html.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/percent.h"
#include "battleship/tournament/reports/charts.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

constexpr std::string_view kStyle =
#include "embedded/reports/report.css.inc"
    ;

constexpr std::string_view kPage = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}: {1}</title>
<style>{4}</style>
</head>
<body>
<header>
<h1>{0}</h1>
<p class="lead">{1}</p>
<p>{2}</p>
</header>
<main>
{3}</main>
</body>
</html>
)";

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
  return figure(verb,
                fmt::format("{} <small>{} to {}</small>", title, kit::escapeHtml(percent(*least)),
                            kit::escapeHtml(percent(*most))),
                heatMap(results.settings.rules, shares, darkest, title));
}

}  // namespace

std::string htmlPage(std::string_view title, std::string_view lead, std::string_view facts,
                     std::string_view body) {
  return fmt::format(kPage, kit::escapeHtml(title), kit::escapeHtml(lead), kit::escapeHtml(facts),
                     body, kStyle);
}

std::string section(std::string_view title, std::string_view explanation, std::string_view body) {
  return fmt::format("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", title, explanation, body);
}

std::string playerFigures(const TournamentResults& results, const Standing& player) {
  std::string html = figure("wins", "Shots to win",
                            player.shotsToWin ? shotsChart(player, results.players)
                                              : "<p>It won no game by sinking a fleet.</p>");
  html += mapFigure(results, player, &Standing::fires, "fires");
  html += mapFigure(results, player, &Standing::hides, "hides");
  if (!player.inSeries.empty()) {
    html += figure("series", "Win rate by game of the series", seriesChart(player.inSeries));
  }
  return R"(<div class="figures">)" + html + "</div>";
}

std::string figuresExplanation(const TournamentResults& results) {
  std::string text = "Only wins count as shots to win, so a weak player shows its lucky games. ";
  text += results.settings.keepMoves
              ? "The maps give the share of games in which a cell was fired at, or held a ship."
              : "There are no maps, since this run kept no moves.";
  if (results.settings.series > 0)
    text += " A win rate that climbs through the series shows learning.";
  return text;
}

}  // namespace battleship
