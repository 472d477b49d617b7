#include "battleship/analysis/odds_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "battleship/core/percent.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

bool isAllSunk(const Position& position) {
  return position.struck().count() == position.rules.fleet.cells();
}

/// The unshot cells beside `hits` that may hold a ship.
Area openCellsBeside(const Area& hits, const Position& position, const Odds& odds) {
  Area cells;
  for (const GridPosition cell : position.unshot()) {
    if (hits.isBeside(cell) && odds.at(cell) > 0) cells.insert(cell);
  }
  return cells;
}

/// A clause on what holds down the chance of `cell`, which is beside a hit.
std::string limitOn(GridPosition cell, const Position& position, const Odds& odds) {
  const Area beside = Ship(cell, cell).areaWithSides() & position.hits;
  const Area group = position.hits.groupAround(*beside.begin());
  const std::string hits =
      (group.count() > 1 ? "the hits around " : "the hit at ") + toString(*beside.begin());
  const int ways = openCellsBeside(group, position, odds).count();
  std::vector<std::string> causes;
  if (ways > 1)
    causes.push_back(fmt::format("the chance is spread over {} cells next to {}", ways, hits));
  if (position.sunkCount.value_or(0) > 0)
    causes.emplace_back("a hit may be on a ship that has sunk");
  return causes.empty() ? "" : ", because " + kit::joined(causes, ", and ");
}

std::string whyNotBesideHit(const Position& position, const Odds& odds) {
  GridPosition rival;
  for (const GridPosition cell : openCellsBeside(position.hits, position, odds)) {
    if (!rival.isValid() || odds.at(cell) > odds.at(rival) + 1e-11) rival = cell;
  }
  if (!rival.isValid()) {
    return "No ship can lie beside a hit, so every hit is on a ship that has sunk.";
  }
  const std::string chance = percent(odds.at(rival), 1);
  if (chance == percent(odds.at(odds.best), 1)) {
    return fmt::format("{}, beside a hit, is as good at {}.", toString(rival), chance);
  }
  return fmt::format("The best cell beside a hit, {}, has only {}{}.", toString(rival), chance,
                     limitOn(rival, position, odds));
}

}  // namespace

std::string oddsSummary(const Position& position, const Odds& odds) {
  if (isAllSunk(position)) return "All ships are sunk.";
  if (odds.exact) {
    return odds.layouts == "1" ? "Only 1 layout fits."
                               : kit::withThousands(odds.layouts) + " layouts fit.";
  }
  if (odds.error >= kUnknownError) {
    return "The board is too tight to count or to sample, so the odds are only a rough guide.";
  }
  return fmt::format(
      "There are too many layouts to count, so the odds are sampled, with a standard error of up "
      "to {:.1f} percentage points.",
      std::max(0.1, std::ceil(1000 * odds.error) / 10));
}

std::string oddsAdvice(const Position& position, const Odds& odds) {
  if (isAllSunk(position) || !odds.best.isValid()) return "There is nothing left to shoot.";
  if (odds.error >= kUnknownError) {
    return fmt::format(
        "It may be that no fleet fits, so check the marks. If they are right, try {}.",
        toString(odds.best));
  }
  const double chance = odds.at(odds.best);
  std::string shot =
      chance == 1
          ? fmt::format("The best shot is {}, a certain hit.", toString(odds.best))
          : fmt::format("The best shot is {}, which hits {}{} of the time.", toString(odds.best),
                        odds.exact ? "" : "about ", percent(chance, 1));
  if (position.hits.empty() || position.hits.isBeside(odds.best)) return shot;
  return shot + ' ' + whyNotBesideHit(position, odds);
}

}  // namespace battleship
