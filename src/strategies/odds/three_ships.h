#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "battleship/strategies/odds/spot_table.h"

namespace battleship::odds {

/// Counts the ways to place three ships that may touch, in closed form, for sixteen places of a
/// fourth ship at once.
///
/// By inclusion and exclusion that is all triples of spots, less those with one given clash, plus
/// those with two, less those with all three. The first three terms need only each spot's number of
/// clashes, which is a difference of running sums along its line. Three ships that all clash share
/// a run of cells, so the last term is a sum over cells less a sum over neighbouring cells.
class ThreeShips {
 public:
  static constexpr std::size_t kLanes = 16;

  explicit ThreeShips(const SpotTable& table);

  /// Takes the three lengths, and the slots that are free for them.
  void prepare(const std::array<int, 3>& lengths, const Word* free);

  /// The ways to place them, told apart even if equal, after one more ship in each of the slots
  /// from `firstSlot`, a multiple of `kLanes`.
  [[nodiscard]] std::array<std::int64_t, kLanes> waysAfter(std::size_t firstSlot);

 private:
  using Lanes [[gnu::vector_size(2 * kLanes)]] = std::uint16_t;
  struct WideSum;

  /// What one of the ships has at a cell, by direction. All is modulo 2^16.
  struct alignas(32) Sums {
    /// 1 if it may have its bow here.
    Lanes bow[2];
    /// Its spots that meet another ship are `atBow` at that one's bow plus `atStern` at its stern.
    Lanes atBow[2];
    Lanes atStern[2];
    Lanes coverDown;
  };
  using Cell = std::array<Sums, 3>;

  struct Spot {
    const Word* clashes;
    Cell* bow;
    const Cell* stern;
    std::size_t direction;
  };

  void sumAlongLines(WideSum& triangles);

  const SpotTable& table_;
  std::ptrdiff_t columns_;
  /// The board follows some empty rows, so that looking back needs no test.
  std::size_t margin_;
  std::vector<Cell> cells_;
  std::array<int, 3> lengths_{};
  std::array<std::vector<Spot>, 3> spots_;
};

}  // namespace battleship::odds
