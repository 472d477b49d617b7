#include "battleship/play/daily.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "battleship/core/errors.h"

namespace battleship::daily {
namespace {

using namespace std::chrono_literals;

std::string causeOf(const auto& action) {
  try {
    std::ignore = action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::vector<std::string> namesOf(const Area& cells) {
  std::vector<std::string> names;
  for (const GridPosition cell : cells) names.push_back(toString(cell));
  return names;
}

/// A shot for each letter: `x` hits. They are all at one cell, which a shared result never reads.
std::vector<Shot> shotsLike(std::string_view marks) {
  std::vector<Shot> shots;
  for (const char mark : marks) {
    shots.push_back({GridPosition('A', 1), mark == 'x' ? Shot::Impact::HIT : Shot::Impact::NONE});
  }
  return shots;
}

// People compare results across servers and releases. If this fails, mend the code and not the
// test.
TEST(Daily, TheFleetAndParOfADateNeverChange) {
  struct Pinned {
    const char* date;
    const char* fleet;
    std::size_t par;
  };
  for (const auto& [date, fleet, par] : std::initializer_list<Pinned>{
           {"1970-01-01", "C1-G1 J6-J9 D8-F8 I8-I10 G3-G4", 54},
           {"2024-02-29", "B3-B7 J1-J4 C4-E4 D5-F5 H6-I6", 36},
           {"2025-03-08", "D6-D10 A7-A10 A3-C3 B7-B9 F9-F10", 52},
           {"2025-03-09", "F5-F9 I6-I9 B6-D6 E1-G1 G2-H2", 42},
           {"2026-12-31", "B3-B7 G4-G7 D10-F10 F6-F8 I1-I2", 50},
       }) {
    EXPECT_EQ(toString(fleetOf(parseDay(date))), fleet) << date;
    EXPECT_EQ(expertGame(parseDay(date)).grid().shots().size(), par) << date;
  }
}

// Of the 30,093,975,536 classic layouts, 8.0% cover a corner and 21.4% a middle cell.
TEST(Daily, FleetsAreLegalDistinctAndSpreadAsUniformOnesAre) {
  constexpr int kDays = 3000;
  std::set<std::string> seen;
  std::map<GridPosition, double> shares;
  for (int index = 0; index < kDays; ++index) {
    const Fleet fleet = fleetOf(parseDay("2026-01-01") + std::chrono::days(index));
    ASSERT_EQ(whyIllegal(Rules::parse("classic"), fleet), std::nullopt);
    seen.insert(toString(fleet));
    for (const GridPosition cell : occupiedArea(fleet)) shares[cell] += 1.0 / kDays;
  }
  EXPECT_EQ(std::ssize(seen), kDays);
  for (const char* cell : {"A1", "A10", "J1", "J10"}) {
    EXPECT_NEAR(shares[GridPosition(cell)], 0.080, 0.015) << cell;
  }
  for (const char* cell : {"E5", "F6"}) EXPECT_NEAR(shares[GridPosition(cell)], 0.214, 0.023);
}

TEST(Daily, DatesAreReadStrictly) {
  EXPECT_EQ(parseDay("2000-03-01").time_since_epoch().count(), 11'017);
  EXPECT_EQ(dayText(parseDay("2028-02-29")), "2028-02-29");
  for (const char* text : {"", "2027-1-05", "27-01-05", "2027/01/05", "2027-01-05T00", "2027-+1-05",
                           " 027-01-05", "2027-01-05-"}) {
    EXPECT_NE(causeOf([&] { return parseDay(text); }).find("YYYY-MM-DD"), std::string::npos)
        << text;
  }
  for (const std::string text : {"2027-02-29", "2100-02-29", "2027-13-01", "2027-04-00"}) {
    EXPECT_EQ(causeOf([&] { return parseDay(text); }), "the calendar has no " + text);
  }
  EXPECT_EQ(causeOf([] { return parseDay("1969-12-31"); }), "there is no daily fleet before 1970");
}

TEST(Daily, ADateBeginsFourteenHoursBeforeItDoesInUtc) {
  EXPECT_EQ(dayText(latestDay(parseDay("2026-12-31") + 10h - 1s)), "2026-12-31");
  EXPECT_EQ(dayText(latestDay(parseDay("2026-12-31") + 10h)), "2027-01-01");
}

TEST(Daily, ABadShotIsRefusedByItsNumber) {
  const Day day = parseDay("2025-03-08");
  const auto causeFor = [&](const std::vector<std::string>& cells) {
    return causeOf([&] { return playerGame(day, cells); });
  };
  EXPECT_EQ(causeFor({"A1", "B2", "a1"}), "shot 3: A1 was shot before");
  EXPECT_EQ(causeFor({"K3"}), "shot 1: K3 is off the board (A1 to J10)");
  EXPECT_TRUE(causeFor({"A1", "fire"}).ends_with("is not a cell"));
  auto cells = namesOf(occupiedArea(fleetOf(day)));
  cells.push_back(namesOf(rules().board() - occupiedArea(fleetOf(day))).front());
  EXPECT_EQ(causeFor(cells), "shot 18: every ship is sunk already");
}

TEST(Daily, TheResultSaysWhereTheMissesWent) {
  const Day day = parseDay("2025-03-08");
  const auto sea = namesOf(rules().board() - occupiedArea(fleetOf(day)));
  auto cells = namesOf(occupiedArea(fleetOf(day)));
  cells.insert(cells.begin() + 1, sea[0]);
  cells.insert(cells.begin(), {sea[1], sea[2]});
  const ShootOut expert = expertGame(day);
  const Result result = resultOf(playerGame(day, cells), expert);
  EXPECT_EQ(result.headline, "32 under par");
  EXPECT_EQ(result.summary, "You sank the fleet in 20 shots. Expert took 52.");
  EXPECT_EQ(result.table.at(1).player, 2);
  EXPECT_EQ(result.table.at(2).player, 1);
  EXPECT_EQ(resultOf(expert, expert).headline, "Level with par");
}

TEST(Daily, TheSharedResultHasTenSquaresThatHideSingleAnswers) {
  const Day day = parseDay("2027-01-05");
  const auto shots = shotsLike("......x..xx.xxx.....xx..x.x.....xxx.xxxx");
  EXPECT_EQ(shareText(day, shots, 44, 3),
            "Battleship daily 2027-01-05\n40 shots, 4 under par · 3-day streak\n"
            "🟦🟦🟨🟥🟦🟨🟨🟦🟥🟥");
  EXPECT_EQ(shareText(day, shotsLike("x.......x..x.xxx.....xx..x.x.....xxxxxxx"), 44, 3),
            shareText(day, shots, 44, 3));
  EXPECT_EQ(shareText(day, shotsLike(std::string(17, 'x')), 17, 1),
            "Battleship daily 2027-01-05\n17 shots, level with "
            "par\n🟥🟥🟥🟥🟥🟥🟥🟥🟥🟥");
}

}  // namespace
}  // namespace battleship::daily
