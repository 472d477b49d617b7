#include "battleship/training/observation_odds.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::training {
namespace {

constexpr std::size_t kQuickReadings = 10'000;
constexpr std::size_t kThoroughReadings = 100'000;

std::optional<Odds> oddsOfTheRest(const Reading& reading, Effort effort, std::uint64_t seed) {
  const Position& rest = reading.rest;
  if (rest.rules.fleet.ships() > 0) return oddsIfAFleetFits(rest, effort, seed);
  if (!rest.hits.empty()) return std::nullopt;
  Odds nothingLeft;
  nothingLeft.exact = true;
  nothingLeft.cells.resize(static_cast<std::size_t>(rest.rules.cells()));
  nothingLeft.weight = 1;
  return nothingLeft;
}

/// Lets the methods of counting place the sunken ships too. They can hold the number of those, but
/// not the number of each length, so some layouts are counted that do not fit.
Odds guideWithoutReadings(const Position& marks, const ShipCounts& known, Effort effort,
                          std::uint64_t seed) {
  const Rules& rules = marks.rules;
  const Area struck = marks.struck();
  odds::Puzzle puzzle = odds::puzzleOf(Position{rules, marks.misses | marks.sunk, marks.hits});
  std::erase_if(puzzle.spots, [&](const Ship& ship) {
    return known[ship.length()] == rules.fleet[ship.length()];
  });
  for (int length = 1; length <= kMaxShipLength; ++length) {
    if ((rules.announcesLength() ? known : rules.fleet)[length] == 0) continue;
    for (const Ship& ship : placing::spotsFor(rules, length)) {
      const Area cells = ship.occupiedArea();
      if (struck.includes(cells) && marks.sunk.intersects(cells)) puzzle.spots.push_back(ship);
    }
  }
  puzzle.hits = struck;
  puzzle.isRefuted = struck.count() > rules.fleet.cells();
  if (rules.announcesLength()) puzzle.sunkCount = known.ships();
  std::optional<Odds> guide = odds::oddsOfPuzzle(puzzle, marks.unshot(), effort, seed);
  if (!guide) refuseObservation(rules);
  guide->exact = false;
  guide->layouts.clear();
  guide->error = kUnknownError;
  guide->weight = 0;
  return *guide;
}

}  // namespace

Odds computeOdds(const Rules& rules, const Observation& observation, Effort effort,
                 std::uint64_t seed) {
  const auto [marks, known, readings] = readObservation(
      rules, observation, effort == Effort::Quick ? kQuickReadings : kThoroughReadings);
  if (!readings) return guideWithoutReadings(marks, known, effort, seed);
  Odds mixture;
  mixture.exact = true;
  mixture.columns = rules.columns;
  mixture.cells.resize(static_cast<std::size_t>(rules.cells()));
  for (const Reading& reading : *readings) {
    const std::optional<Odds> odds = oddsOfTheRest(reading, effort, seed);
    if (!odds) continue;
    // A rough guide has no count, and stands for the one layout that it must have.
    const double weight = reading.layouts * std::max(1.0, odds->weight);
    mixture.exact &= odds->exact;
    mixture.error = std::max(mixture.error, odds->error);
    mixture.weight += weight;
    for (std::size_t cell = 0; cell < mixture.cells.size(); ++cell) {
      mixture.cells[cell] += weight * odds->cells[cell];
    }
  }
  if (mixture.weight == 0) refuseObservation(rules);
  for (double& chance : mixture.cells) chance /= mixture.weight;
  odds::settleChances(mixture, rules, marks.struck(), marks.unshot());
  return mixture;
}

}  // namespace battleship::training
