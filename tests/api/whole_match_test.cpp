// Whole matches and evenings through the routes, with no thread, file or socket.

#include <gtest/gtest.h>

#include "api/seats.h"

namespace battleship::test {
namespace {

using namespace std::chrono_literals;

TEST(WholeMatch, TwoPeoplePlayAMatchAndItsRematch) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a');
  const Seat bob = joinSeat(ann);
  const auto watched = server.ask(ann.match + "/events").stream;

  // Both fire in reading order at the same fleet, so whoever begins wins.
  EXPECT_EQ(playOut({ann, bob})["winner"], 0);
  ann.post("rematch");
  EXPECT_EQ(bob.post("rematch")["round"], 2);
  const kit::Json end = playOut({ann, bob});
  EXPECT_EQ(end["winner"], 1);
  EXPECT_EQ(end["score"], kit::Json({1, 1}));
  EXPECT_EQ(lastEvent(*watched), server.json(ann.match));

  api::Request first = requestFor(ann.match + "/log", "", {});
  first.query["round"] = "1";
  const MatchLog log = parseMatchLog(kit::parseJournal(server.ask(first).body));
  EXPECT_FALSE(log.fault);
  EXPECT_EQ(log.record.outcome(), (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(log.record.header().started, "2027-01-15T08:00:00Z");
  EXPECT_EQ(server.ask(ann.match + "/review").status, api::Status::Ok);
}

TEST(WholeMatch, APersonPlaysEveryLevelTwice) {
  MemoryServer server;
  char digit = '1';
  for (const char* level : {"easy", "medium", "hard", "expert", "adaptive"}) {
    const Seat ann = openSeat(server, digit++, {{"opponent", level}});
    EXPECT_EQ(playOut({ann})["reason"], "sunk") << level;
    EXPECT_EQ(ann.post("rematch")["round"], 2) << level;
    EXPECT_EQ(playOut({ann})["reason"], "sunk") << level;
  }
  EXPECT_FALSE(server.json(matchOf(tokenOf('5')) + "/habits", tokenOf('5'))["noticed"].empty());
}

TEST(WholeMatch, ARestartAfterEveryMoveChangesNoView) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a');
  const Seat bob = joinSeat(ann);
  bob.post("chat", {{"text", "good luck"}});
  const auto restart = [&] {
    const std::pair before(ann.view(), bob.view());
    server.restart({}, 1min);
    EXPECT_EQ(std::pair(ann.view(), bob.view()), before);
  };
  EXPECT_EQ(playOut({ann, bob}, restart)["winner"], 0);
  ann.post("rematch");
  restart();
  bob.post("rematch");
  EXPECT_EQ(playOut({ann, bob}, restart)["score"], kit::Json({1, 1}));
}

TEST(WholeMatch, ABotGoesOnAfterARestartThatCameWhileItThought) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a', {{"opponent", "hard"}, {"delay_ms", 100}});
  EXPECT_EQ(playOut({ann}, [&] { server.restart(); })["reason"], "sunk");
}

TEST(WholeEvening, PeopleAndBotsPlayARoundRobinThroughRestarts) {
  MemoryServer server;
  const std::vector tokens{tokenOf('a'), tokenOf('b')};
  const std::string evening = "evenings/" + api::Token::idFor(tokens[0]);
  server.ask("evenings", "",
             {{"rules", kSmall}, {"format", "round-robin"}, {"name", "Ann"}, {"token", tokens[0]}});
  server.ask(evening + "/players", "", {{"name", "Bob"}, {"token", tokens[1]}});
  for (const char* bot : {"easy", "hard"})
    server.ask(evening + "/players", tokens[0], {{"bot", bot}});
  server.ask(evening + "/start", tokens[0], kit::Json::object());

  for (int step = 0; step < 200 && server.json(evening)["phase"] != "over"; ++step) {
    for (const std::string& token : tokens) {
      const kit::Json next = server.json(evening, token)["next"];
      if (next.is_string()) Seat{server, "matches/" + next.get<std::string>(), token}.move();
    }
    if (step % 7 == 6) server.restart();
    server.wait(1s);
  }
  const kit::Json end = server.json(evening);
  ASSERT_EQ(end["phase"], "over");
  int wins = 0;
  for (const kit::Json& standing : end["standings"]) {
    EXPECT_EQ(standing["wins"].get<int>() + standing["losses"].get<int>(), 3);
    wins += standing["wins"].get<int>();
  }
  EXPECT_EQ(wins, 6);
}

TEST(Presence, AMatchCanBeClaimedFromAnOpponentWhoStaysAway) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a');
  const Seat bob = joinSeat(ann);
  const auto annsEvents = server.ask(ann.match + "/events", ann.token).stream;
  auto bobsEvents = server.ask(bob.match + "/events", bob.token).stream;
  ann.move();
  server.wait(5min);
  EXPECT_EQ(lastEvent(*annsEvents)["seats"][1]["away"], false);
  EXPECT_EQ(ann.ask("claim").status, api::Status::Conflict);

