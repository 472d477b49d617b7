#pragma once

#include <deque>
#include <vector>

#include "battleship/core/opponent_grid.h"

namespace battleship::adaptive {

/// Remembers an opponent's fleets, in case one is used again, perhaps rotated or mirrored.
class OldFleets {
 public:
  struct Candidate {
    Fleet fleet;
    Area cells;
    /// The probability, before any shot, that this is the fleet of the current game.
    double chance;
  };

  explicit OldFleets(const Rules& rules) : rules_(rules) {}

  /// Records a whole fleet. Returns whether it repeats an old one, in any orientation.
  bool learn(const Fleet& fleet);

  void newGame();
  /// Drops the candidates that would have answered `shot` differently. `hits` are all the hits so
  /// far, this shot included.
  void observe(const Shot& shot, const Area& hits);

  [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }
  /// The probability that the next fleet is new.
  [[nodiscard]] double chanceOfNew() const { return new_ / (new_ + same_ + turned_); }

 private:
  struct Used {
    Fleet fleet;
    double weight;
  };

  [[nodiscard]] Fleet turned(const Fleet& fleet, int symmetry) const;

  Rules rules_;
  /// The latest fleet comes first.
  std::deque<Used> used_;
  /// These count the fleets that were new, exact repeats, and rotated or mirrored repeats.
  double new_ = 1;
  double same_ = 0;
  double turned_ = 0;
  std::vector<Candidate> candidates_;
};

}  // namespace battleship::adaptive
