#pragma once

#include <string_view>
#include <vector>

#include "battleship/strategies/adaptive/relations.h"
#include "battleship/strategies/adaptive/trait_bias.h"
#include "battleship/strategies/adaptive/traits.h"

namespace battleship::adaptive {

/// One ship of a known fleet, as a choice among the spots that the ships before it left free.
struct Choice {
  struct Option {
    std::size_t spot;
    /// How likely a uniform placer is to take it.
    double odds;
    Relations relations;
  };

  Option chosen;
  std::vector<Option> options;
};

/// A player's habits of placement. A spot's weight is the product of one bias from each trait and
/// each relation.
class Habits {
 public:
  Habits(const Spots& spots, const History& history);

  /// Takes a fleet's choices, or none for a fleet that shows nothing new.
  void learn(const std::vector<Choice>& choices);

  /// Returns each spot's weight by its traits. Those change with the history.
  [[nodiscard]] SpotValues spotWeights() const;
  [[nodiscard]] double weightOf(const Relations& relations) const;

  /// The probability that the player chooses spots by where we have searched before.
  [[nodiscard]] double chanceOfEvasion() const;
  /// Returns the habits that are nearly certain, strongest first, as phrases to follow "you".
  [[nodiscard]] std::vector<std::string_view> noticed() const;

 private:
  void observe(const Choice& choice);
  [[nodiscard]] std::size_t categoryOf(std::size_t trait, std::size_t spot) const;

  const Spots& spots_;
  const History& history_;
  std::vector<TraitBias> traitBiases_;
  std::vector<TraitBias> relationBiases_;
};

}  // namespace battleship::adaptive
