#include <gtest/gtest.h>

#include <set>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/match.h"
#include "battleship/core/random.h"
#include "support/errors.h"

namespace battleship {
namespace {

using test::messageOf;
using Impact = Shot::Impact;
using Kind = Expected::Kind;

GridPosition cell(const char* text) { return GridPosition(text); }
Ship ship(const char* text) { return parseFleetLine(text).front(); }

TEST(GridPosition, ReadsCellsAsPeopleTypeThem) {
  for (const char* text : {"B10", "b10", "B 10", "b-10", "10b", "B010", " 10 B\r", "10-b"}) {
    EXPECT_EQ(cell(text), GridPosition('B', 10)) << text;
  }
  for (const char* text :
       {"", "B", "10", "BB1", "B0", "B27", "B1O", "B--1", "B+1", "B99999999999"}) {
    EXPECT_FALSE(cell(text).isValid()) << text;
  }
  EXPECT_EQ(toString(GridPosition('Z', 26)), "Z26");
  EXPECT_LT(cell("A10"), cell("B1"));
  EXPECT_LT(cell("B2"), cell("B10"));
}

TEST(Ship, KnowsItsCellsAndNeighbours) {
  EXPECT_EQ(toString(Ship(cell("B4"), cell("B2"))), "B2-B4");
  EXPECT_EQ(ship("B2-B4").length(), 3);
  EXPECT_EQ(ship("B2-B4").occupiedArea().count(), 3);
  EXPECT_EQ(ship("B2-B4").blockedArea().count(), 15);
  EXPECT_EQ(ship("A1-B1").blockedArea().count(), 6);
  EXPECT_EQ(ship("Z26").blockedArea().count(), 4);
  EXPECT_TRUE(ship("A1-A2").touches(ship("B3-C3")));
  EXPECT_FALSE(ship("A1-A2").touches(ship("A4-C4")));
  EXPECT_FALSE(ship("A1-B2").isValid());
  EXPECT_TRUE(ship("A1-A8").isValid());
  EXPECT_FALSE(ship("A1-A9").isValid());
}

TEST(Rules, ReadsPresetsAndKeys) {
  EXPECT_EQ(
      allKeys(Rules::parse("german"), ' '),
      "rows=10 columns=10 fleet=5+4+4+3+3+3+2+2+2+2 touch=no turns=alternate announce=length");
  EXPECT_EQ(Rules::parse("open"), Rules::parse("german,touch=yes"));
  EXPECT_EQ(allKeys(Rules::parse("Russian"), ' '),
            "rows=10 columns=10 fleet=4+3+3+2+2+2+1+1+1+1 touch=no turns=again announce=length");
  EXPECT_EQ(toString(Rules::parse("classic, rows=6, columns=26, turns=salvo, announce=plain")),
            "classic,rows=6,columns=26,turns=salvo,announce=plain");
  EXPECT_EQ(Rules::parse("classic,fleet=2+3+3+4+5"), Rules::parse("classic"));
}

TEST(Rules, NamesWhatIsWrong) {
  const std::pair<const char*, const char*> cases[] = {{"french", "german, open, classic, russian"},
                                                       {"open,rows=27", "from 1 to 26"},
                                                       {"open,fleet=9", "from 1 to 8"},
                                                       {"open,fleet=", "from 1 to 8"},
                                                       {"open,colums=4", "'colums'"},
                                                       {"open,touch", "key=value"},
                                                       {"open,turns=\x1b", "'?'"}};
  for (const auto& [text, cause] : cases) {
    EXPECT_CONTAINS(messageOf<InputError>([text = text] { return Rules::parse(text); }), cause);
  }
}

TEST(OwnGrid, SaysWhyAShipCannotBePlaced) {
  OwnGrid grid(Rules::parse("german"));
  EXPECT_EQ(grid.placeShip(ship("B2-B6")), std::nullopt);
  EXPECT_CONTAINS(*grid.placeShip(ship("A3-C3")), "overlaps B2-B6");
  EXPECT_CONTAINS(*grid.placeShip(ship("C7-D7")), "touches B2-B6");
  EXPECT_CONTAINS(*grid.placeShip(ship("J10-J11")), "off the board");
  EXPECT_CONTAINS(*grid.placeShip(ship("E1-F2")), "diagonal");
  EXPECT_CONTAINS(*grid.placeShip(ship("J1-J5")), "extra");
  EXPECT_CONTAINS(*grid.placeShip(ship("J1")), "has length 1");
  EXPECT_EQ(grid.ships().size(), 1U);
}

TEST(OwnGrid, ARepeatedBlowDoesNoDamage) {
  OwnGrid grid(Rules::parse("classic,fleet=2"), {ship("A1-A2")});
  EXPECT_EQ(toString(grid.takeBlow(cell("A1"))), "A1 hit");
  EXPECT_EQ(toString(grid.takeBlow(cell("A1"))), "A1 miss");
  EXPECT_EQ(toString(grid.takeBlow(cell("A2"))), "A2 sunk 2");
  EXPECT_EQ(grid.shipsAfloat(), 0);
}

Match begun(const char* rules) {
  Match match(Rules::parse(rules));
  match.apply(Start{Side::A});
  return match;
}

void shoot(Match& match, const char* target, Impact impact, std::uint8_t length = 0) {
  const Side shooter = match.expected().from;
  match.apply(Call{shooter, {cell(target)}});
  match.apply(Answer{other(shooter), {cell(target), impact, length}});
}

TEST(Match, AHitEarnsAnotherShotOnlyUnderAgain) {
  Match alternate = begun("classic");
  shoot(alternate, "A1", Impact::HIT);
  EXPECT_TRUE(alternate.expected().is(Kind::Call, Side::B));

  Match again = begun("russian");
  shoot(again, "A1", Impact::HIT);
  shoot(again, "A2", Impact::SUNKEN, 2);
  EXPECT_TRUE(again.expected().is(Kind::Call, Side::A));
  shoot(again, "E5", Impact::NONE);
  EXPECT_TRUE(again.expected().is(Kind::Call, Side::B));
}

TEST(Match, ASalvoShrinksWithTheFleetAndStopsAtTheWinningShot) {
  Match match = begun("classic,rows=1,columns=3,fleet=1+1,turns=salvo");
  EXPECT_THROW(match.apply(Call{Side::A, {cell("A1")}}), IllegalMove);
  EXPECT_THROW(match.apply(Call{Side::A, {cell("A1"), cell("A1")}}), IllegalMove);
  Match quick = match;
  match.apply(Call{Side::A, {cell("A1"), cell("A2")}});
  match.apply(Answer{Side::B, {cell("A1"), Impact::SUNKEN, 1}});
  match.apply(Answer{Side::B, {cell("A2")}});
  EXPECT_EQ(match.expected().cells, 1) << "B has one ship left";
  shoot(match, "A1", Impact::NONE);
  EXPECT_EQ(match.expected().cells, 1) << "A has two ships, but one cell is left";

  quick = begun("classic,rows=1,columns=5,fleet=1+1,turns=salvo");
  quick.apply(Call{Side::A, {cell("A1"), cell("A2")}});
  quick.apply(Answer{Side::B, {cell("A1"), Impact::SUNKEN, 1}});
  quick.apply(Answer{Side::B, {cell("A2")}});
  shoot(quick, "A1", Impact::NONE);
  quick.apply(Call{Side::A, {cell("A3"), cell("A4")}});
  quick.apply(Answer{Side::B, {cell("A3"), Impact::SUNKEN, 1}});
  EXPECT_EQ(quick.outcome(), (Outcome{Side::A, Ending::Sunk}));
  EXPECT_EQ(quick.shotsBy(Side::A), 3);
}

TEST(Match, RefusesWhatTheRulesForbidAndStaysAsItWas) {
  Match match = begun("classic");
  shoot(match, "A1", Impact::NONE);
  shoot(match, "A1", Impact::NONE);
  const auto refusal = [&](const Event& event) {
    return messageOf<IllegalMove>([&] { match.apply(event); });
  };
  EXPECT_CONTAINS(refusal(Call{Side::B, {cell("B1")}}), "out of turn");
  EXPECT_CONTAINS(refusal(Call{Side::A, {cell("K1")}}), "off the board");
  EXPECT_CONTAINS(refusal(Call{Side::A, {cell("A1")}}), "shot before");
  EXPECT_CONTAINS(refusal(Repeat{Side::A, cell("A2")}), "not shot before");
  match.apply(Call{Side::A, {cell("B1")}});
  EXPECT_CONTAINS(refusal(Answer{Side::B, {cell("B2")}}), "the shot was at B1");
  EXPECT_CONTAINS(refusal(Answer{Side::B, {cell("B1"), Impact::SUNKEN}}), "no answer");
  EXPECT_TRUE(match.expected().is(Kind::Answer, Side::B));
  EXPECT_EQ(match.moves(), 2);
}

TEST(Match, FiringIsACallAndItsAnswer) {
  Random random(5);
  for (const char* text : {"classic", "russian", "hasbro"}) {
    Match quick = begun(text);
    Match slow = quick;
    const OwnGrid fresh(quick.rules(),
                        findLayout(OpponentGrid(quick.rules()), kAnswerBudget).fleet);
    PerSide<OwnGrid> waters{fresh, fresh};
    while (!slow.outcome()) {
      const Side by = slow.expected().from;
      ASSERT_TRUE(quick.expected().is(Kind::Call, by));
      const auto target = GridPosition::at(random.below(11), random.below(10));
      const auto fire = [&] { return quick.fire(target, waters[other(by)]); };
      const auto call = [&] { slow.apply(Call{by, {target}}); };
      if (slow.gridOf(by).unshot().contains(target)) {
        call();
        slow.apply(Answer{other(by), fire()});
      } else {
        EXPECT_EQ(messageOf<IllegalMove>(fire), messageOf<IllegalMove>(call));
      }
    }
    EXPECT_EQ(quick.outcome(), slow.outcome());
    EXPECT_EQ(quick.moves(), slow.moves());
  }
}

TEST(Fleet, IsLegalIfEachShipCanBePlacedAndNoneIsMissing) {
  Random random(6);
  int legal = 0;
  for (int trial = 0; trial < 6000; ++trial) {
    Rules rules{.rows = 5, .columns = 6, .fleet = {2, 2, 1}};
    rules.touch = static_cast<Touch>(trial % 3);
    OwnGrid grid(rules);
    Fleet fleet;
    for (int ships = 2 + random.below(3); ships > 0; --ships) {
      const auto bow = GridPosition::at(random.below(5), random.below(6));
      fleet.add(Ship(bow, bow.moved(random.below(2), random.below(2))));
      (void)grid.placeShip(fleet.back());
    }
    const bool isLegal = grid.ships() == fleet && fleet.size() == 3;
    EXPECT_EQ(!whyIllegal(rules, fleet), isLegal) << toString(fleet);
    legal += isLegal ? 1 : 0;
  }
  EXPECT_GT(legal, 50);
}

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
  std::set<int> seen;
  for (int draw = 0; draw < 200; ++draw) seen.insert(random.below(7));
  EXPECT_EQ(seen, (std::set{0, 1, 2, 3, 4, 5, 6}));
}

}  // namespace
}  // namespace battleship
