#include "battleship/wasm/engine.h"

#include <gtest/gtest.h>

#include "kit/text/text.h"

namespace battleship::wasm {
namespace {

using kit::Json;

constexpr const char* kKey = "0123456789abcdef0123456789abcdef";

/// A tab's engine, which stores its files in `stored` as the worker does.
class Tab {
 public:
  Tab(std::map<std::string, Json>& stored, std::uint64_t seed)
      : stored_(stored), engine_(seed, kit::toLower) {
    EXPECT_FALSE(readStorage());
  }

  /// Whether the engine had to restart.
  bool readStorage() {
    Json files = Json::array();
    for (const auto& [name, file] : stored_) files.push_back(file);
    return step({{"files", files}, {"restart", false}}).at("restarted");
  }

  /// The answer's body, once all that follows from the request has run.
  Json ask(const std::string& route, const Json& body = {}) {
    Json request{{"id", 1}, {"path", "/api/" + route}, {"body", body.dump()}};
    request["method"] = body.is_null() ? "GET" : "POST";
    request["query"] = request["headers"] = Json::object();
    if (route != "players") request["headers"]["player"] = kKey;
    if (route.starts_with("matches/")) request["headers"]["authorization"] = "Bearer " + token_;
    Json answer;
    for (Json requests = Json::array({request});; requests.clear()) {
      const Json output = step({{"requests", requests}, {"closed", Json::array()}});
      for (const Json& news : output.at("news")) answer = Json::parse(news.value("body", "null"));
      if (output.at("wait") > 0) break;
    }
    token_ = answer.value("token", token_);
    return answer;
  }

  /// Ada places her fleet along the edge, and fires in order. Gives the match's route.
  std::string playAdaptive() {
    const Json made = ask("matches", {{"rules", "classic,rows=4,columns=4,fleet=3"},
                                      {"name", "Ada"},
                                      {"opponent", "adaptive"},
                                      {"delay_ms", 0}});
    std::string match = "matches/" + made.at("match").get<std::string>();
    ask(match + "/moves", {{"fleet", "A1-A3"}});
    for (int cell = 0; cell < 16 && ask(match).at("phase") != "over"; ++cell) {
      ask(match + "/moves", {{"shots", {toString(GridPosition::at(cell / 4, cell % 4))}}});
    }
    return match;
  }

  std::int64_t now = 1'800'000'000'000;

 private:
  Json step(Json input) {
    input["now"] = now;
    Json output = Json::parse(engine_.step(input.dump()));
    for (const Json& file : output.value("files", Json::array())) stored_[file.at("name")] = file;
    return output;
  }

  std::map<std::string, Json>& stored_;
  Engine engine_;
  std::string token_;
};

class SiteEngine : public testing::Test {
 protected:
  SiteEngine() { tab.ask("players", {{"name", "Ada"}, {"key", kKey}}); }

  std::map<std::string, Json> stored;
  Tab tab{stored, 1};
};

TEST_F(SiteEngine, AdaptiveRemembersItsPlayerFromPageToPageUntilAskedToForget) {
  const Json ofOneMatch = tab.ask(tab.playAdaptive() + "/habits");
  for (std::uint64_t seed = 2; seed < 8; ++seed) Tab(stored, seed).playAdaptive();

  Tab last(stored, 8);
  const std::string match = last.playAdaptive();
  EXPECT_NE(last.ask(match + "/habits"), ofOneMatch);
  EXPECT_EQ(last.ask("stats").at("matches"), 8);

  last.ask("forget", Json::object());
  Tab after(stored, 10);
  EXPECT_EQ(after.ask(after.playAdaptive() + "/habits"), ofOneMatch);
  EXPECT_EQ(after.ask("stats").at("matches"), 9);
}

TEST_F(SiteEngine, TheLobbyListsAMatchThatHasRestedForMonths) {
  tab.ask("matches", {{"rules", "classic"}, {"name", "Ada"}, {"opponent", "easy"}});
  Tab later(stored, 2);
  later.now += std::chrono::milliseconds(std::chrono::days(100)).count();
  const Json listed = later.ask("matches").at("matches");
  ASSERT_EQ(listed.size(), 1U);
  EXPECT_EQ(listed[0].at("phase"), "placing");
}

TEST_F(SiteEngine, TheLobbyRunsNoClockAndLoadingWritesNothing) {
  const Json made =
      tab.ask("matches",
              {{"rules", "classic"}, {"name", "Ada"}, {"opponent", "easy"}, {"turn_seconds", 10}});
  tab.ask("matches/" + made.at("match").get<std::string>() + "/moves",
          {{"fleet", "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"}});
  const auto before = stored;
  Tab lobby(stored, 2);
  for (int poll = 0; poll < 10; ++poll) {
    EXPECT_EQ(lobby.ask("matches").at("matches").at(0).at("phase"), "battle");
    lobby.now += 2000;
  }
  EXPECT_EQ(stored, before);
}

TEST_F(SiteEngine, ATabRestartsOnlyForAMatchThatItHasLoaded) {
  Tab other(stored, 2);
  tab.playAdaptive();
  EXPECT_FALSE(other.readStorage());
  EXPECT_EQ(other.ask("matches").at("matches").size(), 1U);
  EXPECT_TRUE(other.readStorage());
}

TEST_F(SiteEngine, ADamagedLogCountsForNothingAndStopsNothing) {
  tab.playAdaptive();
  for (auto& [name, file] : stored) {
    if (name.find('/') == std::string::npos) file["bytes"] = file.value("bytes", "").substr(0, 900);
  }
  Tab later(stored, 2);
  later.playAdaptive();
  EXPECT_EQ(later.ask("stats").at("matches"), 1);
}

TEST_F(SiteEngine, AClockThatIsSetBackHoldsNoMoveUp) {
  tab.now -= std::chrono::milliseconds(std::chrono::days(1)).count();
  EXPECT_EQ(tab.ask(tab.playAdaptive()).at("phase"), "over");
}

}  // namespace
}  // namespace battleship::wasm
