#include <gtest/gtest.h>

#include "api/memory_server.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;
using api::Status;

Status create(MemoryServer& server, char digit) {
  return server.ask("matches", "", {{"name", "Ann"}, {"token", tokenOf(digit)}}).status;
}

std::set<std::string> listed(MemoryServer& server) {
  std::set<std::string> routes;
  const kit::Json list = kit::parseJson(server.ask("matches").body);
  for (const auto& match : list["matches"]) {
    routes.insert("matches/" + match["match"].get<std::string>());
  }
  return routes;
}

TEST(Limits, AnAbandonedMatchGivesUpItsPlaceAndComesBackWhenItIsAskedFor) {
  MemoryServer server({.matches = 2});
  const auto [a, b, c] = std::array{tokenOf('a'), tokenOf('b'), tokenOf('c')};
  create(server, 'a');
  create(server, 'b');
  const std::string before = server.ask(matchOf(b), b).body;
  EXPECT_EQ(create(server, 'c'), Status::TooMany);

  // A player's stream keeps a match, and a spectator's does not.
  const auto player = server.ask(matchOf(a) + "/events", a).stream;
  const auto spectator = server.ask(matchOf(b) + "/events").stream;
  server.wait(61s);
  EXPECT_EQ(create(server, 'c'), Status::Created);
  EXPECT_EQ(listed(server), (std::set{matchOf(a), matchOf(c)}));
  EXPECT_EQ(std::pair(player->isEnded(), spectator->isEnded()), std::pair(false, true));

  EXPECT_EQ(server.ask(matchOf(b), b).status, Status::TooMany);
  server.wait(61s);
  EXPECT_EQ(server.ask(matchOf(b), b).body, before);
}

TEST(Limits, AFinishedMatchGivesUpItsPlaceAtOnce) {
  MemoryServer server({.matches = 1});
  const std::string match = matchOf(tokenOf('a'));
  create(server, 'a');
  server.ask(match + "/seats", "", {{"name", "Bob"}});
  server.ask(match + "/resign", tokenOf('a'), kit::Json::object());
  EXPECT_EQ(create(server, 'b'), Status::Created);
}

TEST(Limits, AnOpenSeatLeavesTheListSoonerThanAMatchInPlay) {
  MemoryServer server;
  create(server, 'a');
  create(server, 'b');
  server.ask(matchOf(tokenOf('b')) + "/seats", "", {{"name", "Bob"}});
  server.wait(606s);
  EXPECT_EQ(listed(server), std::set{matchOf(tokenOf('b'))});
  server.wait(3000s);
  EXPECT_TRUE(listed(server).empty());
}

TEST(Limits, AnAddressCreatesOnlySoFast) {
  MemoryServer server({.creations = {2, 1h}});
  create(server, 'a');
  EXPECT_EQ(create(server, 'b'), Status::Created);
  EXPECT_EQ(create(server, 'c'), Status::TooMany);
  EXPECT_EQ(server.ask(matchOf(tokenOf('a'))).status, Status::Ok);
}

TEST(Limits, ARematchCountsAsANewMatchButAskingAgainDoesNot) {
  MemoryServer server({.creations = {3, 1h}});
  const std::string a = tokenOf('a');
  const std::string b = tokenOf('b');
  const auto post = [&](const char* route, const std::string& token) {
    return server.ask(matchOf(a) + route, token, kit::Json::object()).status;
  };
  create(server, 'a');
  server.ask(matchOf(a) + "/seats", "", {{"name", "Bob"}, {"token", b}});
  post("/resign", a);
  for (const auto& token : {a, a, a, b}) EXPECT_EQ(post("/rematch", token), Status::Ok);
  post("/resign", a);
  EXPECT_EQ(post("/rematch", a), Status::TooMany);
}

TEST(Limits, OneAddressLeavesPlacesForOthers) {
  MemoryServer server({.matches = 4});
  for (const char digit : {'a', 'b', 'c'}) EXPECT_EQ(create(server, digit), Status::Created);
  EXPECT_EQ(create(server, 'd'), Status::TooMany);
  EXPECT_EQ(server.ask(requestFor("matches", "", {{"name", "Bob"}}, "10.0.0.2")).status,
            Status::Created);
}