  bobsEvents.reset();
  server.wait(10s);
  const kit::Json away = lastEvent(*annsEvents);
  EXPECT_EQ(away["seats"][1]["away"], true);
  EXPECT_EQ(away["claim_ms"], 50'000);
  EXPECT_TRUE(server.json(ann.match)["claim_ms"].is_null());
  EXPECT_NE(ann.ask("claim").body.find("50 s more"), std::string::npos);

  // One request brings him back, and his minute begins again.
  EXPECT_EQ(bob.view()["seats"][1]["away"], false);
  EXPECT_TRUE(lastEvent(*annsEvents)["claim_ms"].is_null());
  server.wait(60s);
  EXPECT_EQ(ann.view()["claim_ms"], 0);
  const kit::Json end = ann.post("claim", {{"round", 1}});
  EXPECT_EQ(std::pair(end["winner"], end["reason"]), std::pair(kit::Json(0), kit::Json("timeout")));
  EXPECT_EQ(ann.post("claim", {{"round", 1}}), end);
  EXPECT_EQ(bob.ask("claim", {{"round", 1}}).status, api::Status::Conflict);
}

TEST(Clock, RunsForWhoeverHasYetToPlaceAndStandsStillWhileTheServerIsDown) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a', {{"turn_seconds", 30}});
  joinSeat(ann);
  EXPECT_EQ(ann.view()["clock"], kit::parseJson(R"({"seconds":30,"left_ms":null,"seat":null})"));
  ann.move();
  server.wait(20s);
  const kit::Json clock = kit::parseJson(R"({"seconds":30,"left_ms":40000,"seat":1})");
  EXPECT_EQ(ann.view()["clock"], clock);
  server.restart({}, 30min);
  EXPECT_EQ(ann.view()["clock"], clock);
  server.wait(40s);
  EXPECT_EQ(ann.view()["reason"], "timeout");
}

TEST(Clock, TheTimeWithAFullDiskCountsAgainstNobody) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a', {{"turn_seconds", 30}});
  const Seat bob = joinSeat(ann);
  ASSERT_TRUE(ann.move() && bob.move());
  server.wait(10s);
  server.storage.isFull = [](const std::string&) { return true; };
  EXPECT_EQ(ann.ask("moves", {{"shots", {"A1"}}}).status, api::Status::Unavailable);
  server.wait(40s);
  server.storage.isFull = nullptr;
  server.wait(200ms);
  EXPECT_NEAR(ann.view()["clock"]["left_ms"].get<double>(), 20'000, 400);
}

TEST(Rematch, OneWhoseLogCannotBeCreatedShowsNoOpenSeat) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a');
  const Seat bob = joinSeat(ann);
  ann.post("resign");
  ann.post("rematch");
  server.storage.isFull = [](const std::string& name) { return !name.starts_with("web/"); };
  bob.ask("rematch");
  EXPECT_EQ(ann.view()["phase"], "placing");
  EXPECT_EQ(ann.view()["players"], kit::Json({"Ann", "Bob"}));
  server.storage.isFull = nullptr;
  EXPECT_EQ(playOut({ann, bob})["round"], 2);
  EXPECT_EQ(ann.view()["reason"], "sunk");
}

TEST(Hints, OneThatComesLateIsRefusedAndNotCounted) {
  MemoryServer server;
  const Seat ann = openSeat(server, 'a', {{"hints", true}});
  const Seat bob = joinSeat(ann);
  for (const Seat& seat : {ann, bob, ann, bob}) seat.move();
  EXPECT_EQ(ann.ask("hint", {{"round", 1}, {"move", 0}}).status, api::Status::Conflict);
  EXPECT_EQ(ann.view()["seats"][0]["hints"], 0);
  ann.post("hint", {{"round", 1}, {"move", 2}});
  EXPECT_EQ(ann.view()["seats"][0]["hints"], 1);
}

TEST(Refusals, NameTheirFieldAndShowNoRawKey) {
  MemoryServer server;
  const kit::Json wrong{{"name", " "},        {"rules", "classic,rows=1"}, {"opponent", "sh -c x"},
                        {"turn_seconds", -1}, {"delay_ms", "slow"},        {"token", "short"}};
  for (const auto& [key, value] : wrong.items()) {
    kit::Json body{{"name", "Ann"}};
    body[key] = value;
    kit::Json refusal = server.json("matches", "", body);
    EXPECT_EQ(refusal["field"], key);
    EXPECT_EQ(refusal["error"].get<std::string>().find_first_of("_\""), std::string::npos)
        << refusal;
  }
  EXPECT_EQ(server.json("matches", "", {{"name", ""}})["error"],
            "the name must have 1 to 24 characters");
}

}  // namespace
}  // namespace battleship::test
