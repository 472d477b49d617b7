#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "battleship/core/percent.h"
#include "battleship/html/chart.h"
#include "battleship/html/template.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/reports/summary.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

html::Items cellsOf(const Table& table, std::size_t row) {
  html::Items cells;
  for (std::size_t column = 0; column < table.alignment.size(); ++column)
    cells.push_back(
        {{"text", table.rows[row][column]}, {"isName", table.alignment[column] == 'l'}});
  return cells;
}

/// Its figures are bare whole numbers, so that twenty columns fit.
html::Fields crossRow(const TournamentResults& results, const Standing& player) {
  html::Items cells;
  for (const Standing& opponent : results.players) {
    const auto share = shareWon(results, player, opponent);
    cells.push_back({{"figure", share ? percentFigure(*share) : ""},
                     {"tint", share >= 0.5 ? "cool" : "warm"},
                     {"depth", std::abs(share.value_or(0.5) - 0.5)}});
  }
  return {{"rank", player.rank}, {"name", player.name}, {"cells", cells}};
}

html::Items gameLinks(const HeadToHead& pair) {
  html::Items links;
  for (const auto& [label, game] : {std::pair{"shortest", pair.shortest},
                                    {"longest", pair.longest},
                                    {"forfeited", pair.forfeited}}) {
    if (game != 0) links.push_back({{"folder", kReplaysFolder}, {"game", game}, {"label", label}});
  }
  return links;
}

html::Fields headToHead(const TournamentResults& results, const Standing& player) {
  const std::vector<HeadToHead> pairs = pairsOf(results, player);
  const Table table = opponentsTable(pairs);
  html::Items rows;
  for (const HeadToHead& pair : pairs)
    rows.push_back({{"cells", cellsOf(table, rows.size() + 1)}, {"links", gameLinks(pair)}});
  return {{"name", player.name},
          {"isOpen", &player == results.players.data()},
          {"headings", cellsOf(table, 0)},
          {"rows", rows},
          {"hasLinks", results.settings.keepMoves}};
}

/// The `game` line has the bot's seed, and the bot may have echoed it. Whoever has one can try
/// guesses at the run's seed against it.
std::string withoutSeeds(std::string text, const std::string& runSeed) {
  constexpr std::string_view kKey = "seed=";
  constexpr std::string_view kMask = "...";
  for (std::size_t at = text.find(kKey); at != std::string::npos; at = text.find(kKey, at)) {
    at += kKey.size();
    const std::size_t digits = std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    if (digits > 0 && !text.substr(at).starts_with("0x")) text.replace(at, digits, kMask);
  }
  // An unconfined bot may have printed the run's own. A short one would match any number.
  while (runSeed.starts_with("0x") && text.find(runSeed.substr(2)) != std::string::npos) {
    text.replace(text.find(runSeed.substr(2)), runSeed.size() - 2, kMask);
  }
  return text;
}

/// `example` is an entry of `forfeits.log`.
html::Fields forfeitFields(Ending reason, std::uint64_t count, std::string_view example) {
  std::string errors;
  std::string exchange;
  const auto lines = kit::split(example, '\n');
  for (const auto line : lines) {
    if (line.starts_with("    | ")) errors.append(line.substr(6)) += '\n';
    if (line.starts_with("    > ") || line.starts_with("    < "))
      exchange.append(line.substr(4)) += '\n';
  }
  return {{"reason", toString(reason)},
          {"games", kit::pluralised(static_cast<std::int64_t>(count), "game")},
          {toString(reason), true},
          {"example", example.empty() ? "" : lines.front()},
          {"exchange", exchange},
          {"errors", errors}};
}

std::string reportPage(const char* file, const TournamentResults& results, html::Fields fields) {
  fields.insert(fields.end(), {{"headline", headline(results)},
                               {"rules", describe(results.settings.rules)},
                               {"hasMoves", results.settings.keepMoves},
                               {"hasSeries", results.settings.series > 0}});
  return html::render(file, fields);
}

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

/// For ratings.mustache: a dot for each rating, on a bar for its interval.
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
                    {"elo", withSign(value)},
                    {"low", withSign(low)},
                    {"high", withSign(high)},
                    {"eloAt", at(value)},
                    {"lowAt", at(low)},
                    {"highAt", at(high)}});
  }
  return {{"ticks", ticks}, {"rows", rows}};
}

/// For figures.mustache: the player's shots to win, its heat maps, and how it does as a series
/// goes on. All the players' figures of one kind are on one scale, so that they can be compared.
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
          {"elo", withSign(player.elo.value)},
          {"shotsChart", shotsChart(player, results.players)},
          {"maps", maps},
          {"seriesChart", seriesChart(player.inSeries)}};
}

}  // namespace

std::string reportHtml(const TournamentResults& results) {
  const Table ranking = rankingTable(results);
  html::Items ranks;
  html::Items cross;
  html::Items pairs;
  html::Items players;
  for (const Standing& player : results.players) {
    ranks.push_back({{"cells", cellsOf(ranking, ranks.size() + 1)}});
    cross.push_back(crossRow(results, player));
    pairs.push_back(headToHead(results, player));
    players.push_back(playerFigures(results, player));
  }
  const html::Items notes = html::textItems(remarks(results, Audience::Everyone));
  return reportPage("report.mustache", results,
                    {{"title", "Battleship tournament"},
                     {"verdict", verdict(results)},
                     {"lead", headline(results)},
                     {"hasRemarks", !notes.empty()},
                     {"remarks", notes},
                     {"ratings", html::Items{ratingsFigure(results.players)}},
                     {"headings", cellsOf(ranking, 0)},
                     {"rows", ranks},
                     {"cross", cross},
                     {"pairs", pairs},
                     {"players", players}});
}

std::string entrantHtml(const TournamentResults& results, const Standing& player) {
  html::Items forfeits;
  for (const auto& [reason, count] : player.forfeits) {
    forfeits.push_back(forfeitFields(
        reason, count, withoutSeeds(player.forfeitExamples.at(reason), results.settings.seed)));
  }
  std::string lead = fmt::format("Rank {} of {}", player.rank, results.players.size());
  if (const auto equals = std::ranges::count(results.players, player.rank, &Standing::rank);
      equals > 1)
    lead += ", level with " + kit::pluralised(equals - 1, "other");
  return reportPage("entrant.mustache", results,
                    {{"title", player.name},
                     {"lead", lead},
                     {"wins", player.wins},
                     {"games", kit::pluralised(static_cast<std::int64_t>(player.games), "game")},
                     {"low", withSign(player.elo.low)},
                     {"high", withSign(player.elo.high)},
                     {"player", html::Items{playerFigures(results, player)}},
                     {"hasForfeits", !forfeits.empty()},
                     {"forfeits", forfeits}});
}

}  // namespace battleship
