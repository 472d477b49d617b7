#include "battleship/tournament/tournament.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/packed_moves.h"
#include "battleship/tournament/plan.h"
#include "battleship/tournament/reports/reports.h"
#include "battleship/tournament/stored_games.h"
#include "kit/files/files.h"
#include "support/errors.h"
#include "tournament/fixture.h"

namespace battleship {
namespace {

const fs::path kSample = "data/tournament-v1";

TEST(RunSeed, ReadsWhatItPrints) {
  const RunSeed seed = RunSeed::random();
  EXPECT_EQ(seed.text().size(), 34U);
  EXPECT_EQ(RunSeed::parse(seed.text()).seedsOfGame(3), seed.seedsOfGame(3));
  EXPECT_EQ(RunSeed::parse(seed.text().substr(2)).text(), seed.text());
  EXPECT_EQ(RunSeed::parse(" 0XFF ").text(), "255");
  for (const char* text :
       {"", "-1", "0x", "ff", "18446744073709551616", "0x100000000000000000000000000000000"}) {
    EXPECT_THROW((void)RunSeed::parse(text), InputError) << text;
  }
}

// From Python: hashlib.blake2b(b"3", digest_size=32, key=(7).to_bytes(16, "big") + bytes(16)).
TEST(RunSeed, GameSeedsAreKeyedBlake2b) {
  EXPECT_EQ(RunSeed::parse("7").seedsOfGame(3),
            (PerSide<std::uint64_t>{0x527134db8c7e7304, 0x39e586810fafb87f}));
}

TEST(Plan, ShardsSplitAFairSchedule) {
  for (const std::uint64_t games : {1U, 4U, 7U}) {
    for (const int shards : {1, 3, 50}) {
      std::map<std::pair<std::size_t, std::size_t>, std::uint64_t> firstMoves;
      std::uint64_t next = 1;
      for (int index = 1; index <= shards; ++index) {
        const Plan plan({.players = {"a", "b", "c", "d"},
                         .games = games,
                         .seed = "1",
                         .shard = {index, shards}});
        EXPECT_EQ(plan.firstGame(), next);
        for (; next < plan.endGame(); ++next) {
          ++firstMoves[{plan.playersOf(next).a, plan.playersOf(next).b}];
        }
      }
      EXPECT_EQ(next - 1, 6 * games);
      for (const auto& [pair, count] : firstMoves) {
        EXPECT_EQ(count, (games + (pair.first < pair.second ? 1 : 0)) / 2);
      }
    }
  }
}

TEST(Plan, NoTwoPlayersShareAName) {
  const Plan plan({.players = {"a=x", "a#2=x", "a=y", "a"}});
  EXPECT_EQ(plan.nameOf(2), "a#3");
  EXPECT_EQ(plan.nameOf(3), "a#4");
}

TEST_F(Tournament, RunsWithoutAFolder) {
  const auto results = runTournament(registry, {.players = {"clumsy", "density", "dfs"},
                                                .rules = Rules::parse("classic"),
                                                .games = 20,
                                                .gauntlet = true,
                                                .seed = "1"});
  EXPECT_EQ(results.games, 40U);
  EXPECT_EQ(results.pairs.size(), 2U);
  EXPECT_EQ(results.players.back().name, "clumsy");
  EXPECT_GT(results.players.back().forfeits.at(Ending::IllegalShot), 0U);
  EXPECT_NE(toString(results).find("A1 was shot before"), std::string::npos);
}

TEST_F(Tournament, TheCrossTableRoundsOnce) {
  auto results = runTournament(registry, {.players = {"dfs", "parity"}, .games = 11, .seed = "1"});
  // 54.55% is 55, where its 54.5 would be rounded to 54.
  results.pairs.at(0).wins = 6;
  results.pairs.at(0).losses = 5;
  const std::string html = reportHtml(results);
  EXPECT_NE(html.find(">55</td>"), std::string::npos);
  EXPECT_NE(html.find(">45</td>"), std::string::npos);
}

TEST_F(Tournament, AStrategysExceptionReachesTheCaller) {
  registry.addStrategy({"clumsy", "", [](const Rules&) -> std::unique_ptr<Strategy> {
                          throw std::logic_error("bug");
                        }});
  EXPECT_THROW(run("run"), std::logic_error);
}

TEST_F(Tournament, ThreadsAndShardsChangeNoByte) {
  settings.games = 301;
  settings.threads = 1;
  run("one");
  settings.threads = 7;
  run("seven");
  expectSameFiles("one", "seven");
  for (const int index : {1, 2, 3}) {
    settings.shard = {index, 3};
    run(std::to_string(index));
  }
  EXPECT_EQ(mergeShards({scratch / "3", scratch / "1", scratch / "2"}, scratch / "merged").games,
            903U);
  expectSameFiles("one", "merged");
}

TEST_F(Tournament, ResumesFromACutAtAnyByte) {
  settings.games = 2;
  settings.seed = "3";
  run("whole");
  ASSERT_TRUE(fs::exists(scratch / "whole/forfeits.log"));
  settings.resume = true;
  settings.seed = "";
  for (std::size_t size = 0; size <= fs::file_size(scratch / "whole/games.csv"); ++size) {
    fs::remove_all(scratch / "cut");
    fs::copy(scratch / "whole", scratch / "cut", fs::copy_options::recursive);
    fs::resize_file(scratch / "cut/games.csv", size);
    std::ofstream(scratch / "cut/moves.bin", std::ios::app) << "torn";
    std::ofstream(scratch / "cut/forfeits.log", std::ios::app) << "game 1";
    run("cut");
    expectSameFiles("whole", "cut");
  }
}

TEST_F(Tournament, ResumesAfterAPowerCutLeftAFileShortOrEndingInZeros) {
  settings.games = 2;
  settings.seed = "3";
  run("whole");
  settings.resume = true;
  for (const std::string file : {"moves.bin", "games.csv"}) {
    const std::size_t whole = fs::file_size(scratch / "whole" / file);
    for (std::size_t lost = 1; lost < whole - 19; lost += 1 + lost / 8) {
      for (const std::size_t size : {whole - lost, whole, whole + 5000}) {
        fs::remove_all(scratch / "cut");
        fs::copy(scratch / "whole", scratch / "cut", fs::copy_options::recursive);
        fs::resize_file(scratch / "cut" / file, whole - lost);
        fs::resize_file(scratch / "cut" / file, size);
        run("cut");
        expectSameFiles("whole", "cut");
      }
    }
  }
}

TEST_F(Tournament, ResumesUnderALaterReleaseUnlessItsOwnStrategyHasChanged) {
  run("run");
  std::string manifest = bytesOf(scratch / "run/run.json");
  manifest.insert(manifest.find("\"release\": \"") + 12, "0.");
  kit::replaceFile(scratch / "run/run.json", manifest);
  settings.resume = true;
  EXPECT_TRUE(run("run").finished);
  registry.addStrategy({"dfs", "", registry.strategy("random").make});
  EXPECT_CONTAINS(test::messageOf<InputError>([&] { run("run"); }),
                  "run: dfs has changed (it plays differently); put");
}

TEST(Release, IsComparedByItsNumbers) {
  EXPECT_TRUE(isEarlierRelease("1.9.0", "1.10.0"));
  EXPECT_TRUE(isEarlierRelease("2.0.0", "2.0.1"));
  EXPECT_FALSE(isEarlierRelease("2.0.0", "2.0.0"));
  EXPECT_FALSE(isEarlierRelease("10.0.0", "2.0.0"));
}

TEST_F(Tournament, AnEditedManifestIsRefusedByItsKeyAndNeverMisread) {
  run("run");
  const std::string whole = bytesOf(scratch / "run/run.json");
  for (const std::string key : {"games", "move_time", "series", "memory"}) {
    for (const char* before : {"-1", "0.5", "9999999999999999999999"}) {
      std::string edited = whole;
      edited.insert(edited.find('"' + key + "\": ") + key.size() + 4, before);
      kit::replaceFile(scratch / "run/run.json", edited);
      EXPECT_CONTAINS(test::messageOf<InputError>([&] { (void)Manifest::read(scratch / "run"); }),
                      "run.json: \"" + key + "\" must be a whole number from 0 to");
    }
  }
}

TEST_F(Tournament, AStoredGameHasWholeNamesAndTheCauseOfItsForfeit) {
  const std::string name(60, 'x');
  settings.players = {name + "=false", name + "=false"};
  run("run");
  const MatchRecord record = openTournamentGame(scratch / "run", 1);
  EXPECT_EQ(record.header().players.b.name, name + "#2");
  const auto& note = std::get<Note>(record.entries().at(1));
  EXPECT_NE(note.text.find("exited with status 1"), std::string::npos);
}

TEST_F(Tournament, TheSequentialTestStopsAtOneGameOnAnyThreads) {
  settings = {.players = {"parity", "clumsy"},
              .rules = settings.rules,
              .games = 100'000,
              .seed = "1",
              .sprt = Sprt{},
              .threads = 1};
  const auto results = run("one");
  EXPECT_EQ(results.sprt->verdict, SprtState::Verdict::H1);
  EXPECT_LT(results.games, 1000U);
  settings.threads = 5;
  run("five");
  settings.resume = true;
  run("five");
  expectSameFiles("one", "five");
}

TEST_F(Tournament, StoredGamesAreTheGamesThatWerePlayed) {
  settings.games = 4;
  for (const std::string rules :
       {"classic,turns=salvo", "russian,announce=plain", "classic,rows=26,columns=25", "hasbro",
        "german,touch=corners", "hasbro,rows=26,columns=26,fleet=8+8+7+6"}) {
    settings.rules = Rules::parse(rules);
    const TournamentResults results = run(rules);
    const Plan plan(results.settings);
    std::vector<double> fires(std::size_t(plan.rules().cells()));
    std::vector<double> hides = fires;
    std::set<std::string> fleets;
    for (std::uint64_t game = 1; game <= plan.games(); ++game) {
      StrategyPlayer a(registry, plan.nameOf(plan.playersOf(game).a));
      StrategyPlayer b(registry, plan.nameOf(plan.playersOf(game).b));
      const RefereedGame played =
          refereeGame(plan.rules(), {&a, &b}, plan.seed().seedsOfGame(game));
      const MatchRecord record = openTournamentGame(scratch / rules, game);
      EXPECT_EQ(record.end()->outcome, played.outcome);
      for (const Side side : kSides) {
        EXPECT_EQ(toString(plan.rules(), *record.fleets()[side]),
                  toString(plan.rules(), played.fleets[side]));
        EXPECT_TRUE(fleets.insert(toString(played.fleets[side])).second);
        if (plan.playersOf(game)[side] == 0) {
          for (const auto cell : played.calls[side]) fires[plan.rules().indexOf(cell)] += 0.125;
          for (const auto cell : occupiedArea(played.fleets[side]))
            hides[plan.rules().indexOf(cell)] += 0.125;
        }
        const auto shots = record.match().gridOf(side).shots();
        ASSERT_EQ(std::ssize(shots), played.shots[side]);
        for (std::size_t i = 0; i < shots.size(); ++i) {
          EXPECT_EQ(shots[i].position, played.calls[side][i]);
        }
      }
    }
    const Standing& first = *std::ranges::find(results.players, "dfs", &Standing::name);
    EXPECT_EQ(first.hides, hides);
    // The games in which it had no turn do not count.
    const double scale = *std::ranges::max_element(fires) / *std::ranges::max_element(first.fires);
    for (std::size_t place = 0; place < fires.size(); ++place)
      EXPECT_NEAR(first.fires[place] * scale, fires[place], 1e-9);
  }
}

TEST_F(Tournament, TheFirstFormatStillOpens) {
  const MatchRecord record = openTournamentGame(kSample, 1);
  EXPECT_EQ(record.header().players.a.name, "density");
  EXPECT_EQ(toString(*record.fleets().b), "B3-B7 D1-G1 D2-F2 H1-H3 C7-D7");
  EXPECT_EQ(record.match().moves(), 41 + 25);
  EXPECT_EQ(openTournamentGame(kSample, 3).end()->outcome, (Outcome{Side::A, Ending::Crash}));
  EXPECT_THROW((void)openTournamentGame(kSample, 13), InputError);
  EXPECT_EQ(mergeShards({kSample}, scratch / "copy").games, 12U);
  for (const char* file : {"games.csv", "moves.bin", "forfeits.log"}) {
    EXPECT_EQ(bytesOf(scratch / "copy" / file), bytesOf(kSample / file));
  }
  EXPECT_EQ(bytesOf(scratch / "copy" / "run.json"), Manifest::read(kSample).text());
}

TEST_F(Tournament, TheSecondFormatStillOpens) {
  const fs::path sample = "data/tournament-v2";
  const MatchRecord record = openTournamentGame(sample, 1);
  EXPECT_EQ(toString(record.header().rules, *record.fleets().a), "I3-I10 C1-C3 D6-F6");
  EXPECT_EQ(openTournamentGame(sample, 12).end()->outcome.reason, Ending::Retired);
  EXPECT_EQ(mergeShards({sample}, scratch / "copy").games, 18U);
  for (const char* file : {"games.csv", "moves.bin", "forfeits.log", "run.json"}) {
    EXPECT_EQ(bytesOf(scratch / "copy" / file), bytesOf(sample / file));
  }
}

TEST_F(Tournament, ADamagedFileIsRefusedOrStillMakesSense) {
  fs::copy(kSample, scratch / "run", fs::copy_options::recursive);
  Random random(5);
  int refusals = 0;
  for (const char* file : {"games.csv", "moves.bin", "forfeits.log", "run.json"}) {
    for (int round = 0; round < 150; ++round) {
      std::string bytes = bytesOf(kSample / file);
      bytes[random.below(bytes.size())] = static_cast<char>(random.next());
      kit::replaceFile(scratch / "run" / file, bytes);
      try {
        for (const std::uint64_t game : {1U, 2U, 12U}) {
          EXPECT_TRUE(openTournamentGame(scratch / "run", game).end());
        }
      } catch (const InputError&) {
        ++refusals;
      }
    }
    kit::replaceFile(scratch / "run" / file, bytesOf(kSample / file));
  }
  EXPECT_GT(refusals, 250);
}

}  // namespace
}  // namespace battleship
