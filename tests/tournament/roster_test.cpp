#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "battleship/core/errors.h"
#include "battleship/tournament/closest_rival.h"
#include "battleship/tournament/reports/summary.h"
#include "battleship/tournament/schedule.h"
#include "battleship/tournament/stored_games.h"
#include "support/errors.h"
#include "tournament/fixture.h"

namespace battleship {
namespace {

std::vector<std::size_t> randomRoster(Random& random) {
  std::vector<std::size_t> roster{0, 1, 2, 3, 4, 5};
  for (std::size_t place = 1; place < roster.size(); ++place)
    std::swap(roster[place], roster[random.below(place + 1)]);
  roster.resize(2 + random.below(4U));
  return roster;
}

void expectFairShares(const Schedule& schedule, std::uint64_t games) {
  std::map<std::pair<std::size_t, std::size_t>, std::int64_t> firstMoves;
  Slot last;
  for (std::uint64_t game = 1; game <= schedule.games(); ++game) {
    const Slot slot = schedule.slotOf(game);
    ++firstMoves[{slot.players.a, slot.players.b}];
    ASSERT_EQ(slot.place, last.endsSeries() ? 0 : last.place + 1);
    ASSERT_TRUE(slot.series == 0 || slot.series == last.series + (last.endsSeries() ? 1 : 0));
    last = slot;
  }
  for (const auto& [a, b] : schedule.pairings()) {
    ASSERT_EQ((firstMoves[{a, b}] + firstMoves[{b, a}]), std::int64_t(games));
    ASSERT_LE(std::abs(firstMoves[{a, b}] - firstMoves[{b, a}]), 1);
  }
}

TEST(Schedule, KeepsStoredGamesAndFillsUpEveryPairWhereverItIsCut) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const bool isGauntlet = random.below(3) == 0;
    Schedule schedule(isGauntlet, random.below(5U));
    std::vector<Pairing> stored;
    std::uint64_t games = 1;
    for (int stage = 0; stage < 5; ++stage) {
      games += random.below(4U);
      schedule.addStage(randomRoster(random), games, false);
      ASSERT_NO_FATAL_FAILURE(expectFairShares(schedule, games));
      for (std::uint64_t game = 1; game <= stored.size(); ++game)
        ASSERT_EQ(schedule.slotOf(game).players, stored[game - 1]);
      std::uint64_t last = random.below(schedule.games() + 1);
      while (last > 0 && !schedule.slotOf(last).endsSeries()) ++last;
      stored.clear();
      while (stored.size() < last) stored.push_back(schedule.slotOf(stored.size() + 1).players);
      schedule.cutAfter(last);
    }
  }
}

class Roster : public Tournament {
 protected:
  TournamentResults update(const std::vector<std::string>& players) {
    settings.players = players;
    settings.extend = settings.replacePlayers = true;
    return run("run");
  }

  void resubmitClumsyAs(const std::string& strategy) {
    registry.addStrategy({"clumsy", "", registry.strategy(strategy).make});
  }
};

TEST_F(Roster, AResubmissionGivesTheResultsOfAFreshRun) {
  for (const std::uint64_t series : {0U, 3U}) {
    fs::remove_all(scratch / "run");
    fs::remove_all(scratch / "fresh");
    settings.extend = false;
    settings.series = series;
    resubmitClumsyAs("random");
    run("run");
    resubmitClumsyAs("density");
    run("fresh");
    EXPECT_EQ(update(settings.players).uncountedGames, 14U);
    for (const char* file : {"ranking.csv", "pairs.csv"})
      EXPECT_EQ(bytesOf(scratch / "run" / file), bytesOf(scratch / "fresh" / file));
  }
}

TEST_F(Roster, UnderASecretSeedAResubmissionMeetsNewFleets) {
  settings = {.players = {"dfs", "clumsy"}, .games = 1, .seed = "0x10000000000000000"};
  run("run");
  resubmitClumsyAs("density");
  update(settings.players);
  EXPECT_NE(toString(*openTournamentGame(scratch / "run", 1).fleets().a),
            toString(*openTournamentGame(scratch / "run", 2).fleets().a));
}

TEST_F(Roster, ASequentialTestStartsAfreshForAResubmission) {
  settings.players = {"clumsy", "dfs"};
  settings.games = 10'000;
  settings.sprt = Sprt{.elo1 = 100};
  const TournamentResults first = run("run");
  EXPECT_EQ(first.sprt->verdict, SprtState::Verdict::H0);
  resubmitClumsyAs("density");
  const TournamentResults fresh = run("fresh");
  const TournamentResults second = update(settings.players);
  EXPECT_EQ(second.sprt->llr, fresh.sprt->llr);
  EXPECT_EQ(second.games, fresh.games);
  EXPECT_EQ(second.uncountedGames, first.games);
  EXPECT_CONTAINS(verdict(second), "The sequential test puts the lead of clumsy over dfs");
}

TEST_F(Roster, AGauntletCountsOnlyTheGamesOfItsFirstPlayer) {
  settings.gauntlet = true;
  run("run");
  const TournamentResults results = update({"parity", "dfs", "clumsy"});
  EXPECT_EQ(results.games, 14U);
  EXPECT_EQ(results.uncountedGames, 7U);
}

