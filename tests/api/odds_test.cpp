#include <gtest/gtest.h>

#include "api/memory_server.h"
#include "support/errors.h"

namespace battleship::test {
namespace {

kit::Json oddsFor(const char* body, api::Status status = api::Status::Ok) {
  const api::Response response = MemoryServer().ask("odds", "", kit::parseJson(body));
  EXPECT_EQ(response.status, status) << response.body;
  return kit::parseJson(response.body);
}

std::string oddsText(const char* body, const char* key) { return oddsFor(body).at(key); }

TEST(OddsRoute, GivesTheOddsTheShipsLeftAndTheirSentences) {
  const kit::Json odds = oddsFor(R"({"rules": "classic,touch=no", "hits": ["e 4"],
      "misses": ["B8", "D6", "F2", "G7"], "sunk": ["B2", "B3"], "sunk_count": null})");
  EXPECT_EQ(odds["layouts"], "866864");
  EXPECT_EQ(odds["best"], "E5");
  EXPECT_EQ(odds["cells"][1][1], 1);
  EXPECT_EQ(odds["summary"], "866,864 layouts fit.");
  EXPECT_CONTAINS(odds["advice"], "The best shot is E5, which hits ");
  EXPECT_EQ(odds["afloat"].dump(),
            R"([{"length":5,"fewest":1,"most":1},{"length":4,"fewest":1,"most":1},)"
            R"({"length":3,"fewest":2,"most":2}])");

  // Four sunk cells in a line are one ship or two.
  EXPECT_EQ(oddsFor(R"({"rules": "classic,fleet=4+2+2", "sunk": ["A1","A2","A3","A4"]})")["afloat"]
                .dump(),
            R"([{"length":4,"fewest":0,"most":1},{"length":2,"fewest":0,"most":2}])");
  const kit::Json over = oddsFor(R"({"rules": "classic,fleet=2", "sunk": ["A1", "A2"]})");
  EXPECT_EQ(over["summary"], "All ships are sunk.");
  EXPECT_EQ(over["afloat"].dump(), "[]");
}

TEST(OddsRoute, SaysWhenItSamples) {
  const kit::Json odds = oddsFor(R"({"rules": "open,rows=20,columns=20", "hits": ["C3"]})");
  EXPECT_EQ(odds["exact"], false);
  EXPECT_FALSE(odds.contains("layouts"));
  EXPECT_CONTAINS(odds["summary"], "the odds are sampled");
}

TEST(OddsRoute, SaysWhyTheBestCellIsNotBesideAHit) {
  // The four must lie in the bottom row, and the two has three ways to cover A2.
  EXPECT_EQ(oddsText(R"({"rules": "classic,rows=3,columns=5,fleet=4+2", "hits": ["A2"],
                         "misses": ["A4", "B1", "B3", "B4", "B5", "C1"]})",
                     "advice"),
            "The best shot is C2, a certain hit. The best cell beside a hit, A1, has only 33.3%, "
            "because the chance is spread over 3 cells next to the hit at A2.");
  EXPECT_CONTAINS(oddsText(R"({"hits": ["A1", "A2"], "sunk_count": 1})", "advice"),
                  "every hit is on a ship that has sunk");
}

TEST(OddsRoute, NamesAMendAndRefusesBadInputByItsCause) {
  const auto refusal = [](const char* body) { return oddsFor(body, api::Status::BadRequest); };
  EXPECT_EQ(refusal(R"({"hits": ["B4"], "sunk": ["B2", "B3"], "last": "B3"})").dump(),
            R"({"error":"no fleet fits these marks; marking B4 as sunk would mend it",)"
            R"("mend":{"cell":"B4","mark":"sunk"}})");
  const kit::Json twice = refusal(R"({"hits": ["B2", "C3", "G7", "H8"]})");
  EXPECT_EQ(twice["series"].dump(), R"([{"cell":"C3","mark":"none"},{"cell":"H8","mark":"none"}])");
  EXPECT_EQ(twice["mend"], twice["series"][0]);

  for (const auto& [body, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"({"miss": ["A1"]})", "'miss' is not understood"},
           {R"({"hits": "A1"})", "hits must be a list"},
           {R"({"hits": ["A11"]})", "A11 is off the board"},
           {R"({"hits": ["77"]})", "'77' is not a cell"},
           {R"({"last": "Z1"})", "Z1 is off the board"},
           {R"({"sunk_count": -1})", "sunk_count must be"},
           {R"({"rules": "chess"})", "chess"},
           {R"({"hits": ["A1"], "misses": ["A1"]})", "A1 is marked both"}}) {
    EXPECT_CONTAINS(refusal(body)["error"], cause);
  }
}

TEST(OddsRoute, HasAQueueOfLimitedLengthThatARepeatedPositionDoesNotJoin) {
  MemoryServer server({.waiting = 4});
  const kit::Json known{{"rules", kSmall}};
  const std::string answer = server.ask("odds", "", known).body;
  std::vector<api::Response> responses;
  const auto send = [&](const kit::Json& body) {
    server.routes().handle(requestFor("odds", "", body),
                           [&](api::Response given) { responses.push_back(std::move(given)); });
  };
  for (const char* cell : {"A1", "A2", "A3"}) send({{"rules", kSmall}, {"misses", {cell}}});
  send(known);
  ASSERT_EQ(responses.size(), 2U);
  EXPECT_EQ(responses[0].status, api::Status::TooMany);
  EXPECT_EQ(responses[1].body, answer);
  server.runUntil([&] { return responses.size() == 4; });
  EXPECT_NE(responses[2].body, responses[3].body);
}

}  // namespace
}  // namespace battleship::test
