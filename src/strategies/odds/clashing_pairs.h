#pragma once

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

/// Gives a bit to each pair of clashing spots of two lengths. The ways to place two such ships are
/// then three bit counts: free spots of the one times free spots of the other, less the clashing
/// pairs that are still free.
class ClashingPairs {
 public:
  ClashingPairs(const SpotTable& table, int firstLength, int secondLength);

  [[nodiscard]] std::size_t words() const { return all_.words(); }
  [[nodiscard]] const Word* all() const { return all_[0]; }
  /// The pairs that lose a spot to a ship in `slot`.
  [[nodiscard]] const Word* brokenBy(std::size_t slot) const { return broken_[slot]; }

  /// The ways to place the two ships, told apart even if equal, after one more ship in `slot`.
  [[nodiscard]] std::int64_t waysAfter(std::size_t slot, const Word* freeSlots,
                                       const Word* freePairs) const {
    const Word* const taken = table_.clashes(slot);
    const std::int64_t firsts = countWithout(freeSlots, taken, first_);
    const std::int64_t clashing = countWithout(freePairs, broken_[slot], {0, words()});
    return isOneLength_ ? firsts * (firsts - 1) - 2 * clashing
                        : firsts * countWithout(freeSlots, taken, second_) - clashing;
  }

 private:
  const SpotTable& table_;
  Segment first_;
  Segment second_;
  bool isOneLength_;
  BitRows all_;
  BitRows broken_;
};

}  // namespace battleship::odds
