#include "battleship/ui/reports/reports.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "battleship/analysis/odds_words.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/percent.h"
#include "battleship/core/wording.h"
#include "battleship/ui/console_view.h"
#include "kit/environment.h"
#include "kit/text/text.h"
#include "kit/unicode/unicode.h"

namespace battleship::ui {
namespace {

/// From cold to hot. The colours grow lighter as they warm, so they read in any colour vision.
struct Shade {
  char mark;
  int background;
  int foreground;
};
constexpr std::array<Shade, 5> kShades{
    {{' ', 17, 231}, {'-', 25, 231}, {'+', 37, 16}, {'*', 149, 16}, {'#', 226, 16}}};

/// The symbols of a miss, a hit and a sunk cell.
struct ShotSymbols {
  char miss;
  char hit;
  char sunk;
};

std::string heatMap(const Position& position, ShotSymbols symbols, const Odds& odds,
                    bool inColour) {
  double hottest = 0;
  double coldest = 1;
  for (const GridPosition cell : position.unshot()) {
    hottest = std::max(hottest, odds.at(cell));
    coldest = std::min(coldest, odds.at(cell));
  }
  return cellTable(position.rules, 5, 1, [&](GridPosition cell) -> std::string {
    if (position.misses.contains(cell)) return fmt::format("   {} ", symbols.miss);
    if (position.sunk.contains(cell)) return fmt::format("   {} ", symbols.sunk);
    if (position.hits.contains(cell)) return fmt::format("   {} ", symbols.hit);
    const double chance = odds.at(cell);
    if (chance == 0) return "   . ";

    const double range = hottest - coldest;
    const double heat = range > 1e-9 ? (chance - coldest) / range : 1;
    const Shade& shade =
        kShades[std::min(kShades.size() - 1, static_cast<std::size_t>(heat * kShades.size()))];
    std::string figure = cell == odds.best ? fmt::format("{:>4}]", '[' + percentFigure(chance))
                                           : fmt::format("{:>4}{}", percentFigure(chance),
                                                         inColour ? ' ' : shade.mark);
    if (!inColour) return figure;
    return fmt::format("\033[48;5;{};38;5;{}m{}\033[0m", shade.background, shade.foreground,
                       figure);
  });
}

std::string captionedMap(const Position& position, ShotSymbols symbols, const Odds& odds,
                         bool inColour) {
  return fmt::format(
      "Chance of a ship in percent, under the rules {}\n\n{}\n"
      "[ ] best  {}{} miss  {} hit  {} sunk  . water\n\n",
      shortName(position.rules), heatMap(position, symbols, odds, inColour),
      inColour ? "" : "- + * # ever likelier  ", symbols.miss, symbols.hit, symbols.sunk);
}

/// "5 4", or "5, and 1 of 3 2" where the marks do not tell which ships sank.
std::string shipsLeftLine(const Position& position) {
  const ShipsAfloat afloat = shipsAfloatIn(position);
  ShipCounts doubtful = afloat.most;
  for (const int length : afloat.fewest.lengths()) doubtful.remove(length);
  const std::string sure = kit::joined(afloat.fewest.lengths(), " ");
  if (doubtful.ships() == 0) return sure.empty() ? "none" : sure;
  const std::string howMany = position.sunkCount
                                  ? std::to_string(position.rules.fleet.ships() -
                                                   *position.sunkCount - afloat.fewest.ships())
                                  : "some";
  return fmt::format("{}{}{} of these: {}", sure, sure.empty() ? "" : ", and ", howMany,
                     kit::joined(doubtful.lengths(), " "));
}

std::string bestShotLine(const OpponentGrid& grid, const Odds& odds) {
  if (grid.shipsAfloat() == 0 || !odds.best.isValid()) return "none, every ship is sunk";
  return fmt::format("{}, which hits {} of the time", toString(odds.best),
                     percent(odds.at(odds.best), 1));
}

std::string layoutsLine(const Odds& odds) {
  if (odds.exact) return kit::withThousands(odds.layouts) + " (exact)";
  if (odds.error >= 0.1) return "too hard to count or to sample; the map is only a rough guide";
  return fmt::format("too many to count, so sampled; standard error at most {:.2f} points a cell",
                     std::ceil(10'000 * odds.error) / 100);
}

}  // namespace

std::string oddsReport(const OpponentGrid& grid, const Odds& odds, bool inColour) {
  const Position marks{grid.rules(), grid.misses(), grid.hits() - grid.wrecks(), grid.wrecks()};
  return captionedMap(marks, {'^', 'O', 'X'}, odds, inColour) +
         fmt::format("Best shot: {}\nLayouts:   {}\n", bestShotLine(grid, odds), layoutsLine(odds));
}

std::string oddsReport(const Position& position, const Odds& odds, bool inColour) {
  // A board's own `O` and `X` may mean something else than they do in a game here.
  return captionedMap(position, {'M', 'H', 'S'}, odds, inColour) +
         fmt::format("Ships left: {}\nLayouts:    {}\n\n{}\n", shipsLeftLine(position),
                     layoutsLine(odds),
                     kit::joined(kit::wrapped(oddsAdvice(position, odds), 78), "\n"));
}

bool outputTakesColour() {
  return isatty(STDOUT_FILENO) == 1 && kit::environment("NO_COLOR").empty() &&
         !kit::terminalIsDumb() && !kit::environment("TERM").starts_with("vt");
}

}  // namespace battleship::ui
