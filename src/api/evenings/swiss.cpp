#include "battleship/api/evenings/swiss.h"

#include <algorithm>
#include <utility>

#include "battleship/api/evenings/matching.h"
#include "battleship/core/random.h"

// The vertices are the places in the field. If they are odd in number, one more stands for the bye.

namespace battleship::api {
namespace {

using Partners = std::vector<std::size_t>;

// Each of these outweighs all that a whole round can have of those before it.
constexpr std::int64_t kDrawCost = 1 << 8;
constexpr std::int64_t kGapCost = kDrawCost << 6;
constexpr std::int64_t kNewcomersByeCost = kGapCost << 15;
constexpr std::int64_t kFurtherByeCost = kNewcomersByeCost << 1;
constexpr std::int64_t kRematchCost = kFurtherByeCost << 5;

CostMatrix pairingCosts(const std::vector<SwissPlayer>& field) {
  const std::size_t count = field.size() + field.size() % 2;
  int lowest = field.front().points;
  for (const SwissPlayer& each : field) lowest = std::min(lowest, each.points);
  CostMatrix costs(count, std::vector<std::int64_t>(count));
  for (std::size_t one = 0; one < field.size(); ++one) {
    const SwissPlayer& player = field[one];
    for (std::size_t other = one + 1; other < count; ++other) {
      const bool isBye = other == field.size();
      const std::int64_t gap = player.points - (isBye ? lowest - 1 : field[other].points);
      std::int64_t cost = gap * gap * kGapCost;
      if (isBye) {
        cost += player.byes * kFurtherByeCost + (player.meetings.empty() ? kNewcomersByeCost : 0);
      } else if (player.meetings.contains(field[other].player)) {
        cost += player.meetings.at(field[other].player) * kRematchCost;
      }
      costs[one][other] = costs[other][one] = cost;
    }
  }
  return costs;
}

bool isRepeat(std::int64_t cost) { return cost >= kFurtherByeCost; }

bool hasRepeat(const CostMatrix& costs, const Partners& partners) {
  for (std::size_t one = 0; one < costs.size(); ++one) {
    if (isRepeat(costs[one][partners[one]])) return true;
  }
  return false;
}

void markAsMet(CostMatrix& costs, const Partners& partners) {
  for (std::size_t one = 0; one < costs.size(); ++one) costs[one][partners[one]] = kRematchCost;
}

// The fewest partners that any vertex has yet to meet.
int fewestUnmet(const CostMatrix& costs) {
  auto most = std::ptrdiff_t{0};
  for (const auto& row : costs)
    most = std::max(most, std::count_if(row.begin(), row.end(), isRepeat));
  return static_cast<int>(std::ssize(costs) - 1 - most);
}

/// Draws rounds. Six who have played three rounds can be left as two triangles, with no fourth
/// round that is free of rematches, so it plays the later rounds out before it takes one.
class SwissDraw {
 public:
  SwissDraw(CostMatrix costs, std::uint64_t seed) : costs_(std::move(costs)), random_(seed) {}

  Partners best(int roundsAfter) {
    constexpr int kCandidates = 60;
    Partners best = cheapest(costs_, kDrawCost);
    if (hasRepeat(costs_, best)) return best;
    const int wanted = std::min(roundsAfter, fewestUnmet(costs_) - 1);
    int furthest = reachAfter(best, wanted);
    // Each further candidate may stray a little more from equal scores.
    for (int tried = 1; tried < kCandidates && furthest < wanted && work_ > 0; ++tried) {
      Partners candidate = cheapest(costs_, kGapCost * tried * tried / 4);
      const int reach = reachAfter(candidate, wanted);
      if (reach <= furthest) continue;
      furthest = reach;
      best = std::move(candidate);
    }
    return best;
  }

 private:
  Partners cheapest(CostMatrix costs, std::int64_t noise) {
    for (std::size_t one = 0; one < costs.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        costs[other][one] = costs[one][other] += random_.below(noise);
      }
    }
    const std::int64_t count = std::ssize(costs);
    work_ -= count * count * count;
    return cheapestMatching(costs);
  }

  // How many of `wanted` rounds with no repeat it finds after `round`.
  int reachAfter(const Partners& round, int wanted) {
    constexpr int kTries = 12;
    int furthest = 0;
    for (int tried = 0; tried < kTries && furthest < wanted && work_ > 0; ++tried) {
      CostMatrix costs = costs_;
      markAsMet(costs, round);
      int reach = 0;
      for (; reach < wanted; ++reach) {
        // By Dirac's theorem there is a round while each has half of the field yet to meet.
        if (2 * (fewestUnmet(costs) - (wanted - reach - 1)) >= std::ssize(costs)) return wanted;
        const Partners next = cheapest(costs, kNewcomersByeCost >> 7);
        if (hasRepeat(costs, next)) break;
        markAsMet(costs, next);
      }
      furthest = std::max(furthest, reach);
    }
    return furthest;
  }

  CostMatrix costs_;
  Random random_;
  /// What is left of the search's budget, so that it never holds up the server for long.
  std::int64_t work_ = 4'000'000;
};

}  // namespace

std::vector<Opponents> pairSwissRound(const std::vector<SwissPlayer>& field, int roundsAfter,
                                      std::uint64_t seed) {
  const Partners partners = SwissDraw(pairingCosts(field), seed).best(roundsAfter);
  std::multimap<int, Opponents, std::greater<>> byPoints;
  for (std::size_t one = 0; one < field.size(); ++one) {
    if (partners[one] == field.size()) {
      byPoints.emplace(-1, Opponents{field[one].player, std::nullopt});
    } else if (one < partners[one]) {
      const SwissPlayer* first = &field[one];
      const SwissPlayer* second = &field[partners[one]];
      if (first->firstShots > second->firstShots) std::swap(first, second);
      byPoints.emplace(first->points + second->points, Opponents{first->player, second->player});
    }
  }
  std::vector<Opponents> round;
  round.reserve(byPoints.size());
  for (const auto& [points, opponents] : byPoints) round.push_back(opponents);
  return round;
}

}  // namespace battleship::api
