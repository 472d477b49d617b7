#include "battleship/strategies/adaptive/hedge.h"

#include <algorithm>
#include <vector>

namespace battleship::adaptive {

// The noise is drawn on a coarse lattice and interpolated. Noise that differed from cell to cell
// would break up the chessboard pattern that keeps a hunt short.
void Hedge::newGame(Random& random) {
  constexpr int kSpacing = 6;  // In half cells.
  const std::uint64_t seed = random.next();
  const auto atNode = [&](int row, int column) {
    const int node = row * kMaxSide + column;
    return 2 * Random(Random::derive(seed, static_cast<std::uint64_t>(node))).unit() - 1;
  };
  const auto between = [](int position, auto valueAt) {
    const double share = static_cast<double>(position % kSpacing) / kSpacing;
    return (1 - share) * valueAt(position / kSpacing) + share * valueAt(position / kSpacing + 1);
  };
  for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
    const Ship& ship = spots_[spot];
    noise_[spot] = between(ship.bow().rowIndex() + ship.stern().rowIndex(), [&](int row) {
      return between(ship.bow().columnIndex() + ship.stern().columnIndex(),
                     [&](int column) { return atNode(row, column); });
    });
  }
}

template <typename FactorOf>
void Hedge::scale(SpotValues& chances, const OpponentGrid& grid, int length,
                  FactorOf factorOf) const {
  std::vector<std::size_t> unhit;
  double before = 0;
  double after = 0;
  for (auto [spot, end] = spots_.ofLength(length); spot < end; ++spot) {
    if (chances[spot] == 0 || expert::liesOverAny(spots_[spot], grid.hits())) continue;
    unhit.push_back(spot);
    before += chances[spot];
    after += chances[spot] *= factorOf(spot);
  }
  for (const std::size_t spot : unhit) chances[spot] *= before / after;
}

void Hedge::addNoise(SpotValues& chances, const OpponentGrid& grid, double strength) const {
  for (const int length : spots_.lengths()) {
    scale(chances, grid, length,
          [&](std::size_t spot) { return power(1 + strength * noise_[spot] / 4, 4); });
  }
}

void Hedge::equalise(SpotValues& chances, const OpponentGrid& grid, const SpotValues& odds,
                     double strength) const {
  for (const int length : spots_.lengths()) {
    if (grid.mayBeAfloat()[length] == 0) continue;
    const SpotValues factors = evenCover(odds, length);
    return scale(chances, grid, length,
                 [&](std::size_t spot) { return 1 + strength * (factors[spot] - 1); });
  }
}

// In each round a spot gains by the mean shortfall of its cells, as in Richardson-Lucy
// deconvolution.
SpotValues Hedge::evenCover(const SpotValues& odds, int length) const {
  constexpr int kRounds = 6;
  // Without this limit, a spot that hardly any fleet can take would be as likely as any other.
  constexpr double kLargestFactor = 4;
  const Rules& rules = spots_.rules();
  const auto [begin, end] = spots_.ofLength(length);
  SpotValues factors(spots_.size(), 1);
  for (int round = 0; round < kRounds; ++round) {
    std::vector<double> cover(static_cast<std::size_t>(rules.cells()));
    double total = 0;
    for (std::size_t spot = begin; spot < end; ++spot) {
      const double chance = odds[spot] * factors[spot];
      total += chance;
      for (int step = 0; step < length; ++step)
        cover[rules.indexOf(spots_[spot].cell(step))] += chance;
    }
    const auto covered = static_cast<double>(
        std::count_if(cover.begin(), cover.end(), [](double chance) { return chance > 0; }));
    for (std::size_t spot = begin; spot < end; ++spot) {
      if (odds[spot] == 0) continue;
      double shortfall = 0;
      for (int step = 0; step < length; ++step)
        shortfall += total / covered / cover[rules.indexOf(spots_[spot].cell(step))];
      factors[spot] = std::min(factors[spot] * shortfall, kLargestFactor);
    }
  }
  return factors;
}

}  // namespace battleship::adaptive
