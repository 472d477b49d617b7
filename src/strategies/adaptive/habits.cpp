#include "battleship/strategies/adaptive/habits.h"

#include <algorithm>
#include <functional>

#include "battleship/core/random.h"
#include "battleship/strategies/expert/estimator.h"

namespace battleship::adaptive {
namespace {

std::size_t kindUnder(const Trait& trait, const Placing& placing) {
  return static_cast<std::size_t>(trait.kindOf(placing));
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
  // In a game it meets the ships in no fixed order, knowing only some of the others.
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
      alone_(spots.size(), 1) {
  for (std::size_t trait = 0; trait < traits().size(); ++trait) {
    likings_.emplace_back(trait < kCommonTraits ? 0.1 : 0.02);
  }
}

void Habits::observe(const Choice& choice) {
  // The free spots of a crowded board are the same few for all of a fleet's ships, and counting
  // them for each would find habits where there are none. So only company is judged against them.
  const Ship& ship = spots_[choice.chosen];
  const std::vector<std::size_t> anywhere = spots_.within(spots_.rules().board(), ship.length());
  SpotValues weights = uniformOdds_;
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (traits()[trait].looksAt != Trait::OtherShips) observe(trait, choice, anywhere, weights);
  }
  weights = alone_;
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips)
      observe(trait, choice, choice.options, weights);
  }
}

void Habits::observe(std::size_t trait, const Choice& choice,
                     const std::vector<std::size_t>& options, SpotValues& weights) {
  std::vector<double> chances;
  for (const std::size_t spot : options) {
    const std::size_t kind = kindUnder(traits()[trait], placing(spot, choice.company));
    if (chances.size() <= kind) chances.resize(kind + 1);
    chances[kind] += weights[spot];
    weights[spot] *= likings_[trait][kind];
  }
  normalise(chances);
  likings_[trait].observe(kindUnder(traits()[trait], placing(choice.chosen, choice.company)),
                          chances);
}

void Habits::endGame(const PastGame& game) {
  history_.learn(game);
  alone_.assign(spots_.size(), 1);
  const Company none;
  // Until a habit is found, the traits after it take the credit. They give it back then.
  double explained = 0;
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips) {
      likings_[trait].endGame();
      continue;
    }
    likings_[trait].forget(explained);
    const double gain = likings_[trait].endGame();
    if (gain > 0.2) explained = std::max(explained, gain);
    for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
      alone_[spot] *= likings_[trait][kindUnder(traits()[trait], placing(spot, none))];
    }
  }
}

double Habits::weightOf(const Placing& placing) const {
  double weight = alone_[placing.spot];
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OtherShips)
      weight *= likings_[trait][kindUnder(traits()[trait], placing)];
  }
  return weight;
}

double Habits::chanceOfStudy() const {
  double chance = 0;
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (traits()[trait].looksAt == Trait::OurSearch)
      chance = std::max(chance, likings_[trait].certainty());
  }
  return chance;
}

std::vector<std::string_view> Habits::noticed() const {
  constexpr double kNearlySure = 0.95;
  constexpr double kWorthTelling = 1.15;
  std::vector<std::pair<double, std::string_view>> found;
  for (std::size_t trait = 0; trait < likings_.size(); ++trait) {
    if (likings_[trait].certainty() < kNearlySure) continue;
    const auto& habits = traits()[trait].habits;
    std::pair<double, std::string_view> strongest{kWorthTelling, ""};
    for (std::size_t kind = 0; kind < habits.size(); ++kind) {
      strongest = std::max(strongest, {likings_[trait][kind], habits[kind]});
    }
    if (!strongest.second.empty()) found.push_back(strongest);
  }
  std::sort(found.begin(), found.end(), std::greater());
  std::vector<std::string_view> habits;
  habits.reserve(found.size());
  for (const auto& [liking, habit] : found) habits.push_back(habit);
  return habits;
}

}  // namespace battleship::adaptive
