#include "battleship/strategies/adaptive/habits.h"

#include <algorithm>
#include <functional>

namespace battleship::adaptive {
namespace {

/// The probability that an unknown player has a habit in one trait or relation.
constexpr double kCommonPrior = 0.1;
constexpr double kRarePrior = 0.02;

/// By `Relation`.
constexpr std::array<Phrases, kRelationCount> kRelationPhrases{{
    {"keep your ships apart", "", "put your ships side by side"},
    {},
    {"", "keep your ships close together"},
    {"", "lay a fleet's ships all one way"},
}};

/// Shows `bias` the choice. It also multiplies the `weights` of the options by that bias, so that
/// the next one is fitted only to what this one leaves unexplained.
template <typename CategoryOf>
void fit(TraitBias& bias, const Choice& choice, std::vector<double>& weights,
         CategoryOf categoryOf) {
  std::vector<double> chances;
  for (std::size_t option = 0; option < weights.size(); ++option) {
    const std::size_t category = categoryOf(choice.options[option]);
    if (chances.size() <= category) chances.resize(category + 1);
    chances[category] += weights[option];
    weights[option] *= bias[category];
  }
  normalise(chances);
  bias.observe(categoryOf(choice.chosen), chances);
}

/// Until a bias has detected its habit, later ones that correlate with it absorb the evidence. So
/// when one becomes much more certain, the later ones forget as much.
void endGame(std::vector<TraitBias>& biases) {
  double explained = 0;
  for (TraitBias& bias : biases) {
    bias.forget(explained);
    if (const double gain = bias.endGame(); gain > 0.2) explained = std::max(explained, gain);
  }
}

}  // namespace

Habits::Habits(const Spots& spots, const History& history) : spots_(spots), history_(history) {
  for (const Trait& trait : traits())
    traitBiases_.emplace_back(trait.kind == Trait::Common ? kCommonPrior : kRarePrior);
  for (std::size_t relation = 0; relation < kRelationCount; ++relation)
    relationBiases_.emplace_back(relation <= kPacking ? kCommonPrior : kRarePrior);
}

std::size_t Habits::categoryOf(std::size_t trait, std::size_t spot) const {
  return static_cast<std::size_t>(
      traits()[trait].categoryOf({spots_.rules(), history_, spot, spots_[spot]}));
}

void Habits::observe(const Choice& choice) {
  // The traits are fitted beside the relations as they stand. Otherwise a packed fleet would look
  // like a habit of using whichever corner it lay in.
  std::vector<double> weights;
  weights.reserve(choice.options.size());
  for (const Choice::Option& option : choice.options)
    weights.push_back(option.odds * weightOf(option.relations));
  for (std::size_t trait = 0; trait < traitBiases_.size(); ++trait) {
    fit(traitBiases_[trait], choice, weights,
        [&](const Choice::Option& option) { return categoryOf(trait, option.spot); });
  }
  for (std::size_t option = 0; option < weights.size(); ++option)
    weights[option] /= weightOf(choice.options[option].relations);
  for (std::size_t relation = 0; relation < kRelationCount; ++relation) {
    fit(relationBiases_[relation], choice, weights,
        [&](const Choice::Option& option) { return option.relations[relation]; });
  }
}

void Habits::learn(const std::vector<Choice>& choices) {
  for (const Choice& choice : choices) observe(choice);
  endGame(traitBiases_);
  endGame(relationBiases_);
}

SpotValues Habits::spotWeights() const {
  SpotValues weights(spots_.size(), 1);
  for (std::size_t trait = 0; trait < traitBiases_.size(); ++trait) {
    for (std::size_t spot = 0; spot < weights.size(); ++spot)
      weights[spot] *= traitBiases_[trait][categoryOf(trait, spot)];
  }
  return weights;
}

double Habits::weightOf(const Relations& relations) const {
  double weight = 1;
  for (std::size_t relation = 0; relation < kRelationCount; ++relation)
    weight *= relationBiases_[relation][relations[relation]];
  return weight;
}

double Habits::chanceOfEvasion() const {
  double chance = 0;
  for (std::size_t trait = 0; trait < traitBiases_.size(); ++trait) {
    if (traits()[trait].kind == Trait::Evasive)
      chance = std::max(chance, traitBiases_[trait].chanceOfHabit());
  }
  return chance;
}

std::vector<std::string_view> Habits::noticed() const {
  constexpr double kMinChanceToReport = 0.95;
  constexpr double kMinBiasToReport = 1.15;
  std::vector<std::pair<double, std::string_view>> found;
  const auto report = [&](const TraitBias& bias, const Phrases& phrases) {
    if (bias.chanceOfHabit() < kMinChanceToReport) return;
    std::pair<double, std::string_view> strongest{kMinBiasToReport, ""};
    for (std::size_t category = 0; category < phrases.size(); ++category)
      strongest = std::max(strongest, {bias[category], phrases[category]});
    if (!strongest.second.empty()) found.push_back(strongest);
  };
  for (std::size_t trait = 0; trait < traitBiases_.size(); ++trait)
    report(traitBiases_[trait], traits()[trait].habits);
  for (std::size_t relation = 0; relation < kRelationCount; ++relation)
    report(relationBiases_[relation], kRelationPhrases[relation]);

  std::sort(found.begin(), found.end(), std::greater());
  std::vector<std::string_view> habits;
  habits.reserve(found.size());
  for (const auto& [bias, habit] : found) habits.push_back(habit);
  return habits;
}

}  // namespace battleship::adaptive
