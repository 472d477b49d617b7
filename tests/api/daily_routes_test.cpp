#include <gtest/gtest.h>

#include "api/memory_server.h"

namespace battleship::test {
namespace {

kit::Json playDaily(MemoryServer& server, const kit::Json& shots) {
  return server.json("daily", "", {{"date", "2025-03-08"}, {"shots", shots}, {"streak", 4}});
}

kit::Json cellsOfDailyFleet() {
  kit::Json cells = kit::Json::array();
  for (const Ship& ship : parseFleetLine("D6-D10 A7-A10 A3-C3 B7-B9 F9-F10")) {
    for (const GridPosition cell : ship.occupiedArea()) cells.push_back(toString(cell));
  }
  return cells;
}

TEST(DailyRoute, TheFleetAndExpertsShotsStayHiddenUntilTheEnd) {
  MemoryServer server;
  const kit::Json start = server.json("daily", "", {{"date", "2025-03-08"}});
  EXPECT_EQ(start["par"], 52);
  EXPECT_EQ(start["setup"]["preset"], "classic");
  EXPECT_EQ(start["board"]["sunk"], "");

  kit::Json cells = cellsOfDailyFleet();
  const std::string last = cells.back();
  cells.erase(cells.size() - 1);
  const kit::Json nearly = playDaily(server, cells);
  EXPECT_EQ(nearly["shots"][4]["answer"], "sunk 5");
  EXPECT_EQ(nearly["shots"][4]["struck"], "the Carrier");
  EXPECT_EQ(nearly["board"]["afloat"], 1);
  EXPECT_TRUE(nearly["result"].is_null());
  EXPECT_EQ(nearly.dump().find(last), std::string::npos);

  const kit::Json result = playDaily(server, cellsOfDailyFleet())["result"];
  EXPECT_EQ(result["fleet"], "D6-D10 A7-A10 A3-C3 B7-B9 F9-F10");
  EXPECT_NE(result["share"].get<std::string>().find("4-day streak"), std::string::npos);
  kit::Json experts = kit::Json::array();
  for (const auto& shot : result["expert"]["shots"]) experts.push_back(shot["cell"]);
  EXPECT_EQ(playDaily(server, experts)["result"]["headline"], "Level with par");
}

TEST(DailyRoute, EveryServerAnswersAlikeWhateverItWasAskedBefore) {
  MemoryServer server;
  const kit::Json first = playDaily(server, cellsOfDailyFleet());
  server.restart({.seed = 99}, std::chrono::hours(100));
  for (int day = 10; day < 20; ++day)
    server.ask("daily", "", {{"date", "2025-03-" + std::to_string(day)}});
  EXPECT_LT(server.routes().expertGames.size(), 10U);
  EXPECT_EQ(playDaily(server, cellsOfDailyFleet()), first);
}

TEST(DailyRoute, ADateOpensWhenItBeginsSomewhere) {
  // The server starts at 08:00 UTC on 15 January 2027.
  MemoryServer server;
  const kit::Json body{{"date", "2027-01-16"}};
  server.wait(std::chrono::minutes(119));
  EXPECT_EQ(server.json("daily", "", body)["error"],
            "2027-01-16 has not begun anywhere on earth, by the server's clock");
  server.wait(std::chrono::minutes(1));
  EXPECT_EQ(server.ask("daily", "", body).status, api::Status::Ok);
}

TEST(DailyRoute, BadInputIsRefusedWithItsCause) {
  MemoryServer server;
  for (const auto& [body, cause] : std::map<std::string, std::string>{
           {R"({})", "the date must be given"},
           {R"({"date": 20250308})", "the date must be text"},
           {R"({"date": "2025-02-30"})", R"(no 2025-02-30","field":"date")"},
           {R"({"date": "2025-03-08", "shots": "A1"})", "a list of strings"},
           {R"({"date": "2025-03-08", "shots": ["A1", "A1"]})", R"(before","field":"shots")"},
           {R"({"date": "2025-03-08", "streak": -1})", "the streak must be a whole number"},
           {R"({"date": "2025-03-08", "shot": ["A1"]})", "is not a key here"}}) {
    const api::Response response = server.ask("daily", "", kit::parseJson(body));
    EXPECT_EQ(response.status, api::Status::BadRequest) << body;
    EXPECT_NE(response.body.find(cause), std::string::npos) << response.body;
  }
}

}  // namespace
}  // namespace battleship::test
