#include "battleship/tournament/reports/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "battleship/core/percent.h"
#include "battleship/html/chart.h"
#include "battleship/tournament/reports/summary.h"

namespace battleship {
namespace {

html::Axis shotsAxis(const std::vector<Standing>& players) {
  std::size_t fewest = kMaxCells;
  std::size_t most = 0;
  for (const Standing& player : players) {
    for (std::size_t shots = 0; shots < player.winsByShots.size(); ++shots) {
      if (player.winsByShots[shots] == 0) continue;
      fewest = std::min(fewest, shots);
      most = std::max(most, shots);
    }
  }
  return {static_cast<double>(fewest) - 1, static_cast<double>(most)};
}

std::string shotsChart(const Standing& player, const std::vector<Standing>& players) {
  if (!player.shotsToWin) return "";
  const std::vector<double> wins(player.winsByShots.begin(), player.winsByShots.end());
  const double all = std::accumulate(wins.begin(), wins.end(), 0.0);
  const double tallest = *std::max_element(wins.begin(), wins.end());
  html::Chart chart{
      .label = "Shots to win", .x = shotsAxis(players), .y = {0, 1}, .yUnit = std::nullopt};
  for (std::size_t shots = 0; shots < wins.size(); ++shots) {
    if (wins[shots] == 0) continue;
    chart.bars.push_back(
        {static_cast<double>(shots), wins[shots] / tallest,
         fmt::format("{} shots: {} of its wins", shots, percent(wins[shots] / all, 1))});
  }
  chart.marker = {*player.shotsToWin, 0, fmt::format("mean {:.1f}", *player.shotsToWin)};
  return svgOf(chart);
}

std::string seriesChart(const std::vector<SeriesPart>& parts) {
  if (parts.empty()) return "";
  std::vector<html::Point> line;
  for (const auto& [first, last, games, wins] : parts) {
    if (games == 0) continue;
    line.push_back({static_cast<double>(first + last) / 2,
                    100 * static_cast<double>(wins) / static_cast<double>(games),
                    fmt::format("games {} to {}: won {} of {}", first, last, wins, games)});
  }
  return svgOf(html::Chart{.label = "Win rate by game of the series",
                           .x = {0, static_cast<double>(parts.back().last)},
                           .y = {0, 100, 2},
                           .yUnit = "%",
                           .lines = {line}});
}

}  // namespace

html::Fields ratingsFigure(const std::vector<Standing>& players) {
  double least = 0;
  double most = 0;
  for (const Standing& player : players) {
    least = std::min(least, player.elo.low);
    most = std::max(most, player.elo.high);
  }
  const html::Axis axis(least, most);
  const auto at = [&](double elo) { return 100 * axis.placeOf(elo); };
  html::Items ticks;
  for (const double tick : axis.ticks()) ticks.push_back({{"at", at(tick)}, {"value", tick}});
  html::Items rows;
  for (const Standing& player : players) {
    const auto& [value, low, high] = player.elo;
    rows.push_back({{"name", player.name},
                    {"elo", signedElo(value)},
                    {"low", signedElo(low)},
                    {"high", signedElo(high)},
                    {"eloAt", at(value)},
                    {"lowAt", at(low)},
                    {"highAt", at(high)}});
  }
  return {{"ticks", ticks}, {"rows", rows}};
}

html::Fields playerFigures(const TournamentResults& results, const Standing& player) {
  html::Items maps;
  for (const auto& [verb, map] :
       {std::pair("fires", &Standing::fires), {"hides", &Standing::hides}}) {
    const std::vector<double>& shares = player.*map;
    if (shares.empty()) continue;
    html::HeatMap heat{fmt::format("Where it {}", verb), results.settings.rules, shares, 0};
    for (const Standing& anyone : results.players) {
      for (const double share : anyone.*map) heat.darkest = std::max(heat.darkest, share);
    }
    const auto [least, most] = std::minmax_element(shares.begin(), shares.end());
    maps.push_back({{"verb", verb},
                    {"least", percent(*least)},
                    {"most", percent(*most)},
                    {"svg", svgOf(heat)}});
  }
  return {{"name", player.name},
          {"elo", signedElo(player.elo.value)},
          {"shotsChart", shotsChart(player, results.players)},
          {"maps", maps},
          {"seriesChart", seriesChart(player.inSeries)}};
}

}  // namespace battleship
