#include "battleship/store/remembered.h"

#include "battleship/core/errors.h"
#include "battleship/core/own_grid.h"
#include "battleship/play/strategy_player.h"
#include "battleship/store/gifts.h"
#include "kit/files/files.h"
#include "stored_logs.h"
#include "support/errors.h"

namespace battleship::store {
namespace {

class Remembered : public StoredLogs {
 protected:
  std::size_t gamesOf(const Person& person) {
    return memoryOf(database, person).games(rules).size();
  }

  std::string noticedOf(const char* name) {
    return noticedHabits(memoryOf(database, Person::local(name)), rules).front();
  }

  std::unique_ptr<Player> adaptiveAgainstAda() {
    return makeRememberingPlayer(Registry::builtIn(), "adaptive", memoryOf(database, ada));
  }

  /// The misses that `player` makes on `fleet`.
  int missesOf(Player& player) {
    OwnGrid target(rules, fleet);
    OpponentGrid grid(rules);
    player.newGame(rules, 1);
    while (target.shipsAfloat() > 0) grid.shotResult(target.takeBlow(player.callShots(grid, 1)[0]));
    return grid.misses().count();
  }

  const Person ada = Person::local("Ada");
  const std::string id = "0123456789ab";
};

TEST_F(Remembered, IsOfOneNameAndOneSetOfRules) {
  for (const auto& [name, rulesText] : {std::pair("Ada", "classic"),
                                        {"ＡDA", "classic,turns=again"},
                                        {"ada", "classic,rows=11"},
                                        {"Grace", "classic"}}) {
    LogHeader header = terminalMatch(name);
    header.rules = Rules::parse(rulesText);
    logMatch(std::string(name) + ".jsonl", header);
  }
  kit::replaceFile(pathOf("damaged.jsonl"),
                   kit::readFile(pathOf("Ada.jsonl"), 9999).substr(0, 500) + "\n}\n");
  EXPECT_EQ(noticedOf("ada"), "In 1 of 2 matches you used an earlier fleet again.");
  EXPECT_CONTAINS(noticedOf("Grace"), "No habit stands out in the 1 fleet ");
  EXPECT_CONTAINS(noticedOf("Computer"), " 0 fleets ");
}

TEST_F(Remembered, AimsByTheLogsUntilItIsToldToForget) {
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch(file, terminalMatch("Ada"));
  const auto player = adaptiveAgainstAda();
  EXPECT_EQ(missesOf(*player), 0);

  EXPECT_FALSE(forgetPerson(*database, Person::local("Grace")));
  EXPECT_TRUE(forgetPerson(*database, ada));
  StrategyPlayer stranger(Registry::builtIn(), "adaptive");
  EXPECT_EQ(missesOf(*player), missesOf(stranger));
  logMatch("4.jsonl", terminalMatch("Ada"));
  EXPECT_EQ(gamesOf(ada), 1);
}

TEST_F(Remembered, NobodyElseWhoTypesHerNameIsAda) {
  logMatch("guest.jsonl", servedMatch("Ada"));
  logMatch("player.jsonl", servedMatch("Ada", id));
  logMatch(
      "hosted.jsonl",
      {.kind = MatchKind::Web, .rules = rules, .players = {{"Grace"}, {"Ada"}}, .owner = Side::A});
  EXPECT_EQ(gamesOf(ada), 0);
  EXPECT_EQ(gamesOf(Person::local("Grace")), 1);
  logMatch("a-web-like-name.jsonl", terminalMatch("Ada"));
  EXPECT_EQ(gamesOf(ada), 1);
  forgetPerson(*database, ada);
  EXPECT_EQ(gamesOf(Person::player(id)), 1);
}

TEST_F(Remembered, AGuestForgetsOneSideOfOneSeries) {
  LogHeader header = servedMatch("Ada");
  header.players.b = {.name = "Ada", .id = id};
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch(file, header);
  const SeriesSide series{{pathOf("1.jsonl"), pathOf("lost.jsonl"), pathOf("2.jsonl")}, Side::A};
  EXPECT_EQ(memoryOf(database, series).games(rules).size(), 2);
  forgetSeries(*database, {{pathOf("1.jsonl")}, Side::A});
  EXPECT_EQ(memoryOf(database, series).games(rules).size(), 1);
  EXPECT_EQ(gamesOf(Person::player(id)), 3);
}

TEST_F(Remembered, WhatRelease1ForgotStaysForgottenEvenOnceItIsGivenAway) {
  logMatch("1.jsonl", terminalMatch("Ada"));
  for (const char* file : {"2.jsonl", "3.jsonl"}) logMatch(file, servedMatch("ADA"));
  logMatch("4.jsonl", terminalMatch("Ada"));
  std::filesystem::copy_file("data/forgotten-1.json", pathOf("forgotten.json"));
  EXPECT_EQ(gamesOf(ada), 1);
  EXPECT_FALSE(std::filesystem::exists(pathOf("forgotten.json")));
  addPlayer(*database, id, {}, "Ada");
  EXPECT_EQ(giveLogs(*database, id, {"ada"}).size(), 2);
  EXPECT_EQ(gamesOf(Person::player(id)), 1);
}

TEST_F(Remembered, NamesThatRelease1ToldApartAreMerged) {
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch(file, terminalMatch("Émile"));
  kit::replaceFile(pathOf("forgotten.json"), R"({"format": "battleship-forgotten", "version": 1,
      "people": {"Émile": {"times": 1, "logs": ["1.jsonl"]}, "émile": {"times": 2, "logs": ["2.jsonl"]},
                 "grace": {"times": 1, "logs": ["3.jsonl"]}}})");
  EXPECT_EQ(gamesOf(Person::local("ÉMILE")), 1);
}

TEST_F(Remembered, RemembersNothingByADamagedList) {
  for (const char* file : {"1.jsonl", "2.jsonl", "3.jsonl"}) logMatch(file, terminalMatch("Ada"));
  for (const char* text :
       {"", "[]", R"({"format":"battleship-forgotten","version":1,"people":{"ada":3}})"}) {
    kit::replaceFile(pathOf("forgotten.json"), text);
    EXPECT_CONTAINS(noticedOf("Ada"), "forgotten.json is mended or deleted");
    EXPECT_THROW(forgetPerson(*database, ada), InputError) << text;
  }
  EXPECT_GT(missesOf(*adaptiveAgainstAda()), 0);
}

TEST_F(Remembered, OpensVersion1OfTheDatabase) {
  std::filesystem::copy("data/store-1", folder.path(), std::filesystem::copy_options::recursive);
  const Roster roster = rosterOf(*database);
  ASSERT_EQ(roster.players.size(), 1);
  EXPECT_EQ(roster.players[0].player.name, "Ada");
  // Of her three logs, one was given to her, and one is forgotten.
  EXPECT_EQ(roster.players[0].logs, 3);
  const Memory memory = memoryOf(database, Person::player(roster.players[0].player.id));
  EXPECT_EQ(memory.games(Rules::parse("classic,rows=3,columns=3,fleet=2+1")).size(), 2);
}

}  // namespace
}  // namespace battleship::store
