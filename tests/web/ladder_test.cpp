// The ladder's routes over a real database, with a clock that the test moves.

#include <gtest/gtest.h>

#include "api/memory_server.h"
#include "battleship/store/ladder_tables.h"
#include "battleship/store/players.h"

namespace battleship::test {
namespace {

using std::chrono::seconds;

class LadderRoutes : public testing::Test {
 protected:
  struct Wait {
    std::optional<api::Response> response;
    bool isAbandoned = false;

    [[nodiscard]] kit::Json seat() const { return kit::parseJson(response.value().body); }
  };

  LadderRoutes() {
    for (const char digit : {'a', 'b', 'c'}) {
      const api::Token key = api::Token::parse(tokenOf(digit)).value();
      server.ask("players", "", {{"name", std::string(1, digit)}, {"key", key.text()}});
      store::addPlayer(database, key.id(), key.hash(), std::string(1, digit));
    }
  }

  static api::Request asPlayer(char who, const std::string& route, const kit::Json& body = {}) {
    api::Request request = requestFor(route, "", body);
    request.headers["player"] = tokenOf(who);
    return request;
  }

  std::shared_ptr<Wait> seek(char who, const kit::Json& body = kit::Json::object()) {
    auto wait = std::make_shared<Wait>();
    api::Request request = asPlayer(who, "queue", body);
    request.isAbandoned = [wait] { return wait->isAbandoned; };
    server.routes().handle(request, [wait](const api::Response& given) { wait->response = given; });
    server.wait({});
    return wait;
  }

  std::pair<kit::Json, kit::Json> pairUp(char first, char second) {
    const auto waiting = seek(first);
    const kit::Json seat = seek(second)->seat();
    return {waiting->seat(), seat};
  }

  api::Response act(const kit::Json& seat, const std::string& route, const kit::Json& body = {}) {
    return server.ask("matches/" + seat["match"].get<std::string>() + route, seat["token"], body);
  }
  kit::Json viewOf(const kit::Json& seat) { return kit::parseJson(act(seat, "").body); }
  void resign(const kit::Json& seat) {
    EXPECT_EQ(act(seat, "/resign", kit::Json::object()).status, api::Status::Ok);
  }
  void place(const kit::Json& seat) {
    const kit::Json fleet = server.json("fleets", "", {{"rules", "german"}});
    EXPECT_EQ(act(seat, "/moves", fleet).status, api::Status::Ok);
  }
  /// Null if they have no rating.
  kit::Json entryOf(char who) {
    return kit::parseJson(server.ask(asPlayer(who, "ladder")).body)["you"];
  }

