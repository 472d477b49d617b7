#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "battleship/api/evenings/matching.h"
#include "battleship/api/evenings/schedule.h"
#include "battleship/core/random.h"

namespace battleship::api {
namespace {

/// The least cost of a perfect matching, by trying every subset.
std::int64_t leastCost(const CostMatrix& costs) {
  std::vector<std::int64_t> least(std::size_t{1} << costs.size(), INT64_MAX / 2);
  least[0] = 0;
  for (std::size_t set = 1; set < least.size(); ++set) {
    std::size_t first = 0;
    while ((set >> first & 1) == 0) ++first;
    for (std::size_t other = first + 1; other < costs.size(); ++other) {
      if ((set >> other & 1) == 0) continue;
      const std::size_t rest = set ^ std::size_t{1} << first ^ std::size_t{1} << other;
      least[set] = std::min(least[set], least[rest] + costs[first][other]);
    }
  }
  return least.back();
}

TEST(Matching, CostsAsLittleAsBruteForceFinds) {
  Random random(1);
  for (std::size_t trial = 0; trial < 1500; ++trial) {
    const std::size_t count = 2 + 2 * (trial % 6);
    CostMatrix costs(count, std::vector<std::int64_t>(count));
    // Points in a plane make nested blossoms, and a narrow range makes ties.
    std::vector<std::pair<int, int>> points(count);
    for (auto& point : points) point = {random.below(40), random.below(40)};
    for (std::size_t one = 0; one < count; ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        const int distance = std::abs(points[one].first - points[other].first) +
                             std::abs(points[one].second - points[other].second);
        costs[one][other] = costs[other][one] =
            trial % 5 < 3 ? distance : random.below(trial % 5 == 3 ? 4 : 1000);
      }
    }
    const auto partners = cheapestMatching(costs);
    std::int64_t twice = 0;
    for (std::size_t one = 0; one < count; ++one) {
      ASSERT_TRUE(partners[one] != one && partners.at(partners[one]) == one);
      twice += costs[one][partners[one]];
    }
    ASSERT_EQ(twice, 2 * leastCost(costs)) << trial;
  }
}

/// Plays a Swiss with random results, and keeps its own books. The player -1 is the bye.
struct SwissTrial {
  SwissTrial(int count, std::optional<int> rounds, std::uint64_t seed)
      : random(seed), schedule(Format::Swiss, {}, rounds) {
    for (int player = 0; player < count; ++player) join();
  }

  void join() {
    schedule.add(joined);
    here.insert(joined++);
  }

  void leave() {
    const int player = random.pick(std::vector(here.begin(), here.end()));
    here.erase(player);
    schedule.drop(player);
  }

  /// The meetings before, then the byes before, then a newcomer's bye, then the squared gap.
  std::int64_t costOf(int one, int other, bool withScores) {
    if (one < other) std::swap(one, other);
    const std::int64_t repeats = std::int64_t{met[{one, other}]} << (other < 0 ? 24 : 36);
    if (!withScores) return repeats;
    int lowest = 1000;
    for (const int player : here) lowest = std::min(lowest, points[player]);
    const int gap = points[one] - (other < 0 ? lowest - 1 : points[other]);
    return repeats + (other < 0 && !hasPlayed.contains(one) ? 1 << 16 : 0) + gap * gap;
  }

  std::int64_t bestCost(bool withScores) {
    std::vector<int> field(here.begin(), here.end());
    if (field.size() % 2 == 1) field.push_back(-1);
    CostMatrix costs;
    for (const int one : field) {
      costs.emplace_back();
      for (const int other : field)
        costs.back().push_back(one == other ? 0 : costOf(one, other, withScores));
    }
    return leastCost(costs);
  }

  /// Plays a round, and gives its cost.
  std::int64_t playRound(bool withScores) {
    const auto round = schedule.drawRound(random.next());
    std::int64_t cost = 0;
    std::multiset<int> paired;
    for (const auto& [a, b] : round) cost += costOf(*a, b.value_or(-1), withScores);
    for (const auto& [a, b] : round) {
      ++met[{std::max(*a, b.value_or(-1)), std::min(*a, b.value_or(-1))}];
      paired.insert(*a);
      if (!b) ++points[*a];
      if (b) paired.insert(*b);
      if (b) hasPlayed.insert({*a, *b});
    }
    EXPECT_EQ(paired, std::multiset(here.begin(), here.end()));
    schedule.addRound(round);
    while (const auto ready = schedule.nextReady()) {
      const Side winner = random.below(2) == 0 ? Side::A : Side::B;
      schedule.begin(*ready, "match");
      schedule.finish(*ready, winner);
      ++points[*schedule.pairings()[*ready].players[winner]];
    }
    return cost;
  }

