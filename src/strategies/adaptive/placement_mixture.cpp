#include "battleship/strategies/adaptive/placement_mixture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "battleship/core/random.h"
#include "battleship/strategies/adaptive/uniform_odds.h"

namespace battleship::adaptive {
namespace {

using Values = PlacementMixture::Values;

enum Component : std::size_t {
  kUniform,
  kHabits,  ///< One for each period. The rest are the biases of a single game.
  kAlongEdge = kHabits + kLongestPeriod,
  kApart,
  kPacked,
  kAcross,
  kDown,
  kTop,
  kBottom,
  kLeft,
  kRight,
};
static_assert(kRight + 1 == PlacementMixture::kCount);

/// The prior weights are pseudo-counts of fleets, by `Component`.
constexpr Values kPriors{0.3, 1, 0.05, 0.02, 0.2, 0.25, 0.1, 0.05, 0.03, 0.02, 0.02, 0.02, 0.02};
/// Under a bias of a single game, a spot that does not suit it has this weight.
constexpr double kUnsuited = 1.0 / 8;
constexpr double kPerPackingStep = 2;
constexpr double kMixtureDecay = 0.93;
/// Each game adds this share of the priors, so that no component is ever ruled out.
constexpr double kPriorShare = 0.02;

/// Holds a weighted mean for each component.
struct Means {
  void add(const Values& values, double weight) {
    for (std::size_t index = 0; index < sums.size(); ++index) sums[index] += weight * values[index];
    total += weight;
  }
  [[nodiscard]] double operator[](std::size_t index) const {
    return total > 0 ? sums[index] / total : 1;
  }

  Values sums{};
  double total = 0;
};

/// Returns the ships in an order like that in which a game finds them, so that each is learnt
/// beside the ships that will be known when it matters: by chance, but mostly the longest first.
Fleet inOrderOfFinding(const Spots& spots, Fleet fleet) {
  constexpr double kLengthsOfChance = 3.3;
  fleet = canonical(fleet);
  std::uint64_t seed = 0;
  for (const Ship& ship : fleet) seed = Random::derive(seed, spots.indexOf(ship));
  const auto rank = [&](const Ship& ship) {
    const double luck = Random(Random::derive(seed, spots.indexOf(ship))).unit();
    return kLengthsOfChance * luck - ship.length();
  };
  std::sort(fleet.begin(), fleet.end(),
            [&](const Ship& left, const Ship& right) { return rank(left) < rank(right); });
  return fleet;
}

}  // namespace

PlacementMixture::PlacementMixture(const Spots& spots)
    : spots_(spots),
      emptyBoardOdds_(uniformOdds(spots, {})),
      history_(spots),
      habits_(Habits(spots, history_)),
      counts_(kPriors) {
  // Assuming a bias that is not there costs shots, so the biases start out unlikely. They start
  // lower still on a crowded board, where a player has little choice and the ships are far from
  // independent.
  const double room = std::max(0.04, 0.4 - 1.2 * crowding(spots.rules()));
  for (std::size_t index = kAlongEdge; index < kCount; ++index) counts_[index] *= room;
  priors_ = counts_;
}

// The shortest ships are exempt. They are the hardest to find, so a hider would gain most by
// showing a bias with the other ships and breaking it with these. The bias for the edge holds for
// them too, since breaking it puts a ship where it is found soon.
bool PlacementMixture::followsGameBias(std::size_t spot) const {
  return spots_[spot].length() > spots_.lengths().front();
}

void PlacementMixture::weighSpots() {
  spotWeights_.resize(spots_.size());
  for (std::size_t period = 1; period <= kLongestPeriod; ++period) {
    const SpotValues weights = habits_.due(period).spotWeights();
    for (std::size_t spot = 0; spot < spots_.size(); ++spot)
      spotWeights_[spot][kHabits + period - 1] = weights[spot];
  }
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    Values& weights = spotWeights_[spot];
    const Placement at{spots_.rules(), history_, spot, spots_[spot]};
    const auto bias = [&](Component component, bool suits) {
      weights[component] = weights[kHabits] * (suits || !followsGameBias(spot) ? 1 : kUnsuited);
    };
    weights[kUniform] = 1;
    weights[kApart] = weights[kPacked] = weights[kHabits];
    weights[kAlongEdge] = weights[kHabits] * (liesAlongEdge(at) ? 1 : kUnsuited);
    bias(kAcross, at.ship.direction() == Direction::Across);
    bias(kDown, at.ship.direction() == Direction::Down);
    bias(kTop, rowHalfOf(at) == 0);
    bias(kBottom, rowHalfOf(at) == 1);
    bias(kLeft, columnHalfOf(at) == 0);
    bias(kRight, columnHalfOf(at) == 1);
  }
}

Values PlacementMixture::weightsOf(std::size_t spot, const Relations& relations) const {
  Values weights = spotWeights_[spot];
  for (std::size_t period = 2; period <= kLongestPeriod; ++period)
    weights[kHabits + period - 1] *= habits_.due(period).weightOf(relations);
  const double habit = habits().weightOf(relations);
  weights[kHabits] *= habit;
  for (std::size_t index = kAlongEdge; index < kCount; ++index) weights[index] *= habit;
  if (followsGameBias(spot)) {
    if (relations[kContact] != 0) weights[kApart] *= kUnsuited;
    weights[kPacked] *= power(kPerPackingStep, relations[kPacking]);
  }
  return weights;
}

