#include "battleship/ui/sheet/possible_answers.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "battleship/core/audit.h"
#include "battleship/ui/sheet/answer_panel.h"
#include "kit/text/text.h"
#include "support/brute_force.h"

namespace battleship::ui {
namespace {

using Texts = std::set<std::string>;

OpponentGrid gridOf(const Rules& rules, std::span<const Shot> shots) {
  OpponentGrid grid(rules);
  for (const Shot& shot : shots) grid.shotResult(shot);
  return grid;
}

OpponentGrid gridOf(const char* rules, std::initializer_list<const char*> lines) {
  OpponentGrid grid(Rules::parse(rules));
  for (const char* line : lines) grid.shotResult(parseShot(line));
  return grid;
}

Texts offered(const OpponentGrid& grid, GridPosition cell) {
  Texts texts;
  for (const Shot& shot : possibleAnswers(grid, cell, ShipNames::Classic).answers) {
    texts.insert(answerText(shot));
  }
  return texts;
}

/// What the layouts answer to shot `index`, of those that give all the other answers.
Texts byBruteForce(const Rules& rules, const std::vector<Fleet>& layouts, std::vector<Shot> shots,
                   std::size_t index) {
  std::vector<GridPosition> cells;
  cells.reserve(shots.size());
  for (const Shot& shot : shots) cells.push_back(shot.position);
  Texts texts;
  for (const Fleet& layout : layouts) {
    const std::vector<Shot> answers = test::answersOf(rules, layout, cells);
    shots[index] = answers[index];
    if (answers == shots) texts.insert(answerText(answers[index]));
  }
  return texts;
}

TEST(PossibleAnswers, AreThoseThatSomeLayoutGivesForANewShotAndForACorrection) {
  Random random(20);
  std::set<std::pair<Touch, Announce>> kinds;
  int withNoAnswer = 0;
  for (int game = 0; game < 240; ++game) {
    Rules rules = game % 2 == 0 ? test::randomSmallRules(random) : test::randomNewerRules(random);
    if (game % 3 == 0) rules.turns = Turns::Salvo;
    if (rules.cells() > 20 && rules.fleet.ships() > 2) continue;
    const std::vector<Fleet> layouts = test::allLayouts(rules);
    if (layouts.empty() || layouts.size() > 400) continue;
    kinds.emplace(rules.touch, rules.announce);
    std::vector<Shot> all = test::answersOf(rules, layouts[random.below(layouts.size())],
                                            test::shuffledCells(rules, random));
    if (game % 4 == 1) {
      Shot& lie = all[random.below(all.size())];
      lie = lie.isHit() ? Shot{lie.position} : test::randomAnswer(rules, lie.position, random);
    }
    std::vector<Shot> shots;
    for (const Shot& shot : all) {
      const OpponentGrid before = gridOf(rules, shots);
      shots.push_back(shot);
      const Texts expected = byBruteForce(rules, layouts, shots, shots.size() - 1);
      ASSERT_EQ(offered(before, shot.position), expected) << toString(rules) << ", game " << game;
      withNoAnswer += expected.empty() ? 1 : 0;
      if (shot.isSinking() && before.shipsAfloat() == 0) break;
      const std::size_t earlier = random.below(shots.size());
      ASSERT_EQ(offered(gridOf(rules, shots), shots[earlier].position),
                byBruteForce(rules, layouts, shots, earlier))
          << toString(rules) << ", game " << game;
    }
  }
  EXPECT_EQ(kinds.size(), 9U);
  EXPECT_GT(withNoAnswer, 10);
}

TEST(PossibleAnswers, IncludeThoseThatTheSearchCannotDecide) {
  const OpponentGrid grid = gridOf("german,rows=11,columns=11,fleet=8+8+8+6+6+5+5+4+3+3+3", {});
  const Shot miss{GridPosition("K11")};
  ASSERT_EQ(verdictOn(grid.rules(), std::array{miss}), Verdict::Undecided);
  EXPECT_TRUE(offered(grid, miss.position).contains("miss"));
}

/// The buttons of the panel, after these keys.
std::string buttonsOf(const OpponentGrid& grid, const char* cell, std::string_view keys = "") {
  AnswerPanel panel(grid, GridPosition(cell));
  for (const char key : keys) panel.handle({.key = Key::Character, .character = key});
  Canvas canvas({100, 1}, false);
  panel.drawButtons(canvas, canvas.bounds());
  return std::string(kit::trim(canvas.text()));
}

TEST(AnswerPanel, HasAButtonForEachPossibleAnswerAndNoOther) {
  EXPECT_EQ(buttonsOf(gridOf("classic", {}), "C4"), ">Miss< [Hit] [Cancel]");
  EXPECT_EQ(buttonsOf(gridOf("russian", {"C3 hit"}), "C4"),
            ">Miss< [Hit] [Sunk] [Sunk 2] [Cancel]");
  EXPECT_EQ(buttonsOf(gridOf("russian", {"C3 hit"}), "D4"), ">Miss< [Cancel]");
  EXPECT_EQ(buttonsOf(gridOf("classic,fleet=2,announce=plain", {"A1 hit", "B1 miss"}), "A2"),
            ">Sunk< [Cancel]");
  const OpponentGrid named = gridOf("hasbro", {"A1 hit ship=5", "J1 hit ship=1"});
  EXPECT_EQ(buttonsOf(named, "A2", "h"), ">2 Battleship< [3 Cruiser] [4 Submarine] [Cancel]");
  EXPECT_EQ(buttonsOf(named, "A2", "s"), ">5 Destroyer< [Cancel]");
}

TEST(AnswerPanel, SaysWhenTheOtherNamesWouldAllowMore) {
  const OpponentGrid grid = gridOf("hasbro", {"A1 hit ship=5"});
  EXPECT_NE(AnswerPanel(grid, GridPosition("A3")).advice().find("--names modern"),
            std::string::npos);
  EXPECT_EQ(AnswerPanel(grid, GridPosition("A4")).advice().find("--names"), std::string::npos);
}

}  // namespace
}  // namespace battleship::ui
