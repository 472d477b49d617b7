#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "battleship/strategies/adaptive/bandit.h"
#include "battleship/strategies/adaptive/baseline.h"
#include "battleship/strategies/adaptive/hiding.h"
#include "battleship/strategies/adaptive/search_forecast.h"
#include "battleship/strategies/built_in.h"
#include "battleship/strategies/expert/expert.h"
#include "battleship/strategies/shoot_out.h"

namespace battleship::adaptive {
namespace {

/// The ways to hide, as the arms of a bandit.
enum Way : std::size_t {
  /// Nothing can be learnt from uniform fleets, so no opponent gains on them.
  kUniformWay,
  /// A packed fleet, where the opponent searches last. This beats one who does not learn.
  kBoldWay,
  /// The fleet that lasts longest against a learner who has seen the same games.
  kCarefulWay,
};

/// The exponent of bold hiding grows with what hiding would lately have gained, and reaches
/// `kMaxExponent` at `kFullGain`.
constexpr int kMaxExponent = 16;
constexpr double kFullGain = 0.25;
constexpr double kBoldPacking = 4;

/// A careful choice is among fleets that range from nearly uniform up to this share of the bold
/// exponent, and this packing. Stronger habits would be learnt faster than they pay.
constexpr double kCarefulLateness = 0.6;
constexpr double kCarefulPacking = 0.4;

/// An opponent who has not been seen is expected to search as `density` does.
SearchModel priorSearch(const Spots& spots, const Baseline& baseline) {
  constexpr double kSearchDecay = 0.98;
  constexpr double kGamesWorth = 2.4;
  SearchModel model(spots, kSearchDecay);
  for (const std::vector<Shot>& shots : baseline.games)
    model.add(Search(spots, shots), kGamesWorth / static_cast<double>(baseline.games.size()));
  return model;
}

/// Chooses among the ways to hide by how long each has lasted against this opponent.
class AdaptivePlacer final : public Placer {
 public:
  explicit AdaptivePlacer(const Rules& rules)
      : spots_(rules),
        baseline_(rules),
        uniform_(makeUniformPlacer(rules)),
        finisher_(makeDensityStrategy(rules)),
        expert_(rules, expert::weightsFor(rules), expert::kQuickLimits),
        learner_(makeQuickAdaptiveStrategy(rules)),
        forecast_(spots_, priorSearch(spots_, baseline_)) {}

  Fleet place(Random& random) override {
    const Way way = dueWay();
    const Fleet fleet = way == kBoldWay      ? placeBoldly(random)
                        : way == kCarefulWay ? placeCarefully(random)
                                             : uniform_->place(random);
    placed_ = {canonical(fleet), way};
    return fleet;
  }

  void learn(const PastGame& game) override {
    // A game that was given up early says little about the fleet.
    const Rules& rules = spots_.rules();
    if (!whyIllegal(rules, game.ownFleet) && std::ssize(game.taken) >= rules.fleet.cells() / 2)
      bandit_.learn(wayOf(game.ownFleet), baseline_.standardScore(shotsNeeded(game)));
    forecast_.learn(Search(spots_, game.taken));
    learner_->learn(game.reversed());
  }

  [[nodiscard]] bool isApproximate() const override { return uniform_->isApproximate(); }

 private:
  struct Placed {
    Fleet fleet;
    Way way;
  };

  [[nodiscard]] Way dueWay() const { return static_cast<Way>(bandit_.choose()); }

  /// `lateness` is a share of the bold exponent.
  [[nodiscard]] Hiding hiding(double lateness, double packing) const {
    // Where ships may not touch, a high exponent would override packing, which gains more.
    const Rules& rules = spots_.rules();
    const double most =
        kMaxExponent * (rules.touch == Touch::Yes ? 1 : power(1 - crowding(rules), 2));
    const double share = lateness * std::clamp(forecast_.gain() / kFullGain, 0.0, 1.0);
    const auto exponent = static_cast<int>(std::lround(most * share));
    return {spots_, hidingWeights(spots_, forecast_.model(), exponent), packing};
  }
  [[nodiscard]] Hiding bold() const { return hiding(1, kBoldPacking); }

  /// Big boards and big fleets get fewer trial games, since each takes longer.
  [[nodiscard]] std::size_t fleetsToTry() const {
    const int size = spots_.rules().cells() * std::max(spots_.rules().fleet.ships(), 10);
    return size <= 1500 ? 8 : size <= 3000 ? 4 : 2;
  }

  Fleet placeBoldly(Random& random) {
    const Hiding boldly = bold();
    std::vector<Fleet> fleets(fleetsToTry() / 2);
    for (Fleet& fleet : fleets) fleet = boldly.redrawn(uniform_->place(random), random);
    return longestLasting(spots_.rules(), fleets, expert_, random);
  }

  Fleet placeCarefully(Random& random) {
    std::vector<Fleet> fleets(fleetsToTry());
    for (std::size_t index = 0; index < fleets.size(); ++index) {
      const double share = (static_cast<double>(index) + 0.5) / static_cast<double>(fleets.size());
      fleets[index] = hiding(share * kCarefulLateness, share * kCarefulPacking)
                          .redrawn(uniform_->place(random), random);
    }
    return longestLasting(spots_.rules(), fleets, *learner_, random);
  }

  /// A game that is recalled from a log has a fleet that this object did not place. It counts for
  /// the way that is due, as it was then if the same games went before. Older games may be missing,
  /// so a fleet that bold hiding favours over many uniform ones counts as bold in any case.
  Way wayOf(const Fleet& fleet) {
    if (placed_ && placed_->fleet == canonical(fleet)) return placed_->way;
    const Hiding boldly = bold();
    Random random(0);
    for (int rival = 0; rival < 32; ++rival) {
      if (boldly.ratio(canonical(fleet), canonical(uniform_->place(random))) <= 1) return dueWay();
    }
    return kBoldWay;
  }

  /// Returns the opponent's shots, and if they did not finish, those that `density` then needs.
  double shotsNeeded(const PastGame& game) {
    constexpr int kTrials = 8;
    ShootOut played(spots_.rules(), game.ownFleet);
    for (const Shot& shot : game.taken) {
      if (played.grid().unshot().contains(shot.position)) played.fire({&shot.position, 1});
    }
    Random random(0);
    double shots = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      ShootOut rest = played;
      rest.playOut(*finisher_, random);
      shots += static_cast<double>(rest.grid().shots().size()) / kTrials;
    }
    return shots;
  }

  Spots spots_;
  Baseline baseline_;
  std::unique_ptr<Placer> uniform_;
  std::unique_ptr<Strategy> finisher_;
  expert::Expert expert_;
  std::unique_ptr<Strategy> learner_;
  SearchForecast forecast_;
  /// The priors are by `Way`, so a stranger meets a bold fleet. Good shooters are a little quicker
  /// than the baseline, which is why uniform fleets start below 0.
  Bandit bandit_{{-0.5, 0.5, 0}};
  std::optional<Placed> placed_;
};

}  // namespace
}  // namespace battleship::adaptive

namespace battleship {

std::unique_ptr<Placer> makeAdaptivePlacer(const Rules& rules) {
  // Turns change nothing about where to hide, and trial games are quickest one shot at a time.
  Rules alternating = rules;
  alternating.turns = Turns::Alternate;
  return std::make_unique<adaptive::AdaptivePlacer>(alternating);
}

}  // namespace battleship
