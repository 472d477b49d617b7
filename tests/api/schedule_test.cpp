#include "battleship/api/evenings/schedule.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "battleship/core/random.h"

namespace battleship::api {
namespace {

Schedule scheduleFor(Format format, int count) {
  std::vector<int> players(static_cast<std::size_t>(count));
  std::iota(players.begin(), players.end(), 0);
  return {format, players};
}

/// Ends the matches in a random order, and checks that nobody is in two. Returns those played.
std::vector<Pairing> playAll(
    Schedule& schedule, Random& random, const std::function<bool(int, int)>& beats,
    const std::function<void()>& between = [] {}) {
  std::vector<std::size_t> playing;
  std::vector<Pairing> played;
  for (;; between()) {
    while (const auto ready = schedule.nextReady()) {
      for (const std::size_t index : playing) {
        for (const Side side : kSides) {
          EXPECT_FALSE(schedule.pairings()[index].has(*schedule.pairings()[*ready].players[side]));
        }
      }
      schedule.begin(*ready, "match");
      playing.push_back(*ready);
    }
    EXPECT_EQ(schedule.isOver(), playing.empty());
    if (playing.empty()) return played;
    random.shuffle(playing);
    const Pairing& pairing = schedule.pairings()[playing.back()];
    schedule.finish(playing.back(),
                    beats(*pairing.players.a, *pairing.players.b) ? Side::A : Side::B);
    played.push_back(pairing);
    playing.pop_back();
  }
}

TEST(Schedule, InARoundRobinEachPairMeetsOnceAndAllBeginAboutAsOften) {
  Random random(1);
  for (int count = 3; count <= 16; ++count) {
    Schedule schedule = scheduleFor(Format::RoundRobin, count);
    std::set<std::pair<int, int>> met;
    std::map<int, int> beginnings;
    for (const Pairing& pairing : playAll(schedule, random, std::less())) {
      EXPECT_TRUE(met.insert(std::minmax(*pairing.players.a, *pairing.players.b)).second);
      ++beginnings[*pairing.players.a];
    }
    EXPECT_EQ(std::ssize(met), count * (count - 1) / 2);
    EXPECT_EQ(schedule.pairings().back().round + 1, count - 1 + count % 2);
    for (const Standing& standing : schedule.standings()) {
      EXPECT_EQ(std::tuple(standing.rank, standing.wins, standing.losses),
                std::tuple(standing.player + 1, count - 1 - standing.player, standing.player));
      EXPECT_LE(std::abs(2 * beginnings[standing.player] - (count - 1)), 1) << count;
    }
  }
}

TEST(Schedule, InAKnockoutAllButTheWinnerLoseOnceAndByesAreInTheFirstRound) {
  Random random(2);
  for (int count = 3; count <= 16; ++count) {
    Schedule schedule = scheduleFor(Format::Knockout, count);
    EXPECT_EQ(std::ssize(playAll(schedule, random, std::greater())), count - 1);
    for (const Pairing& pairing : schedule.pairings()) {
      EXPECT_TRUE(pairing.state == Pairing::State::Played || pairing.round == 0);
    }
    for (const Standing& standing : schedule.standings()) {
      const bool isBest = standing.player == count - 1;
      EXPECT_EQ(std::tuple(standing.rank == 1, standing.losses, standing.isOut),
                std::tuple(isBest, isBest ? 0 : 1, !isBest));
    }
  }
}

TEST(Schedule, ATieGoesByTheMatchesAmongThoseTied) {
  Random random(3);
  const auto ranksAfter = [&](int count, const std::set<std::pair<int, int>>& wins) {
    Schedule schedule = scheduleFor(Format::RoundRobin, count);
    playAll(schedule, random, [&](int a, int b) { return wins.contains({a, b}); });
    std::map<int, int> ranks;
    for (const Standing& standing : schedule.standings()) ranks[standing.player] = standing.rank;
    return ranks;
  };
  EXPECT_EQ(ranksAfter(3, {{0, 1}, {1, 2}, {2, 0}}), (std::map<int, int>{{0, 1}, {1, 1}, {2, 1}}));
  EXPECT_EQ(ranksAfter(4, {{1, 0}, {0, 2}, {0, 3}, {1, 2}, {3, 1}, {2, 3}}),
            (std::map<int, int>{{1, 1}, {0, 2}, {2, 3}, {3, 4}}));
}

TEST(Schedule, ResultsDecideRanksWhoeverLeaves) {
  Random random(5);
  for (int trial = 0; trial < 200; ++trial) {
    const int count = 3 + trial % 6;
    Schedule schedule = scheduleFor(Format::RoundRobin, count);
    playAll(
        schedule, random, [&](int, int) { return random.below(2) == 0; },
        [&] {
          if (random.below(4) == 0) schedule.drop(random.below(count));
        });
    const auto standings = schedule.standings();
    for (std::size_t place = 1; place < standings.size(); ++place) {
      EXPECT_GE(standings[place - 1].wins, standings[place].wins);
    }
    for (const int winner : schedule.winners()) {
      const auto isWinner = [&](const Standing& line) { return line.player == winner; };
      EXPECT_EQ(std::find_if(standings.begin(), standings.end(), isWinner)->wins,
                standings[0].wins);
    }
  }
}

TEST(Schedule, OneWhoLeavesAfterWinningEveryMatchWins) {
  Random random(6);
  Schedule schedule = scheduleFor(Format::RoundRobin, 3);
  playAll(schedule, random, std::greater(), [&] {
    if (schedule.standings().front().wins == 2) schedule.drop(2);
  });
  EXPECT_EQ(schedule.winners(), std::vector{2});
  EXPECT_TRUE(schedule.standings().front().isOut);
}

TEST(Schedule, AByeWinsNoEarlyEndInAKnockoutNorForOneWhoHasGone) {
  for (const Format format : {Format::Knockout, Format::Swiss}) {
    Schedule schedule = scheduleFor(format, 5);
    if (schedule.needsRound()) schedule.addRound(schedule.drawRound(1));
    const std::size_t played = schedule.nextReady().value();
    schedule.begin(played, "match");
    schedule.finish(played, Side::A);
    if (format == Format::Swiss) schedule.drop(schedule.pairings().back().winner.value());
    schedule.end();
    EXPECT_EQ(schedule.winners(), std::vector{schedule.pairings()[played].winner.value()});
    if (format == Format::Swiss) {
      EXPECT_EQ(schedule.standings()[1].rank, 2);
    }
  }
}

TEST(Schedule, NobodyWhoHasGoneWinsByWalkoversAlone) {
  for (const Format format : {Format::RoundRobin, Format::Knockout, Format::Swiss}) {
    Schedule schedule = scheduleFor(format, 8);
    if (schedule.needsRound()) schedule.addRound(schedule.drawRound(1));
    const Opponents absent = schedule.pairings().front().players;
    schedule.drop(absent.a.value());
    schedule.drop(absent.b.value());
    schedule.end();
    for (const int winner : schedule.winners()) EXPECT_NE(winner, absent.b) << toString(format);
  }
}

TEST(Schedule, ItEndsWhoeverLeavesAndNobodyWaitsForThem) {
  Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    const int count = 3 + trial % 14;
    Schedule schedule = scheduleFor(trial < 100 ? Format::Knockout : Format::RoundRobin, count);
    std::set<int> dropped;
    playAll(schedule, random, std::less(), [&] {
      if (random.below(3) == 0) schedule.drop(*dropped.insert(random.below(count)).first);
      for (const Pairing& pairing : schedule.pairings()) {
        const auto& [a, b] = pairing.players;
        if (pairing.state != Pairing::State::Pending || !a || !b) continue;
        EXPECT_FALSE(dropped.contains(*a) || dropped.contains(*b));
      }
    });
    for (const Standing& standing : schedule.standings()) {
      EXPECT_TRUE(standing.isOut || !dropped.contains(standing.player));
    }
  }
}

}  // namespace
}  // namespace battleship::api
