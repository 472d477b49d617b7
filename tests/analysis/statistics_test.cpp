#include "battleship/analysis/statistics.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "battleship/analysis/json.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

PastMatch pastMatch(const std::string& hash, Summary::Result result, const std::string& opponent) {
  return {hash + ".jsonl",
          Side::A,
          "2026-01-01T10:00:00Z",
          {.result = result,
           .hash = hash,
           .opponent = opponent,
           .accuracy = {4, 1},
           .rows = 2,
           .columns = 2,
           .ships = {0, 1},
           .opening = {3}}};
}

TEST(Statistics, ComeFromSummariesAlone) {
  std::vector matches{pastMatch("1", Summary::Result::Won, "Bob"),
                      pastMatch("2", Summary::Result::Lost, "bob"), PastMatch{}};
  matches[0].costs = ShotCosts{0.75};
  const auto json = nlohmann::json::parse(statsJson(statisticsOf("Ann", matches, kit::toLower)));
  EXPECT_EQ(json["findings"]["record"], "2 matches: 1 won, 1 lost. 1 unfinished, and not counted.");
  EXPECT_EQ(json["opponents"].dump(), R"([{"losses":1,"matches":2,"name":"Bob","wins":1}])");
  EXPECT_EQ(json["hides"]["cells"].dump(), "[[1.0,1.0],[0.0,0.0]]");
  EXPECT_EQ(json["accuracy"], 0.25);
  EXPECT_EQ(json["reviewed"], 1);
  EXPECT_EQ(json["aim"], 0.75);
}

TEST(Statistics, AskOnlyForTheLatestReviewsAndOnceForCopiesOfALog) {
  std::vector<PastMatch> matches(60, pastMatch("copy", Summary::Result::Won, "Bob"));
  matches[9].summary.hash = "too old";
  matches[10].summary.hash = "just in time";
  ASSERT_EQ(dueReviews(matches), (std::vector<std::size_t>{10, 59}));
  matches[59].costs = parseShotCosts(toString(ShotCosts{0.5}));
  EXPECT_EQ(dueReviews(matches), std::vector<std::size_t>{10});
  const Statistics stats = statisticsOf("Ann", matches, kit::toLower);
  EXPECT_EQ(stats.reviewed, 49);
  EXPECT_NEAR(stats.aim, 0.5, 1e-12);
  for (const char* damaged : {"", "[0.5]", "{}", "[0.5,[1]]"})
    EXPECT_FALSE(parseShotCosts(damaged));
}

}  // namespace
}  // namespace battleship
