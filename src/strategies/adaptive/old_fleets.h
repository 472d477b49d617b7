#pragma once

#include <deque>
#include <vector>

#include "battleship/core/opponent_grid.h"

namespace battleship::adaptive {

/// The fleets that an opponent has used, in case one comes again as it was, turned or mirrored.
class OldFleets {
 public:
  struct Suspect {
    Fleet fleet;
    Area cells;
    /// That this is the fleet of the game in progress, before any shot.
    double chance;
  };

  explicit OldFleets(const Rules& rules) : rules_(rules) {}

  /// Takes a whole fleet. True if it is an old one, in any position.
  bool learn(const Fleet& fleet);

  void newGame();
  /// Drops the suspects that would not have given this answer. `hits` includes it, if it is one.
  void observe(const Shot& shot, const Area& hits);

  [[nodiscard]] const std::vector<Suspect>& suspects() const { return suspects_; }
  /// That the next fleet is none of them.
  [[nodiscard]] double chanceOfNew() const { return new_ / (new_ + same_ + turned_); }

 private:
  struct Used {
    Fleet fleet;
    double weight;
  };

  [[nodiscard]] Fleet turned(const Fleet& fleet, int symmetry) const;

  Rules rules_;
  /// The latest first.
  std::deque<Used> used_;
  /// How often a fleet was new, the same as an old one, or an old one turned.
  double new_ = 1;
  double same_ = 0;
  double turned_ = 0;
  std::vector<Suspect> suspects_;
};

}  // namespace battleship::adaptive
