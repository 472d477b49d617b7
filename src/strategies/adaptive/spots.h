#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "battleship/core/fleet.h"
#include "battleship/strategies/expert/ship_map.h"
#include "battleship/strategies/odds/symmetry.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::adaptive {

/// A number for each spot, by its index in `Spots`.
using SpotValues = std::vector<double>;

/// Every place on the empty board where a ship of the fleet could lie, numbered by length.
class Spots {
 public:
  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  explicit Spots(const Rules& rules) : rules_(rules), indexes_(odds::spotKeyCount(rules)) {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      if (rules.fleet[length] == 0) continue;
      const std::size_t begin = ships_.size();
      for (const Ship& ship : placing::spotsFor(rules, length)) {
        indexes_[odds::spotKey(rules, ship)] = ships_.size();
        ships_.push_back(ship);
      }
      ranges_[length] = {begin, ships_.size()};
      lengths_.push_back(length);
    }
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::size_t size() const { return ships_.size(); }
  [[nodiscard]] const Ship& operator[](std::size_t spot) const { return ships_[spot]; }
  /// `ship` must be on the board, and of a length that the fleet has.
  [[nodiscard]] std::size_t indexOf(const Ship& ship) const {
    return indexes_[odds::spotKey(rules_, ship)];
  }
  [[nodiscard]] Range ofLength(int length) const { return ranges_[length]; }
  /// Each length that the fleet has, once.
  [[nodiscard]] std::span<const int> lengths() const { return lengths_; }

  /// The cells that `moved`, one of `fleet`, could use while the others stay.
  [[nodiscard]] Area roomFor(const Ship& moved, const Fleet& fleet) const {
    Area room = rules_.board();
    for (const Ship& other : fleet) {
      if (other != moved) room -= rules_.keptClearBy(other);
    }
    return room;
  }
  [[nodiscard]] std::vector<std::size_t> within(const Area& room, int length) const {
    const Area taken = rules_.board() - room;
    std::vector<std::size_t> free;
    for (std::size_t spot = ranges_[length].begin; spot < ranges_[length].end; ++spot) {
      if (!expert::liesOverAny(ships_[spot], taken)) free.push_back(spot);
    }
    return free;
  }

  /// Reads each spot's probability from `map`, which shows the board transformed by `turn`.
  [[nodiscard]] SpotValues chancesIn(const expert::ShipMap& map, const odds::Symmetry& turn) const {
    SpotValues wounded(size());
    for (const auto& spot : map.wounded) wounded[indexOf(spot.ship)] += spot.chance;
    SpotValues chances;
    chances.reserve(size());
    for (const Ship& spot : ships_) {
      const Ship ship = turn(spot);
      chances.push_back(map.bows[ship.length()][ship.direction()][map.shape.index(ship.bow())] +
                        wounded[indexOf(ship)]);
    }
    return chances;
  }

 private:
  Rules rules_;
  std::vector<Ship> ships_;
  std::vector<std::size_t> indexes_;
  PerLength<Range> ranges_;
  std::vector<int> lengths_;
};

/// The share of the board that the fleet takes up, with the water that must lie between its ships.
[[nodiscard]] inline double crowding(const Rules& rules) {
  const int gap = rules.touch == Touch::Yes ? 0 : 1;
  const int taken = (rules.fleet.cells() + gap * rules.fleet.ships()) * (1 + gap);
  return std::min(0.9, static_cast<double>(taken) / ((rules.rows + gap) * (rules.columns + gap)));
}

/// This multiplies, since `std::pow` rounds differently from one machine to the next.
[[nodiscard]] inline double power(double base, int exponent) {
  double result = 1;
  for (int step = 0; step < exponent; ++step) result *= base;
  return result;
}

/// Scales positive `shares` to a sum of 1.
template <typename List>
void normalise(List& shares) {
  double sum = 0;
  for (const double share : shares) sum += share;
  for (double& share : shares) share /= sum;
}

}  // namespace battleship::adaptive
