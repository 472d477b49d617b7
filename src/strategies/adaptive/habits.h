#pragma once

#include <string_view>
#include <vector>

#include "battleship/strategies/adaptive/trait_bias.h"
#include "battleship/strategies/adaptive/traits.h"

namespace battleship::adaptive {

/// The spot of one ship of a known fleet, and the spots that the other ships left free for it.
struct Choice {
  std::size_t chosen;
  std::vector<std::size_t> options;
  KnownShips others;
};

/// Returns a choice for each ship of `fleet`, which is a legal fleet or a part of one.
[[nodiscard]] std::vector<Choice> choicesIn(const Spots& spots, Fleet fleet);

/// A player's habits of placement. A spot's weight is the product of one bias from each trait.
class Habits {
 public:
  explicit Habits(const Spots& spots);

  /// Call `endGame` after a fleet's choices.
  void observe(const Choice& choice);
  void endGame(const PastGame& game);

  [[nodiscard]] Placement placement(std::size_t spot, const KnownShips& others) const {
    return {spots_.rules(), history_, others, spot, spots_[spot]};
  }
  /// Returns how much likelier the player is than a uniform placer to make this placement, up to a
  /// factor that all placements share.
  [[nodiscard]] double weightOf(const Placement& placement) const;

  /// Each spot's probability on the empty board, for a player with no habit.
  [[nodiscard]] const SpotValues& uniformOdds() const { return uniformOdds_; }

  /// The probability that the player chooses spots by where we have searched before.
  [[nodiscard]] double chanceOfEvasion() const;
  /// Returns the habits that are nearly certain, strongest first, as phrases to follow "you".
  [[nodiscard]] std::vector<std::string_view> noticed() const;

 private:
  /// Also multiplies the `weights` of `options` by this trait's biases, so that the next trait is
  /// fitted only to what this one leaves unexplained.
  void observe(std::size_t trait, const Choice& choice, const std::vector<std::size_t>& options,
               SpotValues& weights);

  const Spots& spots_;
  SpotValues uniformOdds_;
  History history_;
  std::vector<TraitBias> biases_;
  /// The part of each spot's weight that does not depend on the other ships.
  SpotValues spotWeights_;
};

}  // namespace battleship::adaptive