void PlacementMixture::weighFreeSpots() {
  game_.relations.resize(spots_.size());
  game_.weights.resize(spots_.size());
  for (const int length : spots_.lengths()) {
    Means means;
    for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
      if (game_.odds[spot] == 0) continue;
      game_.relations[spot] = relationsOf(spots_.rules(), spots_[spot], game_.known);
      game_.weights[spot] = weightsOf(spot, game_.relations[spot]);
      means.add(game_.weights[spot], game_.odds[spot]);
    }
    for (std::size_t index = 0; index < kCount; ++index) game_.means[length][index] = means[index];
  }
}

void PlacementMixture::addShip(const Ship& ship) {
  const Values& weights = game_.weights[spots_.indexOf(ship)];
  for (std::size_t index = 0; index < kCount; ++index)
    game_.posterior[index] *= weights[index] / game_.means[ship.length()][index];
  normalise(game_.posterior);
  game_.known.ships.add(ship);
  game_.known.cells |= ship.occupiedArea();
  game_.odds = uniformOdds(spots_, game_.known.ships);
  weighFreeSpots();
}

Choice PlacementMixture::choiceOf(const Ship& ship) const {
  const auto optionAt = [&](std::size_t spot) {
    return Choice::Option{spot, game_.odds[spot], game_.relations[spot]};
  };
  Choice choice{optionAt(spots_.indexOf(ship)), {}};
  for (auto [spot, end] = spots_.ofLength(ship.length()); spot < end; ++spot) {
    if (game_.odds[spot] > 0) choice.options.push_back(optionAt(spot));
  }
  return choice;
}

void PlacementMixture::learn(const PastGame& game, bool isNew) {
  // The habits are judged on this fleet before they learn from it.
  std::vector<Choice> choices;
  if (isNew) {
    newGame();
    for (const Ship& ship : inOrderOfFinding(spots_, game.opponentFleet)) {
      choices.push_back(choiceOf(ship));
      addShip(ship);
    }
    for (std::size_t index = 0; index < kCount; ++index) {
      counts_[index] =
          kMixtureDecay * counts_[index] + game_.posterior[index] + kPriorShare * priors_[index];
    }
  }
  habits_.learn([&](Habits& habits) { habits.learn(choices); });
  history_.learn(game);
  spotWeights_.clear();
}

void PlacementMixture::skipGame() {
  habits_.learn([](Habits& /*habits*/) {});
  spotWeights_.clear();
}

void PlacementMixture::newGame() {
  if (spotWeights_.empty()) weighSpots();
  game_.known = {};
  game_.posterior = counts_;
  game_.odds = emptyBoardOdds_;
  weighFreeSpots();
}

SpotValues PlacementMixture::weights(const OpponentGrid& grid, const SpotValues& odds) {
  // A library's user need not announce the first game.
  if (spotWeights_.empty()) newGame();
  for (const Ship& ship : grid.sunkenShips()) {
    // A ship that has been added no longer has a free spot. Nor has one that no fleet allows.
    const bool isOfFleet = spots_.rules().fleet[ship.length()] > 0;
    if (isOfFleet && game_.odds[spots_.indexOf(ship)] > 0) addShip(ship);
  }

  // This is Bayes' rule, with the ships afloat taken as independent. The likelihood of each is the
  // mean weight of the spots that the answers have left for it.
  const auto isLeft = [&](std::size_t spot) { return odds[spot] > 0 && game_.odds[spot] > 0; };
  const bool mayTouch = spots_.rules().touch != Touch::No;
  Values posterior = game_.posterior;
  PerLength<Means> now;
  for (const int length : spots_.lengths()) {
    for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
      if (!isLeft(spot)) continue;
      // A spot may touch a ship that is only hit so far.
      Relations& relations = game_.relations[spot];
      if (const std::uint8_t contact = mayTouch ? contactOf(spots_[spot], grid.hits()) : 0;
          contact != relations[kContact]) {
        relations[kContact] = contact;
        game_.weights[spot] = weightsOf(spot, relations);
      }
      now[length].add(game_.weights[spot], odds[spot]);
    }
    const auto afloat = static_cast<int>(std::lround(now[length].total));
    for (std::size_t index = 0; index < kCount; ++index)
      posterior[index] *= power(now[length][index] / game_.means[length][index], afloat);
    normalise(posterior);
  }

  SpotValues mixed(spots_.size(), 1);
  for (const int length : spots_.lengths()) {
    Values scales{};
    for (std::size_t index = 0; index < kCount; ++index)
      scales[index] = posterior[index] / now[length][index];
    for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
      if (isLeft(spot))
        mixed[spot] =
            std::inner_product(scales.begin(), scales.end(), game_.weights[spot].begin(), 0.0);
    }
  }
  return mixed;
}

}  // namespace battleship::adaptive
