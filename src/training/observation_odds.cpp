#include "battleship/training/observation_odds.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "battleship/strategies/odds/methods.h"

namespace battleship::training {
namespace {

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

}  // namespace

Odds computeOdds(const Rules& rules, const Observation& observation, Effort effort,
                 std::uint64_t seed) {
  const auto [marks, readings] = readObservation(rules, observation);
  Odds mixture;
  mixture.exact = true;
  mixture.columns = rules.columns;
  mixture.cells.resize(static_cast<std::size_t>(rules.cells()));
  for (const Reading& reading : readings) {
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