TEST_F(Roster, GoesOnAfterItsFolderLostGamesOfAFormerPlayer) {
  run("run");
  update({"dfs", "random", "parity"});
  fs::copy(scratch / "run", scratch / "whole", fs::copy_options::recursive);
  settings.extend = false;
  settings.resume = true;
  for (std::size_t size = 0; size < fs::file_size(scratch / "whole/games.csv"); size += 150) {
    fs::remove_all(scratch / "run");
    fs::copy(scratch / "whole", scratch / "run", fs::copy_options::recursive);
    fs::resize_file(scratch / "run/games.csv", size);
    const TournamentResults results = run("run");
    ASSERT_EQ(results.games, 21U);
    EXPECT_LE(results.uncountedGames, size / 20);
    EXPECT_TRUE(openTournamentGame(scratch / "run", 21 + results.uncountedGames).end());
  }
}

TEST_F(Roster, ADamagedManifestIsRefusedOrStillMakesSense) {
  const fs::path sample = "data/tournament-v3-extended";
  fs::copy(sample, scratch / "run", fs::copy_options::recursive);
  EXPECT_EQ(mergeShards({sample}, scratch / "copy").uncountedGames, 6U);
  EXPECT_EQ(bytesOf(scratch / "copy/run.json"), bytesOf(sample / "run.json"));
  const std::string whole = bytesOf(sample / "run.json");
  int refusals = 0;
  for (std::size_t at = 0; at < whole.find("\"fingerprints\""); ++at) {
    if (whole[at] < '0' || whole[at] > '9') continue;
    for (const char digit : {'0', '3', '9'}) {
      kit::replaceFile(scratch / "run/run.json", std::string(whole).replace(at, 1, 1, digit));
      try {
        EXPECT_TRUE(openTournamentGame(scratch / "run", 8).end());
      } catch (const InputError&) {
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 20);
}

// The exact two-sided binomial test gives 0.0625, 0.03125 and 0.0569.
TEST(Lead, OfTwoPlayersIsThatOfTheSignTest) {
  const auto chance = [](double wins, double losses) {
    return closestRival({0, 1}, {{0, wins}, {losses, 0}}).chance;
  };
  EXPECT_EQ(chance(1, 0), 1);
  EXPECT_NEAR(chance(5, 0), 0.0625, 0.012);
  EXPECT_NEAR(chance(6, 0), 0.03125, 0.012);
  EXPECT_NEAR(chance(60, 40), 0.0569, 0.001);
  // Ten series that are each won as a whole tell no more than ten games.
  EXPECT_EQ(closestRival({0, 1}, {{0, 70}, {30, 0}}, {{0, 10}, {0, 0}}).chance, chance(7, 3));
}

/// The share of round robins, of 40 games a pair, whose leader is called clear.
double shareOfClearLeads(const std::vector<double>& elos) {
  constexpr int kRuns = 1000;
  Random random(2);
  int clear = 0;
  for (int run = 0; run < kRuns; ++run) {
    kit::WinTable wins(elos.size(), std::vector<double>(elos.size()));
    for (std::size_t a = 0; a < elos.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        const double share = kit::shareOfElo(elos[a] - elos[b]);
        for (int game = 0; game < 40; ++game)
          ++(random.below(100'000) < 100'000 * share ? wins[a][b] : wins[b][a]);
      }
    }
    std::vector<std::size_t> ranking(elos.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::sort(ranking, {}, [&](std::size_t player) {
      return -std::accumulate(wins[player].begin(), wins[player].end(), 0.0);
    });
    clear += closestRival(ranking, wins).chance < 0.05 ? 1 : 0;
  }
  return double(clear) / kRuns;
}

TEST(Lead, IsSeldomCalledClearAmongEqualsAndUsuallyWhenItIsReal) {
  EXPECT_LT(shareOfClearLeads({0, 0, 0, 0}), 0.05);
  EXPECT_LT(shareOfClearLeads({0, 0, -200, -900}), 0.055);
  EXPECT_GT(shareOfClearLeads({200, 0, -50, -900}), 0.9);
}

TEST(Verdict, SaysNoMoreThanTheGamesShow) {
  TournamentResults results;
  results.finished = true;
  EXPECT_EQ(verdict(results), "No game has been played, so nobody leads.");
  results.games = 30;
  for (const char* name : {"ann", "bob", "cy", "di", "ed"}) {
    Standing& player = results.players.emplace_back();
    player.name = name;
    player.wins = player.rank = 1;
  }
  EXPECT_CONTAINS(verdict(results), "ann, bob, cy and 2 others are tied for first place: ");
  results.players.resize(2);
  EXPECT_CONTAINS(verdict(results), "ann and bob are tied");
  results.players[1].rank = 2;
  results.lead = {"bob", 0};
  EXPECT_EQ(verdict(results),
            "ann won, and its lead is clear: if it and bob were equally strong, under 0.1% of runs "
            "would show so large a gap.");
  results.lead.chance = 0.31;
  results.finished = false;
  EXPECT_CONTAINS(verdict(results), "ann leads so far in this unfinished run, but its lead could");
}

}  // namespace
}  // namespace battleship
