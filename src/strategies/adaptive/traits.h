#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "battleship/strategies/adaptive/search_model.h"
#include "battleship/strategies/past_game.h"

namespace battleship::adaptive {

/// What an opponent could have had in mind from earlier games when they placed a fleet.
class History {
 public:
  explicit History(const Spots& spots);

  void learn(const PastGame& game);

  /// For each spot, from 0 for the few that come first to 5 for the last.
  using Ranks = std::vector<std::uint8_t>;
  /// By how late we have searched there: over many games, and over the last few.
  Ranks searchedLate;
  Ranks searchedLateOfLate;
  /// By how often their ships have lain on its cells.
  Ranks oftenUsed;
  /// Their last fleet, and the one before.
  std::array<Fleet, 2> lastFleets;

 private:
  const Spots& spots_;
  SearchModel allSearches_;
  SearchModel lastSearches_;
  std::vector<double> cellUses_;
};

/// The rest of a ship's fleet, as far as it is known.
struct Company {
  /// Cells of ships. Those of the ship itself are left out of account.
  Area cells{};
  /// Whole ships, which do not include it.
  Fleet ships{};
};

/// A ship in a spot, with all that a trait may look at.
struct Placing {
  const Rules& rules;
  const History& history;
  const Company& company;
  std::size_t spot;
  Ship ship;
};

/// A way to sort placings into kinds, of which a player may like some more than others.
struct Trait {
  enum Subject : std::uint8_t { Spot, OtherShips, OldFleets, OurSearch };

  int (*kindOf)(const Placing&);
  Subject looksAt = Spot;
  /// What to tell a player who likes each kind; nothing where it is empty.
  std::array<std::string_view, 3> habits{};
};

/// Plain ones first, since each is fitted to what those before it leave unexplained.
[[nodiscard]] std::span<const Trait> traits();
/// So many of the first are habits that many people have.
inline constexpr std::size_t kCommonTraits = 5;

[[nodiscard]] bool liesAlongEdge(const Placing& placing);
/// 0 if it touches no other ship, 1 if only at a corner, and 2 if at a side.
[[nodiscard]] int contactOf(const Placing& placing);
/// 0 in the top or left half, 1 in the other, and 2 on the middle line.
[[nodiscard]] int rowHalfOf(const Placing& placing);
[[nodiscard]] int columnHalfOf(const Placing& placing);

}  // namespace battleship::adaptive
