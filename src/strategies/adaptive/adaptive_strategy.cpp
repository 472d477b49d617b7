#include <algorithm>
#include <cmath>

#include "battleship/strategies/adaptive/baseline.h"
#include "battleship/strategies/adaptive/hedge.h"
#include "battleship/strategies/adaptive/opponent_model.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/expert.h"

namespace battleship::adaptive {
namespace {

/// Expert's tuned policy and its endgame assume that all layouts are equally likely. A correction
/// that moves less than `kAsGoodAsUniform` of the probability costs more than it gains, and is
/// dropped. Above `kNearlyUniform`, the policy's weight falls, down to `kLeastTrust`.
constexpr double kAsGoodAsUniform = 0.05;
constexpr double kNearlyUniform = 0.1;
constexpr double kLeastTrust = 0.35;
/// A hedge leaves the policy nearly whole, but rules out the search, which would undo it.
constexpr double kHedgedTrust = 0.95;

/// Hedging costs shots against uniform fleets, and protects only in a game that is long anyway. So
/// it sets in as the misses grow, between these two standard scores of the game's least length.
constexpr double kHedgeFrom = -0.8;
constexpr double kHedgeFully = -0.1;
/// It fades by this factor with each game, unless the opponent hides from our earlier searches.
constexpr double kStrangerDecay = 0.7;
/// The noise of a full hedge, of the whole hunt against such an opponent, and of any first shot,
/// where it costs almost nothing and varies the whole game. All are less on a crowded board.
constexpr double kHedgeNoise = 1.2;
constexpr double kEvasionNoise = 0.6;
constexpr double kFirstShotNoise = 0.5;
/// A weaker hedge or evasion is not worth the loss of the endgame's search.
constexpr double kLeastStrength = 0.15;

/// Plays as `expert` does, on odds that a model of the opponent has corrected.
class AdaptiveStrategy final : public Strategy {
 public:
  AdaptiveStrategy(const Rules& rules, const expert::SearchLimits& limits)
      : model_(rules),
        hedge_(model_.spots()),
        baseline_(rules),
        expert_(rules, expert::weightsFor(rules), limits,
                [this](auto& map, const auto& turn, bool isEndgame) {
                  return correct(map, turn, isEndgame);
                }) {}

  void newGame(Random& random) override {
    model_.newGame();
    expert_.newGame(random);
    hedge_.newGame(random);
  }

  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    grid_ = &grid;
    return expert_.chooseShot(grid, called, random);
  }

  void learn(const PastGame& game) override {
    model_.learn(game);
    strangeness_ *= kStrangerDecay;
  }

 private:
  float correct(expert::ShipMap& map, const odds::Symmetry& turn, bool isEndgame) {
    const Spots& spots = model_.spots();
    const SpotValues odds = spots.chancesIn(map, turn);
    SpotValues chances = model_.correct(*grid_, odds);
    const double moved = shareMoved(odds, chances);
    if (moved < kAsGoodAsUniform) chances = odds;
    const bool isHedged = hedge(chances, isEndgame);

    // The factors are indexed by the map's spots, which are transformed by `turn`.
    SpotValues factors(spots.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
      if (odds[spot] == 0) continue;
      const Ship ship = turn(spots[spot]);
      const double factor = factors[spots.indexOf(ship)] = chances[spot] / odds[spot];
      // The policy plans to search every spot that has any chance at all.
      map.bows[ship.length()][ship.direction()][map.shape.index(ship.bow())] *=
          factor < 0.05 ? 0 : static_cast<float>(factor);
    }
    for (auto& wounded : map.wounded)
      wounded.chance *= static_cast<float>(factors[spots.indexOf(wounded.ship)]);
    const double mostTrust = isHedged ? kHedgedTrust : 1;
    return static_cast<float>(std::clamp(2 - moved / kNearlyUniform, kLeastTrust, mostTrust));
  }

  static double shareMoved(const SpotValues& from, const SpotValues& to) {
    double moved = 0;
    double total = 1e-9;
    for (std::size_t spot = 0; spot < from.size(); ++spot) {
      moved += std::abs(to[spot] - from[spot]);
      total += to[spot] + from[spot];
    }
    return moved / total;
  }

  /// Returns whether it has hedged, rather than only varied the hunt.
  bool hedge(SpotValues& chances, bool isEndgame) const {
    const int leastShots = grid_->misses().count() + grid_->rules().fleet.cells();
    const double lateness = std::clamp(
        (baseline_.standardScore(leastShots) - kHedgeFrom) / (kHedgeFully - kHedgeFrom), 0.0, 1.0);
    const double evasion = model_.chanceOfEvasion();
    const double strength = lateness * std::max(strangeness_, evasion);
    const bool isHedged = strength > kLeastStrength;
    if (isHedged) hedge_.equalise(chances, *grid_, model_.oddsAroundWrecks(), strength);

    double noise = isHedged ? kHedgeNoise * strength : 0;
    if (!isEndgame && evasion > kLeastStrength) noise = std::max(noise, kEvasionNoise * evasion);
    if (!isEndgame && grid_->shots().empty()) noise = std::max(noise, kFirstShotNoise);
    if (noise > 0) hedge_.addNoise(chances, *grid_, noise * (1 - crowding(grid_->rules())));
    return isHedged;
  }

  OpponentModel model_;
  Hedge hedge_;
  Baseline baseline_;
  expert::Expert expert_;
  /// The grid of the `chooseShot` call in progress.
  const OpponentGrid* grid_ = nullptr;
  double strangeness_ = 1;
};

}  // namespace
}  // namespace battleship::adaptive

namespace battleship {

std::unique_ptr<Strategy> makeAdaptiveStrategy(const Rules& rules) {
  return std::make_unique<adaptive::AdaptiveStrategy>(rules, expert::limitsFor(rules));
}

std::unique_ptr<Strategy> makeQuickAdaptiveStrategy(const Rules& rules) {
  return std::make_unique<adaptive::AdaptiveStrategy>(rules, expert::kQuickLimits);
}

}  // namespace battleship
