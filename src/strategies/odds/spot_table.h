#pragma once

#include <bit>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "battleship/strategies/odds/puzzle.h"

namespace battleship::odds {

using Word = std::uint64_t;
inline constexpr std::size_t kWordBits = 64;

/// Equally long bit sets, side by side in memory.
class BitRows {
 public:
  BitRows() = default;
  BitRows(std::size_t rows, std::size_t words) : words_(words), bits_(rows * words) {}

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] Word* operator[](std::size_t row) { return bits_.data() + row * words_; }
  [[nodiscard]] const Word* operator[](std::size_t row) const {
    return bits_.data() + row * words_;
  }
  void set(std::size_t row, std::size_t bit) {
    (*this)[row][bit / kWordBits] |= Word{1} << (bit % kWordBits);
  }
  void include(std::size_t row, const Word* other) {
    for (std::size_t word = 0; word < words_; ++word) (*this)[row][word] |= other[word];
  }
  /// Makes `row` the bits of `all` that are not in `unwanted`.
  void assignWithout(std::size_t row, const Word* all, const Word* unwanted) {
    Word* const bits = (*this)[row];
    for (std::size_t word = 0, end = words_; word < end; ++word) {
      bits[word] = all[word] & ~unwanted[word];
    }
  }

 private:
  std::size_t words_ = 0;
  std::vector<Word> bits_;
};

/// Some words of a bit set.
struct Segment {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

[[nodiscard]] inline int countBits(const Word* bits, Segment segment) {
  int count = 0;
  for (std::size_t word = segment.begin; word < segment.end; ++word) {
    count += std::popcount(bits[word]);
  }
  return count;
}

[[nodiscard]] inline int countWithout(const Word* bits, const Word* unwanted, Segment segment) {
  int count = 0;
#pragma GCC unroll 4
  for (std::size_t word = segment.begin; word < segment.end; ++word) {
    count += std::popcount(bits[word] & ~unwanted[word]);
  }
  return count;
}

template <typename Visit>
void forEachBit(const Word* bits, Segment segment, Visit visit) {
  for (std::size_t word = segment.begin; word < segment.end; ++word) {
    for (Word left = bits[word]; left != 0; left &= left - 1) {
      visit(word * kWordBits + static_cast<std::size_t>(std::countr_zero(left)));
    }
  }
}

[[nodiscard]] inline bool hasBit(const Word* bits, std::size_t bit) {
  return (bits[bit / kWordBits] >> (bit % kWordBits) & 1) != 0;
}

/// A puzzle's hits, by their number in reading order.
using HitSet = std::bitset<std::size_t{kMaxShips} * kMaxShipLength>;

/// Gives each spot of a puzzle a bit, its slot, so that placing a ship is one AND with the spots
/// that it leaves free, on a board of any size. Each length starts a new word.
class SpotTable {
 public:
  /// Keeps a reference to `puzzle`, which must not be refuted.
  explicit SpotTable(const Puzzle& puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] std::size_t words() const { return all_.words(); }
  [[nodiscard]] std::size_t slots() const { return words() * kWordBits; }
  [[nodiscard]] Segment segment(int length) const { return segments_[length]; }
  [[nodiscard]] const Word* all() const { return all_[0]; }

  /// The slot's index in `Puzzle::spots`.
  [[nodiscard]] std::size_t spot(std::size_t slot) const { return spots_[slot]; }
  [[nodiscard]] const Ship& ship(std::size_t slot) const { return puzzle_.spots[spot(slot)]; }
  /// The slots that a ship in `slot` rules out, itself among them.
  [[nodiscard]] const Word* clashes(std::size_t slot) const { return clashes_[slot]; }

  [[nodiscard]] std::size_t hitCount() const { return slotsOver_.size(); }
  [[nodiscard]] std::span<const std::size_t> slotsOver(std::size_t hit) const {
    return slotsOver_[hit];
  }
  [[nodiscard]] const HitSet& hitsUnder(std::size_t slot) const { return hitsUnder_[slot]; }
  /// 1 if a ship in `slot` counts towards `Puzzle::sunkCount`, and otherwise 0.
  [[nodiscard]] int sinkings(std::size_t slot) const { return sinkings_[slot]; }

 private:
  const Puzzle& puzzle_;
  PerLength<Segment> segments_;
  std::vector<std::size_t> spots_;
  BitRows all_;
  BitRows clashes_;
  std::vector<std::vector<std::size_t>> slotsOver_;
  std::vector<HitSet> hitsUnder_;
  std::vector<std::uint8_t> sinkings_;
};

}  // namespace battleship::odds
