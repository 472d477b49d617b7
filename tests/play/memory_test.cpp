#include "battleship/play/memory.h"

#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/core/own_grid.h"
#include "battleship/play/local_game.h"
#include "battleship/play/referee.h"
#include "battleship/play/strategy_player.h"
#include "kit/files/files.h"
#include "support/errors.h"
#include "support/scratch_folder.h"

namespace battleship {
namespace {

class Memory : public testing::Test {
 protected:
  /// A match in which `name` uses `fleet` and resigns.
  void logMatch(const std::string& name, const std::string& file,
                const char* rulesText = "classic") {
    LocalGame game(folder.path() / file,
                   {.rules = Rules::parse(rulesText), .players = {{name}, {"Computer", "dfs"}}});
    for (const Side side : kSides) game.place(side, fleet);
    game.forfeit(Side::A, Ending::Resigned);
  }

  std::string noticedOf(const char* name) {
    return noticedHabits(name, rules, folder.path()).front();
  }

  /// The misses that `player` makes on `fleet`.
  int missesOf(Player& player) {
    OwnGrid target(rules, fleet);
    OpponentGrid grid(rules);
    player.newGame(rules, 1);
    while (target.shipsAfloat() > 0) grid.shotResult(target.takeBlow(player.callShots(grid, 1)[0]));
    return grid.misses().count();
  }

  test::ScratchFolder folder;
  const Rules rules = Rules::parse("classic");
  const Fleet fleet = parseFleetLine("A1-A5 C2-F2 C5-C7 H8-J8 J1-J2");
};

TEST_F(Memory, IsOfOneNameAndOneSetOfRules) {
  logMatch("Ada", "1.jsonl");
  logMatch("ADA", "2.jsonl", "classic,turns=again");
  logMatch("Ada", "3.jsonl", "classic,rows=11");
  logMatch("Grace", "4.jsonl");
  kit::replaceFile(folder.path() / "damaged.jsonl",
                   kit::readFile(folder.path() / "1.jsonl", 9999).substr(0, 500) + "\n}\n");
  EXPECT_EQ(noticedOf("ada"), "In 1 of 2 matches you used an earlier fleet again.");
  EXPECT_CONTAINS(noticedOf("Grace"), "No habit stands out in the 1 fleet ");
  EXPECT_CONTAINS(noticedOf("Computer"), " 0 fleets ");
}

TEST_F(Memory, AimsByTheLogsUntilItIsToldToForget) {
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch("Ada", file);
  const auto player = makeRememberingPlayer(
      Registry::builtIn(), "adaptive", [] { return "Ada"; }, folder.path());
  EXPECT_EQ(missesOf(*player), 0);

  forgetPlayer("Ada", folder.path());
  StrategyPlayer stranger(Registry::builtIn(), "adaptive");
  EXPECT_EQ(missesOf(*player), missesOf(stranger));
  logMatch("Ada", "4.jsonl");
  EXPECT_CONTAINS(noticedOf("Ada"), " 1 fleet ");
}

TEST_F(Memory, ReadsVersion1OfTheForgottenAndRemembersNothingByADamagedList) {
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch("Ada", file);
  const auto list = folder.path() / "forgotten.json";
  std::filesystem::copy_file("data/forgotten-1.json", list);
  EXPECT_CONTAINS(noticedOf("Ada"), " 1 fleet ");
  for (const char* text :
       {"", "[]", R"({"format":"battleship-forgotten","version":1,"people":{"ada":3}})"}) {
    kit::replaceFile(list, text);
    EXPECT_CONTAINS(noticedOf("Ada"), "forgotten.json is mended or deleted");
    EXPECT_THROW(forgetPlayer("Ada", folder.path()), InputError) << text;
    EXPECT_NO_THROW(makeRememberingPlayer(
                        Registry::builtIn(), "adaptive", [] { return "Ada"; }, folder.path())
                        ->newGame(Rules{}, 1));
  }
}

/// A library user's strategy: it fires in reading order, and keeps what it is told.
class Diarist final : public Strategy {
 public:
  explicit Diarist(std::vector<PastGame>& games) : games_(games) {}
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                          Random& /*random*/) override {
    return *(grid.unshot() - called).begin();
  }
  void learn(const PastGame& game) override { games_.push_back(game); }

 private:
  std::vector<PastGame>& games_;
};

TEST_F(Memory, ALibraryUsersStrategyIsToldEachGame) {
  std::vector<PastGame> games;
  Registry registry = Registry::builtIn();
  registry.addStrategy(
      {"diarist", "", [&](const Rules&) { return std::make_unique<Diarist>(games); }, true});
  StrategyPlayer own(registry, "diarist");
  StrategyPlayer opponent(registry, "density");
  for (const std::uint64_t seed : {1U, 2U}) {
    const RefereedGame game = refereeGame(rules, {&own, &opponent}, {seed, 9});
    ASSERT_EQ(games.size(), seed);
    EXPECT_EQ(games.back().won, game.outcome.winner == Side::A);
    EXPECT_EQ(games.back().ownFleet, game.fleets.a);
    EXPECT_EQ(games.back().opponentFleet, game.fleets.b);
    EXPECT_EQ(std::ssize(games.back().fired), game.shots.a);
    EXPECT_EQ(std::ssize(games.back().taken), game.shots.b);
  }
}

}  // namespace
}  // namespace battleship
