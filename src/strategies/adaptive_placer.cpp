#include <algorithm>
#include <cmath>

#include "battleship/strategies/adaptive/search_model.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship::adaptive {
namespace {

constexpr double kSearchDecay = 0.98;

/// Each game is scored as if the fleet had been hidden with `kTrialExponent`. The gain is the share
/// of finds that this would recently have avoided. The exponent in use grows with the gain, and
/// reaches `kMaxExponent` at `kFullGain`.
constexpr int kMaxExponent = 16;
constexpr int kTrialExponent = 6;
constexpr double kFullGain = 0.25;
constexpr double kGainDecay = 0.9;

constexpr double kLossDecay = 0.95;

/// Hides each ship where this opponent searches late, the more so the better that has worked.
class AdaptivePlacer final : public Placer {
 public:
  explicit AdaptivePlacer(const Rules& rules)
      : spots_(rules), uniform_(makeUniformPlacer(rules)), searches_(spots_, kSearchDecay) {
    learnPriorSearch();
    // On other boards the trial games would take too long.
    if (rules.cells() >= 64 && rules.cells() <= 144 && crowding(rules) < 0.25) {
      simulatedOpponent_ = makeAdaptiveStrategy(rules);
    }
  }

  Fleet place(Random& random) override {
    const double gain = std::clamp(1 - found_ / expected_, 0.0, kFullGain);
    // Where ships may not touch, a high exponent would override packing, which gains more.
    const Rules& rules = spots_.rules();
    const double maxExponent = kMaxExponent * (rules.touch == Touch::Yes ? 1 : 1 - crowding(rules));
    const SpotValues weights = hidingWeights(
        spots_, searches_, static_cast<int>(std::lround(maxExponent * gain / kFullGain)));
    if (!simulatedOpponent_ || shareLost_ < 0.15 || gain == kFullGain)
      return redrawn(spots_, uniform_->place(random), weights, random);

    // An opponent who keeps winning probably learns too. So several fleets are tried against a
    // learner that has seen the same games, and more of them if the opponent wins often.
    std::vector<Fleet> fleets(shareLost_ < 0.35 ? 4 : 8);
    for (Fleet& fleet : fleets) fleet = redrawn(spots_, uniform_->place(random), weights, random);
    return longestLasting(rules, fleets, *simulatedOpponent_, random);
  }

  void learn(const PastGame& game) override {
    if (game.taken.empty()) return;
    shareLost_ = kLossDecay * shareLost_ + (game.won ? 0 : 1 - kLossDecay);
    const Search search(spots_, game.taken);
    scoreHiding(search);
    searches_.learn(search);
    if (simulatedOpponent_) simulatedOpponent_->learn(game.reversed());
  }

  [[nodiscard]] bool isApproximate() const override { return uniform_->isApproximate(); }

 private:
  /// The prior is that the opponent searches as `density` does.
  void learnPriorSearch() {
    Rules rules = spots_.rules();
    rules.turns = Turns::Alternate;
    const auto seeker = makeDensityStrategy(rules);
    Random random(0);
    for (int game = 0; game < 16; ++game) {
      ShootOut trial(rules, uniform_->place(random));
      trial.playOut(*seeker, random);
      searches_.learn(Search(spots_, trial.grid().shots()), 0.15);
    }
  }

  /// The opponent's shots show what hiding would have gained, wherever the ships really lay.
  void scoreHiding(const Search& search) {
    const SpotValues weights = hidingWeights(spots_, searches_, kTrialExponent);
    found_ *= kGainDecay;
    expected_ = std::max(expected_ * kGainDecay, 1e-9);
    for (const int length : spots_.lengths()) {
      double expected = 0;
      double anyFound = 0;
      double anyExpected = 1e-9;
      for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
        found_ += weights[spot] * search.found[spot];
        expected += weights[spot] * search.expected[spot];
        anyFound += search.found[spot];
        anyExpected += search.expected[spot];
      }
      expected_ += expected * anyFound / anyExpected;
    }
  }

  Spots spots_;
  std::unique_ptr<Placer> uniform_;
  SearchModel searches_;
  std::unique_ptr<Strategy> simulatedOpponent_;
  double shareLost_ = 0;
  /// These are decayed counts of the ships that the opponent would have found, had the ships been
  /// hidden with the trial exponent, and had they been placed uniformly.
  double found_ = 3;
  double expected_ = 4;
};

}  // namespace
}  // namespace battleship::adaptive

namespace battleship {

std::unique_ptr<Placer> makeAdaptivePlacer(const Rules& rules) {
  return std::make_unique<adaptive::AdaptivePlacer>(rules);
}

}  // namespace battleship
