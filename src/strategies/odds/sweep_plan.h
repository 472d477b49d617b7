#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/strategies/odds/puzzle.h"

namespace battleship::odds {

/// The cells from the sweep's place onward, bit 0 being that place.
using Window = __uint128_t;

/// Numbers the parts of a fleet. 0 is no ships, and the whole fleet comes last.
class SubFleets {
 public:
  using Index = std::uint16_t;

  explicit SubFleets(const Puzzle& puzzle);

  [[nodiscard]] std::size_t size() const { return room_.size(); }
  /// For each part, that part less a ship of `length`, or `size()` if it has none. Length 0
  /// takes nothing away.
  [[nodiscard]] const Index* without(int length) const {
    return without_[static_cast<std::size_t>(length)].data();
  }
  /// A bit for each length that the part has, with bit 0 always set.
  [[nodiscard]] unsigned lengths(Index part) const { return lengths_[part]; }
  /// The room that the part needs, as `SweepPlan::roomLeft` measures it.
  [[nodiscard]] int room(Index part) const { return room_[part]; }

 private:
  std::array<std::vector<Index>, kMaxShipLength + 1> without_;
  std::vector<unsigned> lengths_;
  std::vector<int> room_;
};

/// A puzzle laid out for a sweep: its cells in one line, row after row along the shorter side.
class SweepPlan {
 public:
  /// What can be done at a free cell: start a ship there, or with length 0 leave it as water.
  struct Move {
    std::size_t spot;
    int length;
    Window body;
    Window keptClear;
  };

  /// The next cell to decide, and the cells from there on that earlier ships have taken.
  struct Front {
    std::size_t place;
    Window taken;
  };

  /// Nothing if a ship reaches beyond the window, as only a five on 26x26 can.
  [[nodiscard]] static std::optional<SweepPlan> of(const Puzzle& puzzle);

  /// The place after the last cell.
  [[nodiscard]] std::size_t end() const { return stops_.size() - 1; }
  [[nodiscard]] const std::vector<Move>& moves(std::size_t place) const {
    return stops_[place].moves;
  }
  /// Skips the cells where no ship can start, and forgets those that no later ship can use, so
  /// that equal futures meet. Nothing if that leaves a hit uncovered.
  [[nodiscard]] std::optional<Front> settle(Front front) const;
  /// No fleet that needs more room than this fits beyond `front`.
  [[nodiscard]] int roomLeft(const Front& front) const;

 private:
  struct Stop {
    std::vector<Move> moves;
    bool isHit = false;
    /// The hits, and the cells of spots that start here or later.
    Window matters = 0;
    int cellsThatMatter = 0;
    int paddedCells = 0;
  };

  bool shipsMayTouch_ = false;
  std::vector<Stop> stops_;
};

}  // namespace battleship::odds
