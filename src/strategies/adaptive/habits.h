#pragma once

#include <string_view>
#include <vector>

#include "battleship/strategies/adaptive/liking.h"
#include "battleship/strategies/adaptive/traits.h"

namespace battleship::adaptive {

/// One ship of a known fleet, and where else it could have lain beside the others.
struct Choice {
  std::size_t chosen;
  std::vector<std::size_t> options;
  Company company;
};

/// One for each ship of `fleet`, a legal one or a part of one.
[[nodiscard]] std::vector<Choice> choicesIn(const Spots& spots, Fleet fleet);

/// A player's habits of placing. A spot's weight is the product of their likings for its kinds.
class Habits {
 public:
  explicit Habits(const Spots& spots);

  /// Call `endGame` after a fleet's choices.
  void observe(const Choice& choice);
  void endGame(const PastGame& game);

  [[nodiscard]] Placing placing(std::size_t spot, const Company& company) const {
    return {spots_.rules(), history_, company, spot, spots_[spot]};
  }
  /// How many times likelier than by chance they are to make this placing, up to a common factor.
  [[nodiscard]] double weightOf(const Placing& placing) const;

  /// Each spot's chance on the empty board, for a player with no habit.
  [[nodiscard]] const SpotValues& uniformOdds() const { return uniformOdds_; }

  /// That they hide according to where we have searched.
  [[nodiscard]] double chanceOfStudy() const;
  /// Those that it is nearly sure of, each to follow "you", the strongest first.
  [[nodiscard]] std::vector<std::string_view> noticed() const;

 private:
  /// Multiplies the `weights` of `options` by this trait's likings, for the next trait.
  void observe(std::size_t trait, const Choice& choice, const std::vector<std::size_t>& options,
               SpotValues& weights);

  const Spots& spots_;
  SpotValues uniformOdds_;
  History history_;
  std::vector<Liking> likings_;
  /// The part of each spot's weight that needs no company.
  SpotValues alone_;
};

}  // namespace battleship::adaptive