TEST(Limits, OneClientCannotTakeEveryOpenSeat) {
  MemoryServer server({.seatsTaken = 2, .idleSeatsTaken = 3, .strangersSeats = {3, 1h}});
  const auto take = [&](char digit, const std::string& address, const std::string& key = "") {
    create(server, digit);
    auto request = requestFor(matchOf(tokenOf(digit)) + "/seats", "", {{"name", "Eve"}}, address);
    if (!key.empty()) request.headers["player"] = key;
    return server.ask(request).status;
  };
  for (const char digit : {'a', 'b'}) EXPECT_EQ(take(digit, "10.0.0.2"), Status::Created);
  EXPECT_EQ(take('c', "10.0.0.2"), Status::TooMany);
  server.ask(matchOf(tokenOf('a')) + "/resign", tokenOf('a'), kit::Json::object());
  EXPECT_EQ(take('c', "10.0.0.2"), Status::Created);
  server.ask(matchOf(tokenOf('b')) + "/resign", tokenOf('b'), kit::Json::object());
  EXPECT_EQ(take('d', "10.0.0.2"), Status::TooMany);

  // From the address that opened them, as behind a proxy.
  const std::string key = kit::parseJson(server.ask("players", "", {{"name", "Eve"}}).body)["key"];
  for (const char digit : {'1', '2'}) EXPECT_EQ(take(digit, "10.0.0.1", key), Status::Created);
  EXPECT_EQ(take('3', "10.0.0.1", key), Status::TooMany);
  EXPECT_EQ(take('3', "10.0.0.1"), Status::Created);
  EXPECT_EQ(take('4', "10.0.0.1"), Status::TooMany);
}

TEST(Limits, OneSeatOrAddressCannotTakeEveryHint) {
  MemoryServer server({.waiting = 12});
  for (const char digit : {'a', 'b', 'c'}) {
    const std::string token = tokenOf(digit);
    const kit::Json fleet{{"fleet", kSmallFleet}};
    server.ask("matches", "",
               {{"rules", kSmall}, {"name", "A"}, {"hints", true}, {"token", token}});
    server.ask(matchOf(token) + "/seats", "", {{"name", "B"}, {"token", tokenOf('f')}});
    for (const auto& seat : {token, tokenOf('f')})
      server.ask(matchOf(token) + "/moves", seat, fleet);
  }
  // The loop does not run between these, so no hint is done yet.
  std::map<char, int> given;
  int answered = 0;
  for (const char digit : {'a', 'b', 'c'}) {
    const auto request = requestFor(matchOf(tokenOf(digit)) + "/hint", tokenOf(digit),
                                    kit::Json::object(), digit == 'c' ? "10.0.0.2" : "10.0.0.1");
    for (int asked = 0; asked < 20; ++asked) {
      server.routes().handle(request, [&, digit](const api::Response& response) {
        given[digit] += response.status == Status::Ok;
        ++answered;
      });
    }
  }
  server.runUntil([&] { return answered == 60; });
  EXPECT_EQ(given, (std::map<char, int>{{'a', 4}, {'b', 2}, {'c', 4}}));
}

TEST(Limits, AFullQueueOfCostlyRulesKeepsNoPresetOut) {
  // Only a search can tell whether this fleet fits.
  const auto costly = requestFor(
      "rules", "",
      {{"rules", "german,rows=13,columns=13,fleet=5+5+5+5+5+5+4+4+4+4+4+4+3+3+3+3+3+2+2+2+2"}});
  MemoryServer server({.waiting = 2});
  const kit::Json presets = server.json("server")["presets"];
  ASSERT_FALSE(presets.empty());
  for (const kit::Json& preset : presets) {
    std::vector<Status> answers;
    // The loop does not run between these, so the first still holds the address's one place.
    for (const auto& request :
         {costly, costly, requestFor("fleets", "", {{"rules", preset["rules"]}})}) {
      server.routes().handle(request,
                             [&](const auto& answer) { answers.push_back(answer.status); });
    }
    server.runUntil([&] { return answers.size() == 3; });
    EXPECT_EQ(answers, (std::vector{Status::TooMany, Status::Ok, Status::Ok})) << preset["rules"];
  }
}

TEST(Limits, ADamagedFileSpoilsOnlyItsOwnMatchAndIsLeftAsItIs) {
  MemoryServer server;
  create(server, 'a');
  create(server, 'b');
  std::string& bytes = server.storage.files.at("web/" + matchOf(tokenOf('a')) + ".jsonl").bytes;
  server.wait(1h);
  const std::string damaged = bytes += "scribble\n";
  EXPECT_NE(server.ask(matchOf(tokenOf('a'))).body.find("void"), std::string::npos);
  EXPECT_EQ(server.ask(matchOf(tokenOf('b'))).status, Status::Ok);
  EXPECT_EQ(bytes, damaged);
}

TEST(Limits, AReaderWhoFallsBehindGetsWholeEventsAndTheLatest) {
  api::Stream stream(true);
  stream.send(std::make_shared<std::string>("first;"));
  std::string start(2, ' ');
  stream.read(start);
  for (int number = 1; number <= 1000; ++number) {
    stream.send(std::make_shared<std::string>(std::to_string(number) + ';'));
  }
  EXPECT_EQ(start + readAll(stream), "first;994;995;996;997;998;999;1000;");
}

}  // namespace
}  // namespace battleship::test
