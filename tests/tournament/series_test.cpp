#include "battleship/core/errors.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/stored_games.h"
#include "support/errors.h"
#include "tournament/fixture.h"

namespace battleship {
namespace {

/// Fires in reading order from a cell that moves on with each game that it has played.
class Counting final : public Strategy {
  void newGame(Random& /*random*/) override { ++games_; }
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                          Random& /*random*/) override {
    const GridPosition start = GridPosition::at(0, (games_ - 1) % grid.rules().columns);
    return grid.isShot(start) ? *(grid.unshot() - called).begin() : start;
  }
  int games_ = 0;
};

class Series : public Tournament {
 protected:
  Series() {
    registry.addStrategy(
        {"counting", "", [](const Rules&) { return std::make_unique<Counting>(); }, true});
    settings.players = {"counting", "parity", "clumsy"};
  }

  /// How many games `counting` remembered at the start of this one.
  int memoryIn(const std::string& folder, std::uint64_t game) {
    const MatchRecord record = openTournamentGame(scratch / folder, game);
    const Side side = record.header().players.a.name == "counting" ? Side::A : Side::B;
    return record.match().gridOf(side).shots().front().position.columnIndex();
  }
};

TEST_F(Series, APlayerRemembersItsSeriesAndNothingElse) {
  settings.players.pop_back();
  settings.games = 8;
  run("single");
  settings.series = 3;
  run("series");
  for (std::uint64_t game = 1; game <= 8; ++game) {
    EXPECT_EQ(memoryIn("single", game), 0);
    EXPECT_EQ(memoryIn("series", game), (game - 1) % 3);
  }
}

TEST_F(Series, ThreadsShardsAndResumingChangeNoByte) {
  settings.games = 23;
  settings.series = 5;
  settings.threads = 1;
  run("one");
  settings.threads = 7;
  run("seven");
  expectSameFiles("one", "seven");
  settings.resume = true;
  for (std::size_t size = fs::file_size(scratch / "one/games.csv"); size > 97;) {
    fs::resize_file(scratch / "seven/games.csv", size -= 97);
    run("seven");
    expectSameFiles("one", "seven");
  }
  std::vector<fs::path> shards;
  for (int index = 1; index <= 7; ++index) {
    settings.shard = {index, 7};
    shards.push_back(run(std::to_string(index)).settings.folder);
  }
  EXPECT_EQ(mergeShards(shards, scratch / "merged").games, 69U);
  expectSameFiles("one", "merged");
}

TEST_F(Series, TheSequentialTestStopsOnlyBetweenThem) {
  settings.players = {"density", "random"};
  settings.games = 100'000;
  settings.series = 6;
  settings.sprt = Sprt{.elo1 = 100};
  const TournamentResults results = run("run");
  EXPECT_EQ(results.sprt->verdict, SprtState::Verdict::H1);
  // Even if it won them all, it would take 12 observations.
  EXPECT_GE(results.games, 6U * 12);
  EXPECT_EQ(results.games % 6, 0U);
}

TEST(Extension, KeepsEarlierGamesAndGivesEveryPairAFairShare) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    TournamentSettings settings{.players = {"a", "b"},
                                .games = 1 + random.below(5U),
                                .gauntlet = random.below(3) == 0,
                                .series = random.below(5U)};
    for (int stage = 0; stage < 3; ++stage) {
      const Plan before(settings);
      settings.earlierStages.push_back({settings.players.size(), settings.games});
      settings.players.resize(settings.players.size() + random.below(3U), "late");
      settings.games += random.below(6U);
      const Plan after(settings);
      ASSERT_EQ(after.games(), after.pairings().size() * settings.games);
      std::map<std::pair<std::size_t, std::size_t>, std::uint64_t> firstMoves;
      Slot last;
      for (std::uint64_t game = 1; game <= after.games(); ++game) {
        const Slot slot = after.slotOf(game);
        ++firstMoves[{slot.players.a, slot.players.b}];
        ASSERT_TRUE(game > before.games() || slot.players == before.playersOf(game));
        ASSERT_EQ(slot.series, last.series + (settings.series > 0 && last.endsSeries() ? 1 : 0));
        ASSERT_EQ(slot.place, last.endsSeries() ? 0 : last.place + 1);
        ASSERT_TRUE(slot.place == 0 || slot.players == (Pairing{last.players.b, last.players.a}));
        last = slot;
      }
      for (const auto& [a, b] : after.pairings()) {
        ASSERT_EQ((firstMoves[{a, b}]), (settings.games + 1) / 2);
        ASSERT_EQ((firstMoves[{b, a}]), settings.games / 2);
      }
    }
  }
}

TEST_F(Tournament, ExtendedByGamesItIsTheRunThatWasThatLongFromTheStart) {
  settings.games = 20;
  run("whole");
  settings.games = 6;
  run("grown");
  settings.extend = true;
  settings.games = 20;
  run("grown");
  fs::remove(scratch / "whole/run.json");
  expectSameFiles("whole", "grown");
  settings.games = 18;
  EXPECT_CONTAINS(test::messageOf<InputError>([&] { run("grown"); }), "has 20 games already");
}

TEST_F(Tournament, RetiringGoesByGameOrderOnAnyThreadsAndThroughResuming) {
  settings.games = 200;
  settings.retireAfter = 3;
  settings.threads = 1;
  const Plan plan(run("one").settings);
  int streak = 0;
  for (std::uint64_t game = 1; game <= 120; ++game) {
    if (plan.playersOf(game).a != 2 && plan.playersOf(game).b != 2) continue;
    const Ending reason = openTournamentGame(scratch / "one", game).end()->outcome.reason;
    EXPECT_EQ(reason == Ending::Retired, streak >= 3) << game;
    streak = reason == Ending::Sunk ? 0 : streak + 1;
  }
  EXPECT_GT(streak, 3);
  settings.threads = 7;
  run("seven");
  expectSameFiles("one", "seven");
  fs::resize_file(scratch / "seven/games.csv", 9000);
  settings.resume = true;
  run("seven");
  expectSameFiles("one", "seven");
}

}  // namespace
}  // namespace battleship
