#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/notation/shot_list.h"
#include "support/errors.h"

namespace battleship {
namespace {

using enum ShipNames;

Rules box() { return Rules::parse("hasbro"); }

std::string shotRead(const char* line, ShipNames names, const Rules& rules = box()) {
  try {
    return toString(parseShot(line, rules, names));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(ShipNames, ModernOnesAreThoseOfTodaysBox) {
  std::string names;
  for (int place = 1; place <= 5; ++place) names += shipName(box(), place, Modern) + ',';
  EXPECT_EQ(names, "Carrier,Battleship,Destroyer,Submarine,Patrol Boat,");
}

TEST(ShipNames, EveryShipIsReadBackByItsNameInEitherSet) {
  for (const char* text : {"hasbro", "russian,announce=name", "hasbro,fleet=8+7+6+5+4+3+2+1"}) {
    const Rules rules = Rules::parse(text);
    for (const ShipNames names : {Classic, Modern}) {
      for (int place = 1; place <= rules.fleet.ships(); ++place) {
        EXPECT_EQ(parseShot("B7 hit " + shipName(rules, place, names), rules, names).ship, place);
      }
    }
  }
}

TEST(ShipNames, TheDestroyerIsThatOfTheChosenSetAndNeverGuessed) {
  EXPECT_EQ(shotRead("B7 sunk destroyer", Classic), "B7 sunk 2 ship=5");
  EXPECT_EQ(shotRead("B7 sunk destroyer", Modern), "B7 sunk 3 ship=3");
  EXPECT_CONTAINS(shotRead("B7 sunk 3 destroyer", Classic), "length 2; with --names modern");
  EXPECT_CONTAINS(shotRead("B7 sunk 2 destroyer", Modern), "length 3; with --names classic");
  EXPECT_EQ(shotRead("B7 sunk destroyer", Modern, Rules::parse("classic")), "B7 sunk");
}

TEST(ShipNames, ARefusalNamesTheOptionOnlyWhereThatWouldHelp) {
  EXPECT_CONTAINS(shotRead("B7 hit Patrol Boat", Classic), "--names modern");
  EXPECT_CONTAINS(shotRead("B7 hit cruiser", Modern), "--names classic");
  for (const char* line : {"B7 hit frigate", "B7 sunk 4 destroyer", "B7 hit destroyer ship=1"}) {
    const auto refusal = test::messageOf<InputError>([&] { return parseShot(line, box()); });
    EXPECT_CONTAINS(refusal, "' names ");
    EXPECT_EQ(refusal.find("--names"), std::string::npos) << refusal;
  }
}

TEST(ShipNames, AShotListAndItsTablesTakeThem) {
  const char* table = "Cell,Result,Ship\nA1,hit,Destroyer\nB7,sunk,Patrol Boat";
  EXPECT_EQ(parseShotList(table, box(), Modern).shots,
            (std::vector{parseShot("A1 hit ship=3"), parseShot("B7 sunk 2 ship=5")}));
  const auto refusal = test::messageOf<InputError>([&] { return parseShotList(table, box()); });
  EXPECT_CONTAINS(refusal, "line 3: ");
  EXPECT_CONTAINS(refusal, "--names modern");
}

TEST(ShipNames, AnswersMayFitOnlyUnderTheOtherSet) {
  const auto fits = [](const char* lines, ShipNames names) {
    return fitsUnderOtherNames(box(), parseShotList(lines, box(), names).shots, names);
  };
  EXPECT_TRUE(fits("A1 hit destroyer\nA2 hit destroyer\nA3 sunk destroyer", Classic));
  EXPECT_TRUE(fits("A1 hit destroyer\nA2 sunk destroyer", Modern));
  EXPECT_FALSE(fits("A1 hit destroyer\nB2 hit destroyer", Classic));
  EXPECT_FALSE(fits("A1 hit destroyer\nA2 hit destroyer\nJ1 hit cruiser", Classic));
  EXPECT_FALSE(fits("A1 hit carrier", Classic));
}

TEST(ShipNames, InAFleetFileTheyGivePlacesAndLengths) {
  const char* file =
      "Carrier A1 h\nBattleship B1 h\nSubmarine C1 h\nDestroyer D1 h\nPatrol Boat E1 h";
  EXPECT_EQ(toString(box(), parseFleet(file, box(), Modern)), "A1-A5 B1-B4 D1-D3 C1-C3 E1-E2");
  const auto refusal = test::messageOf<InputError>([&] { return parseFleet(file, box()); });
  EXPECT_CONTAINS(refusal, "line 5: the ship at E1 has no length");
  EXPECT_CONTAINS(refusal, "--names modern");
}

TEST(ShipNames, AFleetThatGivesItsLengthsKeepsItsPlacesUnderEitherSet) {
  const Rules rules = Rules::parse("hasbro,fleet=3+3+2+2");
  for (const char* file :
       {"1st Cruiser B1-B3\n2nd Cruiser A1-A3\n1st Destroyer D1-D2\n2nd Destroyer C1-C2",
        "1st Destroyer B1-B3\n2nd Destroyer A1-A3\n1st Patrol Boat D1-D2\n2nd Patrol Boat C1-C2"}) {
    for (const ShipNames names : {Classic, Modern}) {
      EXPECT_EQ(toString(rules, parseFleet(file, rules, names)), "B1-B3 A1-A3 D1-D2 C1-C2");
    }
  }
}

}  // namespace
}  // namespace battleship
