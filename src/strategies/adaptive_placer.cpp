#include <algorithm>
#include <cmath>

#include "battleship/strategies/adaptive/hiding.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/shoot_out.h"
#include "battleship/strategies/trials.h"

namespace battleship::adaptive {
namespace {

constexpr double kSearchMemory = 0.98;

/// It is boldest once a trial boldness would have spared this share of its ships of late.
constexpr int kBoldest = 16;
constexpr int kTrialBoldness = 6;
constexpr double kFullGain = 0.25;
constexpr double kGainMemory = 0.9;

constexpr double kLossMemory = 0.95;

/// Hides each ship where this opponent has searched late, as boldly as that has lately paid.
class AdaptivePlacer final : public Placer {
 public:
  explicit AdaptivePlacer(const Rules& rules)
      : spots_(rules), uniform_(makeUniformPlacer(rules)), searches_(spots_, kSearchMemory) {
    expectTheUsualSearch();
    // Elsewhere its rehearsals would take too long.
    if (rules.cells() >= 64 && rules.cells() <= 144 && crowding(rules) < 0.25) {
      mirror_ = makeAdaptiveStrategy(rules);
    }
  }

  Fleet place(Random& random) override {
    const double gain = std::clamp(1 - found_ / expected_, 0.0, kFullGain);
    // Where ships may not touch, too bold a fleet is no longer packed, and that gains more.
    const Rules& rules = spots_.rules();
    const double boldest = kBoldest * (rules.touch == Touch::Yes ? 1 : 1 - crowding(rules));
    const SpotValues weights =
        hidingWeights(spots_, searches_, static_cast<int>(std::lround(boldest * gain / kFullGain)));
    if (!mirror_ || shareLost_ < 0.15 || gain == kFullGain)
      return redrawn(spots_, uniform_->place(random), weights, random);

    // This opponent seems to learn. So it rehearses against a learner who has seen what they have,
    // and for longer if they are its match.
    std::vector<Fleet> fleets(shareLost_ < 0.35 ? 4 : 8);
    for (Fleet& fleet : fleets) fleet = redrawn(spots_, uniform_->place(random), weights, random);
    return longestLasting(rules, fleets, *mirror_, random);
  }

  void learn(const PastGame& game) override {
    if (game.taken.empty()) return;
    shareLost_ = kLossMemory * shareLost_ + (game.won ? 0 : 1 - kLossMemory);
    const Search search(spots_, game.taken);
    scoreBoldness(search);
    searches_.learn(search);
    if (mirror_) mirror_->learn(game.reversed());
  }

  [[nodiscard]] bool isApproximate() const override { return uniform_->isApproximate(); }

 private:
  /// Until it knows better, it takes the opponent to search as `density` does.
  void expectTheUsualSearch() {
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

  /// Any game shows what bold hiding would have gained in it, wherever the ships really lay.
  void scoreBoldness(const Search& search) {
    const SpotValues weights = hidingWeights(spots_, searches_, kTrialBoldness);
    found_ *= kGainMemory;
    expected_ = std::max(expected_ * kGainMemory, 1e-9);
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
  std::unique_ptr<Strategy> mirror_;
  double shareLost_ = 0;
  /// Of late, how many bold ships they would have found, and how many had those lain anywhere.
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
