#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/strategies/odds/puzzle.h"

namespace battleship::odds {

/// The cells from the sweep's place onward, bit 0 being that place.
using Window = __uint128_t;

/// A puzzle laid out for a sweep: its cells in one line, row after row along the shorter side.
class SweepPlan {
 public:
  /// What can be done at a free cell: start a ship there, or with length 0 leave it as water.
  struct Move {
    std::size_t spot;
    std::size_t length;
    Window body;
    Window keptClear;
    /// 1 if the ship counts towards `Puzzle::sunkCount`.
    int sinkings = 0;
  };

  /// The next cell to decide, and the cells from there on that earlier ships have taken.
  struct Frontier {
    std::size_t place;
    Window taken;
  };

  /// Under a sunk count, a node's frontier holds from this bit up how many ships have yet to sink.
  static constexpr std::size_t kTallyShift = 122;

  /// Nothing if a ship reaches beyond the window, as a long one on a wide board can.
  [[nodiscard]] static std::optional<SweepPlan> of(const Puzzle& puzzle);

  /// Leaves one layout of each symmetric set, by confining a ship that has no twin. False, changing
  /// nothing, if there is no such ship or a symmetry keeps one of its spots in place.
  [[nodiscard]] bool breakSymmetry(const Puzzle& puzzle, const SpotSymmetries& symmetries);

  /// The place after the last cell.
  [[nodiscard]] std::size_t end() const { return cells_.size() - 1; }
  [[nodiscard]] const std::vector<Move>& moves(std::size_t place) const {
    return cells_[place].moves;
  }
  /// 0 if the puzzle has no sunk count.
  [[nodiscard]] int sunkCount() const { return sunkCount_; }
  /// No more ships than this can sink from `place` on.
  [[nodiscard]] int mostSinkings(std::size_t place) const { return cells_[place].mostSinkings; }
  /// Skips the cells where no ship can start, and forgets those that no later ship can use, so
  /// that equal futures meet. Nothing if that leaves a hit uncovered.
  [[nodiscard]] std::optional<Frontier> advance(Frontier frontier) const;
  /// No fleet that needs more room than this fits beyond `frontier`.
  [[nodiscard]] int roomLeft(const Frontier& frontier) const;

 private:
  struct Cell {
    std::vector<Move> moves;
    /// By direction, the shortest ship that starts here. Any cell is in the way if there is none.
    std::array<Window, 2> shortest{~Window{0}, ~Window{0}};
    bool isHit = false;
    /// The hits, and the cells of spots that start here or later.
    Window relevant = 0;
    int relevantCells = 0;
    int paddedCells = 0;
    int mostSinkings = 0;
  };

  bool shipsMayTouch_ = false;
  int sunkCount_ = 0;
  std::vector<Cell> cells_;
};

inline std::optional<SweepPlan::Frontier> SweepPlan::advance(Frontier frontier) const {
  // The top bit is never a ship's, so it can stand in the way of those that are not there.
  constexpr Window kTop = Window{1} << 127;
  for (; frontier.place < end(); ++frontier.place, frontier.taken >>= 1) {
    if ((frontier.taken & 1) != 0) continue;
    const Cell& here = cells_[frontier.place];
    const Window taken = frontier.taken | kTop;
    if ((here.shortest[0] & taken) == 0 || (here.shortest[1] & taken) == 0) {
      return Frontier{frontier.place, frontier.taken & here.relevant};
    }
    if (here.isHit) return std::nullopt;
  }
  return Frontier{end(), 0};
}

}  // namespace battleship::odds
