#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "battleship/strategies/adaptive/search_model.h"
#include "battleship/strategies/past_game.h"

namespace battleship::adaptive {

/// The facts of earlier games that may influence where an opponent places the next fleet.
class History {
 public:
  explicit History(const Spots& spots);

  void learn(const PastGame& game);

  /// Each spot's quantile band, from 0 for the few most extreme spots to 5.
  using Ranks = std::vector<std::uint8_t>;
  /// These rank the spots by how late we have searched there, over many games and over the last
  /// few.
  Ranks searchedLate;
  Ranks searchedLateRecently;
  /// This ranks the spots by how often the opponent's ships have lain on their cells.
  Ranks oftenUsed;
  /// The opponent's last fleet, and the one before it.
  std::array<Fleet, 2> lastFleets;

 private:
  const Spots& spots_;
  SearchModel allSearches_;
  SearchModel lastSearches_;
  std::vector<double> cellUses_;
};

/// A ship in a spot, with all that a trait may look at.
struct Placement {
  const Rules& rules;
  const History& history;
  std::size_t spot;
  Ship ship;
};

/// The phrase for a player who favours each of the first categories. An empty one is not reported.
using Phrases = std::array<std::string_view, 3>;

/// A feature that sorts spots into categories, such as along the edge or not.
struct Trait {
  enum Kind : std::uint8_t {
    Common,  ///< Many people have such a habit, so it gets a higher prior.
    Rare,
    Evasive,  ///< A rare one that looks at where we have searched.
  };

  int (*categoryOf)(const Placement&);
  Kind kind = Rare;
  Phrases habits{};
};

/// Simple traits come first, since each is fitted to what those before it leave unexplained.
[[nodiscard]] std::span<const Trait> traits();

[[nodiscard]] bool liesAlongEdge(const Placement& placement);
/// These return 0 in the top or left half, 1 in the other half, and 2 on the middle line.
[[nodiscard]] int rowHalfOf(const Placement& placement);
[[nodiscard]] int columnHalfOf(const Placement& placement);

}  // namespace battleship::adaptive
