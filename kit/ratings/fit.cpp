#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "kit/ratings/ratings.h"

namespace kit {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// The fit works in log odds.
constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

/// Above 0 where a chain of wins leads from one player to the other.
Matrix chainsOf(Matrix wins) {
  for (std::size_t via = 0; via < wins.size(); ++via) {
    for (auto& from : wins) {
      for (std::size_t to = 0; to < wins.size() && from[via] > 0; ++to) {
        if (wins[via][to] > 0) from[to] = 1;
      }
    }
  }
  return wins;
}

/// Ratings are finite exactly if such a chain leads from everyone to everyone.
void makeFinite(WinTable& wins) {
  const auto isLinked = [](const auto& row) {
    return std::count(row.begin(), row.end(), 0.0) == 0;
  };
  const auto links = chainsOf(wins);
  if (std::all_of(links.begin(), links.end(), isLinked)) return;
  const WinTable played = wins;
  std::vector<double> opponents(wins.size());
  for (std::size_t i = 0; i < wins.size(); ++i) {
    for (std::size_t j = 0; j < wins.size(); ++j) opponents[i] += played[i][j] + played[j][i] > 0;
  }
  // Every pair gets the same part of a game, scored in reverse, so no player passes another.
  for (std::size_t i = 0; i < wins.size(); ++i) {
    for (std::size_t j = 0; j < wins.size(); ++j) {
      if (played[j][i] == 0) continue;
      const double shareLost = played[j][i] / (played[i][j] + played[j][i]);
      wins[i][j] += 0.5 * shareLost / std::min(opponents[i], opponents[j]);
    }
  }
  // A run that was cut short may not link everyone yet; a trace of a game gives wide intervals.
  const Matrix chains = chainsOf(wins);
  for (std::size_t i = 0; i < wins.size(); ++i) {
    for (std::size_t j = 0; j < wins.size(); ++j) {
      if (i != j && chains[i][j] == 0) wins[i][j] = 0.01;
    }
  }
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
Matrix inverse(Matrix matrix) {
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    const double pivot = std::exchange(matrix[k][k], 1);
    for (double& entry : matrix[k]) entry /= pivot;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == k) continue;
      const double factor = std::exchange(matrix[row][k], 0);
      for (std::size_t j = 0; j < matrix.size(); ++j) matrix[row][j] -= factor * matrix[k][j];
    }
  }
  return matrix;
}

struct Slope {
  /// Each player's wins, less those that the ratings predict.
  std::vector<double> surplus;
  Matrix covariance;
};

Slope slopeAt(const std::vector<double>& ratings, const WinTable& wins) {
  const std::size_t players = ratings.size();
  // Only differences are observed, so the information matrix is singular. Adding this to every
  // entry, and taking it off after inverting, pins the mean.
  const double pin = 1 / static_cast<double>(players);
  Matrix information(players, std::vector(players, pin));
  std::vector<double> surplus(players);
  for (std::size_t i = 0; i < players; ++i) {
    for (std::size_t j = 0; j < players; ++j) {
      const double win = 1 / (1 + std::exp(ratings[j] - ratings[i]));
      const double loss = 1 / (1 + std::exp(ratings[i] - ratings[j]));
      surplus[i] += wins[i][j] * loss - wins[j][i] * win;
      const double weight = (wins[i][j] + wins[j][i]) * win * loss;
      information[i][i] += weight;
      information[i][j] -= weight;
    }
  }
  Matrix covariance = inverse(std::move(information));
  for (auto& row : covariance) {
    for (double& entry : row) entry -= pin;
  }
  return {std::move(surplus), std::move(covariance)};
}

/// A step of Newton's method, kept short so that it cannot overshoot far. Returns its length.
double improve(std::vector<double>& ratings, const Slope& slope) {
  std::vector<double> steps;
  double longest = 0;
  for (const auto& row : slope.covariance) {
    steps.push_back(std::inner_product(row.begin(), row.end(), slope.surplus.begin(), 0.0));
    longest = std::max(longest, std::abs(steps.back()));
  }
  for (std::size_t i = 0; i < steps.size(); ++i) ratings[i] += steps[i] / std::max(1.0, longest);
  return longest;
}

/// What games that depend on each other add to a rating's variance. `influence` is how the rating
/// moves with each player's wins.
double extraVariance(const std::vector<double>& influence, const std::vector<double>& ratings,
                     const WinTable& wins, const WinTable& inflation) {
  double variance = 0;
  for (std::size_t i = 0; i < inflation.size(); ++i) {
    for (std::size_t j = i + 1; j < inflation.size(); ++j) {
      const double win = 1 / (1 + std::exp(ratings[j] - ratings[i]));
      variance += std::max(0.0, inflation[i][j] - 1) * (wins[i][j] + wins[j][i]) * win * (1 - win) *
                  std::pow(influence[i] - influence[j], 2);
    }
  }
  return variance;
}

}  // namespace

std::vector<Elo> fitRatings(WinTable wins, const WinTable& inflation) {
  makeFinite(wins);
  std::vector<double> ratings(wins.size());
  Slope slope = slopeAt(ratings, wins);
  for (int round = 0; round < 1000 && improve(ratings, slope) > 1e-9; ++round) {
    slope = slopeAt(ratings, wins);
  }
  std::vector<Elo> elos;
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const double value = kEloPerLogOdds * ratings[i];
    const double variance =
        slope.covariance[i][i] + extraVariance(slope.covariance[i], ratings, wins, inflation);
    const double reach = kEloPerLogOdds * kZ95 * std::sqrt(std::max(0.0, variance));
    elos.push_back({value, value - reach, value + reach});
  }
  return elos;
}

}  // namespace kit
