#include "battleship/strategies/shot_tally.h"

#include <algorithm>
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

void PairedDifference::add(std::int64_t difference) {
  *this += {1, difference < 0 ? 1 : 0, difference > 0 ? 1 : 0, difference, difference * difference};
}

PairedDifference& PairedDifference::operator+=(const PairedDifference& other) {
  fleets += other.fleets;
  fewer += other.fewer;
  more += other.more;
  sum += other.sum;
  squares += other.squares;
  return *this;
}

double PairedDifference::mean() const {
  return static_cast<double>(sum) / static_cast<double>(fleets);
}

double PairedDifference::standardError() const {
  if (fleets < 2) return 0;
  const auto count = static_cast<double>(fleets);
  const double spread = static_cast<double>(squares) - static_cast<double>(sum) * mean();
  return std::sqrt(std::max(0.0, spread) / (count - 1) / count);
}

double PairedDifference::margin() const {
  // The quantile's series in 1/n is within 0.3% from five degrees of freedom on.
  constexpr std::array kFewDegrees{12.706, 4.303, 3.182, 2.776};
  const auto degrees = static_cast<double>(fleets - 1);
  const double quantile =
      fleets <= 5 ? kFewDegrees.at(static_cast<std::size_t>(fleets - 2))
                  : 1.95996 + (2.3723 + (2.8225 + 2.5558 / degrees) / degrees) / degrees;
  return quantile * standardError();
}

}  // namespace battleship
