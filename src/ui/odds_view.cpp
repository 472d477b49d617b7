#include "battleship/ui/reports.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "battleship/core/percent.h"
#include "battleship/ui/console_view.h"
#include "kit/files/environment.h"
#include "kit/text/text.h"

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

std::string heatMap(const OpponentGrid& grid, const Odds& odds, bool inColour) {
  double hottest = 0;
  double coldest = 1;
  for (const GridPosition cell : grid.unshot()) {
    hottest = std::max(hottest, odds.at(cell));
    coldest = std::min(coldest, odds.at(cell));
  }
  return cellTable(grid.rules(), 5, 1, [&](GridPosition cell) -> std::string {
    if (grid.misses().contains(cell)) return "   ^ ";
    if (grid.wrecks().contains(cell)) return "   X ";
    if (grid.hits().contains(cell)) return "   O ";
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
  return fmt::format(
      "Chance of a ship in percent, under the rules {}\n\n{}\n"
      "[ ] best  {}^ miss  O hit  X sunk  . water\n\nBest shot: {}\nLayouts:   {}\n",
      toString(grid.rules()), heatMap(grid, odds, inColour),
      inColour ? "" : "- + * # ever likelier  ", bestShotLine(grid, odds), layoutsLine(odds));
}

bool outputTakesColour() {
  return isatty(STDOUT_FILENO) == 1 && kit::environment("NO_COLOR").empty() &&
         !kit::terminalIsDumb() && !kit::environment("TERM").starts_with("vt");
}

}  // namespace battleship::ui
