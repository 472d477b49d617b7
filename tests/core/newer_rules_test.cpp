#include <gtest/gtest.h>

#include "battleship/core/audit.h"
#include "battleship/core/errors.h"
#include "battleship/core/match.h"
#include "battleship/core/ship_names.h"
#include "support/brute_force.h"
#include "support/errors.h"

namespace battleship {
namespace {

Shot answered(std::string_view cell, std::string_view answer) {
  return parseAnswer(GridPosition(cell), answer).value();
}

TEST(NewerRules, PrintAndReadBack) {
  EXPECT_EQ(Rules::parse("hasbro"), Rules::parse("classic,announce=name"));
  EXPECT_EQ(toString(Rules::parse("classic,announce=name")), "hasbro");
  EXPECT_EQ(toString(Rules::parse("salvo")), "classic,turns=salvo");
  EXPECT_EQ(toString(Rules::parse("hasbro,announce=plain")), "classic,announce=plain");
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Rules rules = test::randomNewerRules(random);
    EXPECT_EQ(Rules::parse(toString(rules)), rules);
    EXPECT_EQ(Rules::parse(allKeys(rules, ',')), rules);
  }
}

TEST(NewerRules, LetShipsMeetAtACornerOnly) {
  const Rules rules = Rules::parse("touch=corners,fleet=8+2");
  EXPECT_EQ(whyIllegal(rules, parseFleetLine("A1-A8 B9-C9")), std::nullopt);
  EXPECT_EQ(whyIllegal(rules, parseFleetLine("A1-A8 A9-B9")),
            "A9-B9 touches A1-A8: ships may meet at a corner, but not along a side");

  OpponentGrid grid(rules);
  grid.shotResult(answered("E5", "hit"));
  EXPECT_TRUE(grid.water().empty());
  grid.shotResult(answered("E6", "sunk 2"));
  EXPECT_EQ(grid.water().count(), 6);
  EXPECT_TRUE(grid.unknown().contains(GridPosition("D4")));
}

TEST(NewerRules, AnswerAsBruteForceDoes) {
  Random random(2);
  for (int game = 0; game < 200; ++game) {
    const Rules rules = test::randomNewerRules(random);
    const std::vector<Fleet> layouts = test::allLayouts(rules);
    if (layouts.empty()) continue;
    Fleet fleet = layouts[random.below(layouts.size())];
    random.shuffle(fleet);
    ASSERT_EQ(whyIllegal(rules, fleet), std::nullopt);
    OwnGrid own(rules, fleet);
    OwnGrid reread(rules, parseFleetLine(toString(rules, fleet)));
    for (const Shot& shot : test::answersOf(rules, fleet, test::shuffledCells(rules, random))) {
      EXPECT_EQ(own.takeBlow(shot.position), shot);
      EXPECT_EQ(reread.takeBlow(shot.position), shot);
      EXPECT_EQ(parseAnswer(shot.position, answerText(shot)), shot);
      EXPECT_EQ(whyNoAnswer(rules, shot), std::nullopt);
    }
  }
}

TEST(NewerRules, CatchEachLieWhenBruteForceDoes) {
  Random random(3);
  int impossible = 0;
  for (int game = 0; game < 600 && !HasFailure(); ++game) {
    const Rules rules = test::randomNewerRules(random);
    SCOPED_TRACE(toString(rules));
    std::vector<Fleet> layouts = test::allLayouts(rules);
    ASSERT_EQ(findLayout(OpponentGrid(rules)).verdict,
              layouts.empty() ? Verdict::Impossible : Verdict::Possible);
    if (layouts.empty() || layouts.size() > 3000) continue;

    const Fleet fleet = layouts[random.below(layouts.size())];
    std::vector<Shot> shots = test::answersOf(rules, fleet, test::shuffledCells(rules, random));
    const std::size_t index = random.below(shots.size());
    const Shot truth = shots[index];
    shots[index] = test::randomAnswer(rules, truth.position, random);
    const auto lie = firstFalseAnswer(rules, fleet, shots);
    EXPECT_EQ(lie ? lie->index : shots.size(), shots[index] == truth ? shots.size() : index);

    OpponentGrid grid(rules);
    AnswerWatch watch;
    for (std::size_t count = 1; count <= shots.size() && grid.shipsAfloat() > 0; ++count) {
      grid.shotResult(shots[count - 1]);
      layouts = test::layoutsGiving(rules, layouts, grid.shots());
      ASSERT_EQ(watch.check(grid), layouts.empty() ? Verdict::Impossible : Verdict::Possible);
      if (layouts.empty()) {
        EXPECT_EQ(firstImpossibleShot(rules, shots), count - 1);
        ++impossible;
        break;
      }
      EXPECT_FALSE(firstFalseAnswer(rules, findLayout(grid).fleet, grid.shots()));
    }
  }
  EXPECT_GT(impossible, 50);
}

TEST(NamedHits, CatchALieAboutTheNameAlone) {
  const Rules rules = Rules::parse("hasbro");
  const Fleet fleet = parseFleetLine("A1-A5 B1-B4 D1-D3 C1-C3 E1-E2");
  const std::vector shots{answered("D1", "hit ship=3"), answered("C1", "hit ship=3"),
                          answered("C2", "hit ship=3")};
  EXPECT_EQ(toString(firstFalseAnswer(rules, fleet, shots).value().truth), "C1 hit ship=4");
  EXPECT_EQ(firstImpossibleShot(rules, shots), 2U);
}

TEST(NamedHits, AreRequiredOfAMatch) {
  const auto refusal = [](const char* rules, std::string_view answer) {
    Match match(Rules::parse(rules));
    match.apply(Start{Side::A});
    match.apply(Call{Side::A, {GridPosition("A1")}});
    return test::messageOf<IllegalMove>([&] {
      match.apply(Answer{Side::B, answered("A1", answer)});
    });
  };
  EXPECT_CONTAINS(refusal("hasbro", "hit"), "must end with ship=N, from 1 to 5");
  EXPECT_CONTAINS(refusal("hasbro", "hit ship=6"), "from 1 to 5");
  EXPECT_CONTAINS(refusal("hasbro", "sunk 3 ship=2"), "ship 2 has length 4");
  EXPECT_CONTAINS(refusal("classic", "hit ship=1"), "may not name a ship");
  for (const char* text : {"", "miss ship=1", "hit ship=0", "hit ship=27", "hit ship=03", "hit 3",
                           "sunk 9", "sunk 0", "sunk 3 ship=3 ", "hit  ship=1"}) {
    EXPECT_EQ(parseAnswer(GridPosition("A1"), text), std::nullopt) << text;
  }
}

TEST(NamedHits, KeepTheOwnersOrderOfEqualShips) {
  const Fleet fleet = parseFleetLine("E1-E2 D1-D3 A1-A5 C1-C3 B1-B4");
  EXPECT_EQ(toString(Rules::parse("hasbro"), fleet), "A1-A5 B1-B4 D1-D3 C1-C3 E1-E2");
  EXPECT_EQ(toString(Rules::parse("classic"), fleet), "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2");
  Random random(1);
  EXPECT_EQ(shuffleEqualShips(Rules::parse("classic"), fleet, random), fleet);
  EXPECT_EQ(random.next(), Random(1).next());
}

TEST(ShipNames, AreGivenWhereTheAnswerTells) {
  const auto struck = [](const char* rules, std::string_view answer) {
    return struckShip(Rules::parse(rules), answered("A1", answer));
  };
  EXPECT_EQ(struck("hasbro", "hit ship=3"), "the Cruiser");
  EXPECT_EQ(struck("hasbro", "sunk 3 ship=4"), "the Submarine");
  EXPECT_EQ(struck("classic", "sunk 5"), "the Carrier");
  EXPECT_EQ(struck("classic", "sunk 3"), "");
  EXPECT_EQ(struck("classic", "hit"), "");
  EXPECT_EQ(struck("german", "sunk 2"), "a Destroyer");
  EXPECT_EQ(struck("german,announce=name", "hit ship=6"), "the 3rd Cruiser");
  EXPECT_EQ(placeNamed(Rules::parse("hasbro"), "SUBMARINE"), 4);
  EXPECT_EQ(placeNamed(Rules::parse("german"), "Cruiser"), std::nullopt);
}

}  // namespace
}  // namespace battleship
