#pragma once

#include <algorithm>

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

/// Sets of the `SubFleets` that a sweep may have left to place, as bit sets of `words` words.
/// Length 0 stands for water, which takes no ship away.
class PartTable {
 public:
  /// False if the fleet has too many parts.
  [[nodiscard]] static bool suits(const ShipCounts& fleet);

  explicit PartTable(const Puzzle& puzzle);

  /// The whole fleet is the last part.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t words() const { return having_.words(); }
  [[nodiscard]] std::size_t longest() const { return longest_; }
  /// What a ship of `length` adds to a part's number.
  [[nodiscard]] std::size_t stride(std::size_t length) const { return strides_[length]; }

  /// The parts that have a ship of `length`.
  [[nodiscard]] const Word* having(std::size_t length) const { return having_[length]; }
  /// The parts that need no more than `room`, as `SweepPlan::roomLeft` measures it.
  [[nodiscard]] const Word* fitting(int room) const {
    return fitting_[std::min(static_cast<std::size_t>(room), mostRoom_)];
  }

  [[nodiscard]] bool anyHas(const Word* parts, std::size_t length) const {
    Word any = 0;
    for (std::size_t word = 0; word < words(); ++word) any |= parts[word] & having(length)[word];
    return any != 0;
  }

  /// Adds to `result` those of `parts` that have a ship of `length`, less that ship.
  void addWithoutShip(const Word* parts, std::size_t length, Word* result) const {
    const std::size_t count = words();
    const std::size_t shift = stride(length);
    const Word* const wanted = having(length);
    Word above = 0;
    for (std::size_t word = count; word-- > 0;) {
      const std::size_t from = word + shift / kWordBits;
      const Word bits = from < count ? parts[from] & wanted[from] : 0;
      result[word] |= bits >> shift % kWordBits | above << 1 << (~shift % kWordBits);
      above = bits;
    }
  }

 private:
  std::size_t size_;
  std::size_t longest_;
  std::size_t mostRoom_;
  std::array<std::size_t, kMaxShipLength + 1> strides_{};
  BitRows having_;
  BitRows fitting_;
};

}  // namespace battleship::odds