  store::Database database = store::Database::inMemory("");
  std::unique_ptr<LadderStore> tables = store::ladderIn(database);
  MemoryServer server{{}, tables.get()};
};

TEST_F(LadderRoutes, PairsTwoWhoWaitInAMatchWithNoHintsAndNoRematch) {
  const auto [ann, bob] = pairUp('a', 'b');
  EXPECT_EQ(ann["match"], bob["match"]);
  EXPECT_NE(viewOf(ann)["you"], viewOf(bob)["you"]);
  EXPECT_EQ(viewOf(ann)["hints"], false);
  EXPECT_EQ(server.json("ladder")["matches"][0]["match"], ann["match"]);
  resign(bob);
  EXPECT_EQ(act(ann, "/rematch", kit::Json::object()).status, api::Status::Conflict);
  EXPECT_EQ(entryOf('a')["wins"], 1);
  EXPECT_GT(entryOf('a')["rating"], entryOf('b')["rating"]);
  EXPECT_EQ(entryOf('a')["provisional"], true);
  EXPECT_TRUE(server.json("ladder")["matches"].empty());
}

TEST_F(LadderRoutes, NeverPairsAPlayerWithThemselvesAndGivesAllTheirRequestsOneMatch) {
  const auto phone = seek('a');
  const auto laptop = seek('a');
  EXPECT_FALSE(phone->response || laptop->response);
  const kit::Json bob = seek('b')->seat();
  EXPECT_EQ(phone->seat(), laptop->seat());
  EXPECT_EQ(seek('a', {{"bots", true}})->seat(), phone->seat());
  server.restart();
  EXPECT_EQ(seek('b')->seat(), bob);
  EXPECT_FALSE(seek('c')->response);
}

TEST_F(LadderRoutes, AnswersWithNothingAfter25SecondsAndPassesOverWhoeverHasHungUp) {
  const auto lonely = seek('a');
  server.wait(seconds(24));
  EXPECT_FALSE(lonely->response);
  server.wait(seconds(1));
  EXPECT_EQ(lonely->response.value().status, api::Status::NoContent);

  seek('a')->isAbandoned = true;
  EXPECT_EQ(seek('b', {{"bots", true}})->seat()["opponent"], "medium");
}

TEST_F(LadderRoutes, LetsALevelStepInOnlyIfNobodyComes) {
  const auto patient = seek('a', {{"bots", true}, {"wait_seconds", 3}});
  server.wait(seconds(2));
  const kit::Json bob = seek('b', {{"bots", true}})->seat();
  EXPECT_EQ(bob["match"], patient->seat()["match"]);
  const auto late = seek('c', {{"bots", true}, {"wait_seconds", 3}});
  server.wait(seconds(3));
  resign(late->seat());
  EXPECT_EQ(seek('c', {{"bots", true}})->seat()["opponent"], "easy");
  const kit::Json ladder = server.json("ladder");
  const auto& players = ladder["players"];
  const auto medium = std::find_if(players.begin(), players.end(),
                                   [](const auto& entry) { return entry["player"] == "medium"; });
  ASSERT_NE(medium, players.end());
  EXPECT_EQ((*medium)["rating"], 1090);
  EXPECT_EQ((*medium)["wins"], 1);
}

TEST_F(LadderRoutes, CountsALossForWhoeverLeavesThoughNobodyClaimsIt) {
  seek('c', {{"bots", true}});
  const auto [ann, bob] = pairUp('a', 'b');
  place(ann);
  const auto stream = act(ann, "/events").stream;
  server.wait(seconds(58));
  EXPECT_TRUE(entryOf('b').is_null());
  server.wait(seconds(4));
  EXPECT_EQ(entryOf('a')["wins"], 1);
  EXPECT_EQ(entryOf('b')["games"], 1);
  EXPECT_EQ(entryOf('c')["games"], 1);
  EXPECT_EQ(entryOf('c')["wins"], 0);
}

TEST_F(LadderRoutes, EndsAMatchInWhichBothStayAndNeitherPlaces) {
  const auto [ann, bob] = pairUp('a', 'b');
  const std::array streams{act(ann, "/events").stream, act(bob, "/events").stream};
  server.wait(seconds(121));
  EXPECT_EQ(viewOf(ann)["reason"], "timeout");
}

TEST_F(LadderRoutes, GivesTheSecondSeatItsWholeTimeToPlace) {
  auto [first, second] = pairUp('a', 'b');
  if (viewOf(first)["you"] == 1) std::swap(first, second);
  const auto stream = act(second, "/events").stream;
  server.wait(seconds(50));
  server.restart();
  place(first);
  EXPECT_EQ(viewOf(second)["clock"]["left_ms"], 120'000);
}

TEST_F(LadderRoutes, CountsAResultOnceWhereverTheServerIsKilled) {
  for (int steps = 0; steps < 12; ++steps) {
    const auto [ann, bob] = pairUp('a', 'b');
    const std::string route = "matches/" + bob["match"].get<std::string>() + "/resign";
    server.routes().handle(requestFor(route, bob["token"], kit::Json::object()), [](auto) {});
    server.routes().handle(asPlayer('c', "ladder"), [](auto) {});
    for (int step = 0; step < steps && server.scheduler.runNext(); ++step) {
      server.routes().ladder.value().collectResults();
    }
    // After two hours the server does not load the match of its own accord.
    server.restart({}, std::chrono::hours(steps % 2 * 2));
    server.wait({});
    EXPECT_EQ(entryOf('a')["wins"], steps + 1);
    EXPECT_EQ(entryOf('b')["games"], steps + 1);
  }
}

TEST_F(LadderRoutes, DoesNotRateATimeoutInAMatchThatTheServerBrokeOffLongAgo) {
  pairUp('a', 'b');
  server.restart({}, std::chrono::hours(24 * 7));
  server.wait(seconds(200));
  EXPECT_TRUE(entryOf('a').is_null());

  pairUp('a', 'b');
  server.restart({}, seconds(30));
  server.wait(seconds(200));
  EXPECT_EQ(entryOf('a')["games"], 1);
}

TEST_F(LadderRoutes, FreesItsPlayersIfTheMatchCannotBeMadeOrIsLost) {
  server.storage.isFull = [](const std::string&) { return true; };
  EXPECT_EQ(seek('a', {{"bots", true}})->response.value().status, api::Status::Unavailable);
  server.storage.isFull = nullptr;
  const kit::Json lost = pairUp('a', 'b').first;
  server.storage.files.clear();
  server.restart();
  EXPECT_NE(pairUp('a', 'b').first["match"], lost["match"]);
  EXPECT_TRUE(entryOf('a').is_null());
  EXPECT_EQ(tables->pairings().size(), 1U);
}

TEST_F(LadderRoutes, KeepsAResultUntilTheDatabaseTakesIt) {
  const kit::Json bob = pairUp('a', 'b').second;
  database.connect()->execute("PRAGMA query_only = ON");
  resign(bob);
  server.wait(seconds(5));
  EXPECT_TRUE(entryOf('a').is_null());
  database.connect()->execute("PRAGMA query_only = OFF");
  EXPECT_EQ(entryOf('a')["games"], 1);
}

TEST_F(LadderRoutes, RatesEachVersionOfABotAfreshAndRanksTheLatest) {
  const auto lose = [&](const kit::Json& version) {
    resign(seek('a', {{"bots", true}, {"program", true}, {"version", version}})->seat());
    return entryOf('a');
  };
  const kit::Json first = lose(nullptr);
  EXPECT_EQ(first["bot"], true);
  EXPECT_EQ(lose(nullptr)["games"], 2);
  const kit::Json second = lose("v2");
  EXPECT_EQ(second["games"], 1);
  EXPECT_EQ(second["rating"], first["rating"]);
  EXPECT_EQ(server.json("ladder")["count"], 5);
  EXPECT_EQ(lose(nullptr)["games"], 3);
  const kit::Json history = kit::parseJson(server.ask(asPlayer('a', "rating")).body);
  EXPECT_EQ(history["versions"].size(), 2U);
  int rating = 1100;
  for (const kit::Json& game : history["history"]) rating += game["change"].get<int>();
  EXPECT_EQ(rating, history["rating"]);
}

TEST_F(LadderRoutes, CountsAPairsMatchesLessUntilTheNextWeek) {
  const auto gain = [&] {
    resign(pairUp('a', 'b').second);
    return server.json("ladder")["games"][0]["change"].get<int>();
  };
  const int first = gain();
  for (int game = 0; game < 20; ++game) gain();
  EXPECT_LE(gain(), 1);
  server.restart({}, std::chrono::hours(24 * 7));
  EXPECT_GT(gain(), first / 2);
}

TEST_F(LadderRoutes, TellsPlayersOfOneNameApart) {
  store::renamePlayer(database, api::Token::idFor(tokenOf('b')), "A");
  resign(pairUp('a', 'b').second);
  resign(pairUp('a', 'c').second);
  EXPECT_NE(entryOf('a')["tag"], entryOf('b')["tag"]);
  EXPECT_EQ(entryOf('c')["tag"], "");
}

TEST_F(LadderRoutes, RefusesGuestsAndBadWishes) {
  EXPECT_EQ(server.ask("queue", "", kit::Json::object()).status, api::Status::Forbidden);
  for (const kit::Json& body : {kit::Json{{"bots", "yes"}}, kit::Json{{"wait_seconds", 26}},
                                kit::Json{{"version", "v2"}}}) {
    EXPECT_EQ(seek('a', body)->response.value().status, api::Status::BadRequest) << body;
  }
  EXPECT_EQ(server.ask(asPlayer('a', "rating")).status, api::Status::NotFound);
}

}  // namespace
}  // namespace battleship::test
