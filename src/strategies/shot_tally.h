#pragma once

#include <array>
#include <cstdint>

#include "battleship/core/grid_position.h"

namespace battleship {

/// How many games took each number of shots. The figures need at least one game.
class ShotTally {
 public:
  void add(int shots) { ++games_[static_cast<std::size_t>(shots)]; }
  ShotTally& operator+=(const ShotTally& other);

  [[nodiscard]] std::int64_t gamesOf(int shots) const {
    return games_[static_cast<std::size_t>(shots)];
  }
  [[nodiscard]] std::int64_t games() const;
  [[nodiscard]] double mean() const;
  /// Of the mean; 0 for a single game.
  [[nodiscard]] double standardError() const;
  /// The fewest shots that were enough in `percent` of the games: 0 gives the best game.
  [[nodiscard]] int percentile(int percent) const;

  friend bool operator==(const ShotTally&, const ShotTally&) = default;

 private:
  std::array<std::int64_t, kMaxCells + 1> games_{};
};

/// One shooter's shots less another's, fleet by fleet.
struct PairedDifference {
  std::int64_t fleets = 0;
  /// The fleets on which the first needed fewer shots, and more.
  std::int64_t fewer = 0;
  std::int64_t more = 0;
  std::int64_t sum = 0;
  std::int64_t squares = 0;

  void add(std::int64_t difference);
  PairedDifference& operator+=(const PairedDifference& other);

  [[nodiscard]] double mean() const;
  /// Of the mean; 0 for a single fleet.
  [[nodiscard]] double standardError() const;
  /// Half the width of the mean's 95% interval, by Student's t. It needs two fleets.
  [[nodiscard]] double margin() const;
};

}  // namespace battleship
