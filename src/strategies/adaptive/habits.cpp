#include "battleship/strategies/adaptive/habits.h"

#include <algorithm>
#include <functional>

#include "battleship/core/random.h"
#include "battleship/strategies/expert/estimator.h"

namespace battleship::adaptive {
namespace {

std::size_t categoryUnder(const Trait& trait, const Placement& placement) {
  return static_cast<std::size_t>(trait.categoryOf(placement));
}

SpotValues oddsOnEmptyBoard(const Spots& spots) {
  expert::Estimator estimator(spots.rules(),
                              {.rounds = 12, .endgameLayouts = 2000, .samplingWork = 5'000'000});
  Random random(0);
  const bool isKnown = estimator.update(odds::puzzleOf(OpponentGrid(spots.rules())), random);
  SpotValues odds =
      isKnown ? spots.chancesIn(estimator.map(), {spots.rules(), 0}) : SpotValues(spots.size());
  // An estimate may leave out a spot that a fleet then takes.
  for (double& chance : odds) chance += 1e-6;
  return odds;
}

}  // namespace

std::vector<Choice> choicesIn(const Spots& spots, Fleet fleet) {
  // During a game the ships are found in no fixed order, each with only some of the others known.
  // Shuffling them makes the training data look the same.
  fleet = canonical(fleet);
  std::uint64_t seed = 0;
  for (const Ship& ship : fleet) seed = Random::derive(seed, spots.indexOf(ship));
  Random(seed).shuffle(fleet);

  std::vector<Choice> choices;
  Fleet earlier;
  for (const Ship& ship : fleet) {
    Choice& choice = choices.emplace_back(
        Choice{spots.indexOf(ship), {}, {occupiedArea(fleet) - ship.occupiedArea(), earlier}});
    earlier.add(ship);
    choice.options = spots.within(spots.roomFor(ship, fleet), ship.length());
  }
  return choices;
}

Habits::Habits(const Spots& spots)
    : spots_(spots),
      uniformOdds_(oddsOnEmptyBoard(spots)),
      history_(spots),
      spotWeights_(spots.size(), 1) {
  for (std::size_t trait = 0; trait < traits().size(); ++trait) {
    biases_.emplace_back(trait < kCommonTraits ? 0.1 : 0.02);
  }
}

void Habits::observe(const Choice& choice) {
  // On a crowded board all of a fleet's ships have the same few free spots, and counting those for
  // each ship would find habits where there are none. So only the traits about other ships are
  // compared with the free spots, and the rest with the whole board.
  const Ship& ship = spots_[choice.chosen];
  const std::vector<std::size_t> anywhere = spots_.within(spots_.rules().board(), ship.length());
  SpotValues weights = uniformOdds_;
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (traits()[trait].looksAt != Trait::OtherShips) observe(trait, choice, anywhere, weights);
  }
  weights = spotWeights_;
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips)
      observe(trait, choice, choice.options, weights);
  }
}

void Habits::observe(std::size_t trait, const Choice& choice,
                     const std::vector<std::size_t>& options, SpotValues& weights) {
  std::vector<double> chances;
  for (const std::size_t spot : options) {
    const std::size_t category = categoryUnder(traits()[trait], placement(spot, choice.others));
    if (chances.size() <= category) chances.resize(category + 1);
    chances[category] += weights[spot];
    weights[spot] *= biases_[trait][category];
  }
  normalise(chances);
  biases_[trait].observe(categoryUnder(traits()[trait], placement(choice.chosen, choice.others)),
                         chances);
}

void Habits::endGame(const PastGame& game) {
  history_.learn(game);
  spotWeights_.assign(spots_.size(), 1);
  const KnownShips none;
  // Until a trait has detected its habit, later traits that correlate with it absorb the evidence.
  // So when a trait becomes much more certain, the later ones forget as much.
  double explained = 0;
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips) {
      biases_[trait].endGame();
      continue;
    }
    biases_[trait].forget(explained);
    const double gain = biases_[trait].endGame();
    if (gain > 0.2) explained = std::max(explained, gain);
    for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
      spotWeights_[spot] *= biases_[trait][categoryUnder(traits()[trait], placement(spot, none))];
    }
  }
}

double Habits::weightOf(const Placement& placement) const {
  double weight = spotWeights_[placement.spot];
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips)
      weight *= biases_[trait][categoryUnder(traits()[trait], placement)];
  }
  return weight;
}

double Habits::chanceOfEvasion() const {
  double chance = 0;
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OurSearch)
      chance = std::max(chance, biases_[trait].chanceOfHabit());
  }
  return chance;
}

std::vector<std::string_view> Habits::noticed() const {
  constexpr double kMinChanceToReport = 0.95;
  constexpr double kMinBiasToReport = 1.15;
  std::vector<std::pair<double, std::string_view>> found;
  for (std::size_t trait = 0; trait < biases_.size(); ++trait) {
    if (biases_[trait].chanceOfHabit() < kMinChanceToReport) continue;
    const auto& habits = traits()[trait].habits;
    std::pair<double, std::string_view> strongest{kMinBiasToReport, ""};
    for (std::size_t category = 0; category < habits.size(); ++category) {
      strongest = std::max(strongest, {biases_[trait][category], habits[category]});
    }
    if (!strongest.second.empty()) found.push_back(strongest);
  }
  std::sort(found.begin(), found.end(), std::greater());
  std::vector<std::string_view> habits;
  habits.reserve(found.size());
  for (const auto& [bias, habit] : found) habits.push_back(habit);
  return habits;
}

}  // namespace battleship::adaptive
