#include <gtest/gtest.h>

#include "api/seats.h"
#include "battleship/core/errors.h"
#include "battleship/play/strategy_player.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;

/// Stands for a process, and holds a copy of `running` while it lasts.
class CountedPlayer final : public Player {
 public:
  explicit CountedPlayer(std::shared_ptr<int> running) : running_(std::move(running)) {}

  void newGame(const Rules& rules, std::uint64_t seed) override { player_.newGame(rules, seed); }
  Fleet placeFleet() override { return player_.placeFleet(); }
  Salvo callShots(const OpponentGrid& grid, int count) override {
    return player_.callShots(grid, count);
  }

 private:
  std::shared_ptr<int> running_;
  StrategyPlayer player_{Registry::builtIn(), "dfs"};
};

class OutsideBots : public testing::Test {
 protected:
  OutsideBots() {
    options.outsideBots["mine"] = [this] {
      ++*starts;
      return std::make_unique<CountedPlayer>(starts);
    };
    options.outsideBots["broken"] = []() -> std::unique_ptr<Player> {
      throw InputError("cannot start /secret/path");
    };
    server.restart(options);
  }

  [[nodiscard]] long running() const { return starts.use_count() - 1; }
  api::Status create(const char* opponent) {
    return server.ask("matches", "", {{"name", "Cy"}, {"opponent", opponent}}).status;
  }

  std::shared_ptr<int> starts = std::make_shared<int>(0);
  std::string warnings;
  api::Options options{.limits = {.outsideBots = 2},
                       .warn = [this](const std::string& text) { warnings += text; }};
  const kit::Json mine{{"opponent", "mine"}};
  MemoryServer server;
};

TEST_F(OutsideBots, OneProcessPlaysASeriesAndEndsWhenItLeavesMemory) {
  const Seat ann = openSeat(server, 'a', mine);
  for (int round = 1; round <= 3; ++round) {
    EXPECT_EQ(playOut({ann})["reason"], "sunk");
    if (round < 3) ann.post("rematch");
  }
  EXPECT_EQ(*starts, 1);
  server.wait(11min);
  EXPECT_EQ(running(), 0);
}

TEST_F(OutsideBots, OnlySoManyRunAndAFinishedOrAbandonedMatchGivesUpItsOwn) {
  const Seat first = openSeat(server, 'a', mine);
  const Seat second = openSeat(server, 'b', mine);
  EXPECT_EQ(create("mine"), api::Status::TooMany);
  EXPECT_EQ(create("easy"), api::Status::Created);

  first.post("resign");
  EXPECT_EQ(create("mine"), api::Status::Created);
  EXPECT_EQ(first.ask("rematch").status, api::Status::TooMany);
  EXPECT_EQ(running(), 2);

  const auto events = server.ask(second.match + "/events", second.token).stream;
  server.wait(61s);
  EXPECT_EQ(first.post("rematch")["round"], 2);
  EXPECT_EQ(playOut({first})["reason"], "sunk");
  EXPECT_EQ(playOut({second})["reason"], "sunk");
  EXPECT_EQ(running(), 2);
}

TEST_F(OutsideBots, TheMatchesOfAnEveningTakeTurnsAtThem) {
  const std::string token = tokenOf('a');
  const std::string evening = "evenings/" + api::Token::idFor(token);
  server.ask("evenings", "", {{"rules", kSmall}, {"format", "round-robin"}, {"token", token}});
  for (int count = 0; count < 4; ++count)
    server.ask(evening + "/players", token, {{"bot", "mine"}});
  server.ask(evening + "/start", token, kit::Json::object());
  for (int step = 0; step < 50; ++step) {
    server.wait(100ms);
    EXPECT_LE(running(), 2);
  }
  EXPECT_EQ(server.json(evening)["phase"], "over");
  EXPECT_EQ(*starts, 12);
}

TEST_F(OutsideBots, ThoseWhoStayAwayFromAnEveningHoldNone) {
  for (const char digit : {'a', 'b'}) {
    const std::string token = tokenOf(digit);
    const std::string evening = "evenings/" + api::Token::idFor(token);
    server.ask("evenings", "", {{"rules", kSmall}, {"format", "round-robin"}, {"token", token}});
    server.ask(evening + "/players", token, {{"bot", "mine"}});
    for (const char* name : {"Ann", "Bob", "Cy"}) {
      server.ask(evening + "/players", "", {{"name", name}});
    }
    ASSERT_EQ(server.json(evening + "/start", token, kit::Json::object())["phase"], "playing");
  }
  server.wait(5s);
  EXPECT_EQ(create("mine"), api::Status::TooMany);
  server.wait(61s);
  EXPECT_EQ(playOut({openSeat(server, 'c', mine)})["reason"], "sunk");
  EXPECT_LE(running(), 2);
}

TEST_F(OutsideBots, AMatchWaitsForABotThatTheServerHasLostAndSaysSo) {
  const Seat ann = openSeat(server, 'a', mine);
  for (int moves = 0; moves < 2; ++moves) ann.move();
  server.restart({.warn = options.warn});
  ann.move();
  server.wait(5s);
  const kit::Json waiting = ann.view();
  EXPECT_EQ(waiting["turn"], 1);
  EXPECT_NE(waiting["notice"].get<std::string>().find("no longer has the bot mine"),
            std::string::npos);
  EXPECT_NE(warnings.find("waits for the bot 'mine'"), std::string::npos);

  server.restart(options);
  EXPECT_TRUE(ann.view()["notice"].is_null());
  EXPECT_EQ(playOut({ann})["reason"], "sunk");
  server.restart();
  EXPECT_EQ(ann.ask("rematch").status, api::Status::Conflict);
}

TEST_F(OutsideBots, OnlyTheOperatorHearsWhyOneFailed) {
  const Seat ann = openSeat(server, 'a', {{"opponent", "broken"}});
  EXPECT_EQ(ann.view()["reason"], "crash");
  EXPECT_NE(warnings.find("secret"), std::string::npos);
  EXPECT_EQ(ann.view().dump().find("secret"), std::string::npos);
  for (const auto& [name, file] : server.storage.files) {
    EXPECT_EQ(file.bytes.find("secret"), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace battleship::test
