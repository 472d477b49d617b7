#include <algorithm>
#include <cmath>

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

/// Each cell's odds are multiplied by a random factor within this distance of 1. That happens in
/// the first shot, where it costs almost nothing, and in all hunting if the opponent evades us.
constexpr double kJitter = 0.5;

/// Plays as `expert` does, on odds that a model of the opponent has corrected.
class AdaptiveStrategy final : public Strategy {
 public:
  explicit AdaptiveStrategy(const Rules& rules)
      : model_(rules),
        expert_(expert::makeExpert(rules, [this](auto& map, const auto& turn, bool isEndgame) {
          return correct(map, turn, isEndgame);
        })) {}

  void newGame(Random& random) override {
    model_.newGame();
    expert_->newGame(random);
    noiseSeed_ = random.next();
  }

  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    grid_ = &grid;
    return expert_->chooseShot(grid, called, random);
  }

  void learn(const PastGame& game) override { model_.learn(game); }

 private:
  float correct(expert::ShipMap& map, const odds::Symmetry& turn, bool isEndgame) {
    const Spots& spots = model_.spots();
    const SpotValues odds = spots.chancesIn(map, turn);
    SpotValues chances = model_.correct(*grid_, odds);
    const double moved = shareMoved(odds, chances);
    if (moved < kAsGoodAsUniform) chances = odds;
    if (!isEndgame) addJitter(chances, grid_->shots().empty() ? 1 : model_.chanceOfEvasion());

    // The factors are indexed by the map's spots, which are transformed by `turn`.
    SpotValues factors(spots.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
      const Ship ship = turn(spots[spot]);
      const double factor = factors[spots.indexOf(ship)] =
          odds[spot] > 0 ? chances[spot] / odds[spot] : 0;
      // The policy plans to search every spot that has any chance at all.
      map.bows[ship.length()][ship.direction()][map.shape.index(ship.bow())] *=
          factor < 0.05 ? 0 : static_cast<float>(factor);
    }
    for (auto& wounded : map.wounded)
      wounded.chance *= static_cast<float>(factors[spots.indexOf(wounded.ship)]);
    return static_cast<float>(std::clamp(2 - moved / kNearlyUniform, kLeastTrust, 1.0));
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

  void addJitter(SpotValues& chances, double strength) const {
    if (strength < 0.2) return;
    const Spots& spots = model_.spots();
    Random noise(noiseSeed_);
    std::vector<double> factors(static_cast<std::size_t>(spots.rules().cells()));
    const double reach = kJitter * strength * (1 - crowding(spots.rules()));
    for (double& factor : factors) factor = 1 + reach * (2 * noise.unit() - 1);
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
      // Near a hit the odds differ so much that noise would waste shots.
      if (expert::liesOverAny(spots[spot], grid_->hits())) continue;
      for (int step = 0; step < spots[spot].length(); ++step) {
        chances[spot] *= factors[spots.rules().indexOf(spots[spot].cell(step))];
      }
    }
  }

  OpponentModel model_;
  std::unique_ptr<Strategy> expert_;
  /// The grid of the `chooseShot` call in progress.
  const OpponentGrid* grid_ = nullptr;
  std::uint64_t noiseSeed_ = 0;
};

}  // namespace
}  // namespace battleship::adaptive

namespace battleship {

std::unique_ptr<Strategy> makeAdaptiveStrategy(const Rules& rules) {
  return std::make_unique<adaptive::AdaptiveStrategy>(rules);
}

}  // namespace battleship