  Random random;
  Schedule schedule;
  int joined = 0;
  std::set<int> here;
  std::set<int> hasPlayed;
  std::map<int, int> points;
  std::map<std::pair<int, int>, int> met;
};

TEST(Swiss, RepeatsNoMoreThanBruteForceWhoeverComesAndGoes) {
  int unavoidable = 0;
  for (int trial = 0; trial < 120; ++trial) {
    SwissTrial swiss(3 + trial % 7, 1 + trial % 9, static_cast<std::uint64_t>(trial));
    while (swiss.schedule.needsRound()) {
      // The last round need not look ahead, so there the scores are the best too.
      const bool isLast = swiss.schedule.roundsPaired() + 1 == swiss.schedule.roundsPlanned();
      const std::int64_t best = swiss.bestCost(isLast);
      unavoidable += best >= 1 << 24;
      ASSERT_EQ(swiss.playRound(isLast), best) << trial;
      if (swiss.random.below(4) == 0) swiss.leave();
      if (swiss.random.below(4) == 0 && swiss.here.size() < 10) swiss.join();
    }
    EXPECT_TRUE(swiss.schedule.isOver());
    for (const Standing& line : swiss.schedule.standings())
      EXPECT_EQ(line.points, swiss.points[line.player]);
  }
  EXPECT_GT(unavoidable, 20);
}

TEST(Swiss, NeverPairsItselfIntoACorner) {
  for (int trial = 0; trial < 60; ++trial) {
    const int count = 3 + trial % 10;
    SwissTrial swiss(count, count - 1 + count % 2, static_cast<std::uint64_t>(trial));
    while (swiss.schedule.needsRound()) ASSERT_EQ(swiss.playRound(false), 0) << trial;
  }
}

TEST(Swiss, SixtyFourMeetOnlyEqualScoresAndLeaveOneUnbeaten) {
  SwissTrial swiss(64, std::nullopt, 7);
  while (swiss.schedule.needsRound()) EXPECT_EQ(swiss.playRound(true), 0);
  const auto standings = swiss.schedule.standings();
  EXPECT_EQ(std::tuple(standings[0].points, standings[1].points), std::tuple(6, 5));
  EXPECT_EQ(swiss.schedule.winners(), std::vector{standings[0].player});
}

TEST(Swiss, ALargeFieldHasNoRepeatInTheMostRounds) {
  SwissTrial swiss(45, 20, 8);
  while (swiss.schedule.needsRound()) {
    ASSERT_EQ(swiss.playRound(false), 0);
    swiss.random.below(2) == 0 ? swiss.leave() : swiss.join();
  }
}

TEST(Schedule, StaysSoundWhateverTheOrganiserChanges) {
  Random random(9);
  for (int trial = 0; trial < 240; ++trial) {
    const auto format = static_cast<Format>(trial % 3);
    std::vector<int> players(static_cast<std::size_t>(3 + trial % 7));
    std::iota(players.begin(), players.end(), 0);
    Schedule schedule(format, players);
    std::set<std::string> running;
    for (int step = 0; step < 25 || !schedule.isOver(); ++step) {
      ASSERT_LT(step, 2000);
      if (schedule.needsRound()) schedule.addRound(schedule.drawRound(random.next()));
      while (const auto ready = schedule.nextReady()) {
        schedule.begin(*ready, *running.insert(std::to_string(random.next())).first);
      }
      std::multiset<int> busy;
      std::set<std::string> known = schedule.abandoned();
      for (const Pairing& each : schedule.pairings()) {
        ASSERT_TRUE(!each.winner || each.has(*each.winner));
        if (each.state != Pairing::State::Playing) continue;
        known.insert(each.match);
        for (const Side side : kSides) ASSERT_EQ(busy.count(*busy.insert(*each.players[side])), 1);
      }
      ASSERT_EQ(known, running);
      const std::size_t index = random.below(schedule.pairings().size());
      const Pairing pairing = schedule.pairings()[index];
      const int action = step < 25 ? random.below(8) : 7;
      if (action == 0) schedule.drop(random.pick(players));
      if (action == 1) schedule.reinstate(random.pick(players), step % 2 == 0);
      if (action == 2 && pairing.players.a && pairing.players.b)
        schedule.correct(index, *pairing.players.b);
      if (action == 3 && !pairing.match.empty()) schedule.reopen(index, true);
      if (action > 3 && pairing.state == Pairing::State::Playing) {
        running.erase(pairing.match);
        schedule.finish(index, Side::A);
      }
    }
    for (const Standing& line : schedule.standings())
      EXPECT_TRUE(format != Format::Knockout || line.losses <= 1);
  }
}

}  // namespace
}  // namespace battleship::api
