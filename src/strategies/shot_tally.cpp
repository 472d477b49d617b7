#include "battleship/strategies/shot_tally.h"

#include <cmath>
#include <numeric>

namespace battleship {

ShotTally& ShotTally::operator+=(const ShotTally& other) {
  for (std::size_t shots = 0; shots < games_.size(); ++shots) games_[shots] += other.games_[shots];
  return *this;
}

std::int64_t ShotTally::games() const {
  return std::accumulate(games_.begin(), games_.end(), std::int64_t{0});
}

double ShotTally::mean() const {
  std::int64_t total = 0;
  for (int shots = 0; shots <= kMaxCells; ++shots) total += shots * gamesOf(shots);
  return static_cast<double>(total) / static_cast<double>(games());
}

double ShotTally::standardError() const {
  const auto count = static_cast<double>(games());
  if (count < 2) return 0;
  const double middle = mean();
  double squares = 0;
  for (int shots = 0; shots <= kMaxCells; ++shots) {
    squares += static_cast<double>(gamesOf(shots)) * (shots - middle) * (shots - middle);
  }
  return std::sqrt(squares / (count - 1) / count);
}

int ShotTally::percentile(int percent) const {
  const std::int64_t wanted = std::max<std::int64_t>(1, (games() * percent + 99) / 100);
  std::int64_t covered = 0;
  int shots = 0;
  while (shots < kMaxCells && (covered += gamesOf(shots)) < wanted) ++shots;
  return shots;
}

}  // namespace battleship
