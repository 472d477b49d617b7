#include "battleship/core/rule_table.h"

#include <gtest/gtest.h>

#include <set>

#include "battleship/core/errors.h"
#include "battleship/core/match.h"
#include "battleship/core/wording.h"
#include "support/brute_force.h"
#include "support/errors.h"

namespace battleship {
namespace {

std::string refusalOfRules(const std::string& text) {
  return test::messageOf<InputError>([&] { return Rules::parse(text); });
}

TEST(RuleTable, EveryValueOfEveryKeyReadsBackAndHasItsOwnDescription) {
  for (const RuleKey& key : ruleKeys()) {
    std::vector<std::string> values;
    for (const RuleWord& word : key.words) values.emplace_back(word.word);
    for (int number = 1; number <= key.most; ++number) values.push_back(std::to_string(number));
    const std::string start =
        "classic," + std::string(key.needs) + ',' + std::string(key.name) + '=';
    std::set<std::string> descriptions;
    for (const std::string& value : values) {
      const Rules rules = Rules::parse(start + value);
      EXPECT_EQ(valueOf(key, rules), value);
      EXPECT_EQ(Rules::parse(toString(rules)), rules);
      EXPECT_EQ(Rules::parse(allKeys(rules, ',')), rules);
      EXPECT_EQ((describe(rules) + plainName(rules)).find('='), std::string::npos);
      descriptions.insert(describe(rules));
    }
    EXPECT_EQ(descriptions.size(), values.size()) << key.name;
    for (const std::string& bad :
         {std::to_string(key.most + 1), std::string("0"), std::string("-1")}) {
      EXPECT_CONTAINS(refusalOfRules(start + bad), "not '" + bad + "'");
    }
  }
}

TEST(RuleTable, TheTextsThatLogsAndProofsHashDoNotChange) {
  const std::string six =
      "rows=10,columns=10,fleet=5+4+3+3+2,touch=yes,turns=salvo,announce=length";
  EXPECT_EQ(allKeys(Rules::parse("salvo"), ','), six);
  EXPECT_EQ(allKeys(Rules::parse("salvo,salvo=3,salvo=afloat"), ','), six);
  EXPECT_EQ(allKeys(Rules::parse("salvo,salvo=3"), ','), six + ",salvo=3");
  EXPECT_EQ(toString(Rules::parse("salvo")), "classic,turns=salvo");
  EXPECT_EQ(toString(Rules::parse("salvo,announce=name")), "hasbro,turns=salvo");
}

TEST(RuleTable, NamesRulesInPlainWords) {
  EXPECT_EQ(presets().front().rules, Rules{});
  for (const Preset& preset : presets()) EXPECT_EQ(presetName(preset.rules), preset.name);
  EXPECT_EQ(presetName(Rules::parse("salvo,salvo=5")), "");
  EXPECT_EQ(plainName(Rules::parse("classic,turns=salvo")), "Salvo");
  EXPECT_EQ(plainName(Rules::parse("salvo,turns=again")), "Classic, a hit earns another shot");
  EXPECT_EQ(plainName(Rules::parse("classic,rows=4,columns=4,fleet=3+2")),
            "Classic, 4x4, ships 3 2");
  EXPECT_EQ(describe(Rules::parse("salvo,salvo=3")),
            "10x10, ships 5 4 3 3 2, touching allowed, a salvo of 3 shots");
  EXPECT_EQ(refusalOfRules("salvo,salvo=27"), "shots in a salvo must be from 1 to 26, not '27'");
}

TEST(RuleTable, AKeyIsRefusedOrResetWithoutTheSettingThatItNeeds) {
  EXPECT_EQ(refusalOfRules("classic,salvo=3"), "salvo=3 needs turns=salvo");
  EXPECT_EQ(refusalOfRules("salvo,salvo=3,turns=again"), "salvo=3 needs turns=salvo");
  const Rules three = Rules::parse("classic,salvo=3,turns=salvo");
  EXPECT_EQ(three, Rules::parse("salvo,salvo=3"));
  EXPECT_EQ(withValue(three, *findRuleKey("turns"), "alternate"), Rules::parse("classic"));
}

/// One side of a match, kept with no help from `Match`.
struct PaperSide {
  std::vector<GridPosition> targets;
  std::vector<Shot> answers;
  std::size_t fired = 0;
  int sunk = 0;
};

TEST(Salvos, HaveTheSizeThatBruteForceGives) {
  Random random(4);
  int cutShort = 0;
  int largerThanFleet = 0;
  for (int game = 0; game < 400 && !HasFailure(); ++game) {
    Rules rules = game % 2 == 0 ? test::randomSmallRules(random) : test::randomNewerRules(random);
    rules.turns = Turns::Salvo;
    rules.salvo = game % 10 == 0 ? kMaxShips : random.below(8);
    SCOPED_TRACE(toString(rules));
    const std::vector<Fleet> layouts = test::allLayouts(rules);
    if (layouts.empty()) continue;
    PerSide<PaperSide> paper;
    for (const Side side : kSides) {
      paper[side].targets = test::shuffledCells(rules, random);
      paper[side].answers =
          test::answersOf(rules, layouts[random.below(layouts.size())], paper[side].targets);
    }
    const int ships = rules.fleet.ships();
    Match match(rules);
    match.apply(Start{Side::A});
    for (Side side = Side::A; !match.outcome(); side = other(side)) {
      PaperSide& own = paper[side];
      const int wanted = rules.salvo > 0 ? rules.salvo : ships - paper[other(side)].sunk;
      Salvo cells;
      for (auto next = own.fired; next < own.targets.size() && std::ssize(cells) < wanted; ++next) {
        cells.add(own.targets[next]);
      }
      cutShort += std::ssize(cells) < wanted ? 1 : 0;
      largerThanFleet += std::ssize(cells) > ships ? 1 : 0;
      ASSERT_EQ(match.expected().cells, std::ssize(cells));
      Salvo fewer = cells;
      fewer.removeLast();
      EXPECT_THROW(match.apply(Call{side, fewer}), IllegalMove);
      match.apply(Call{side, cells});
      for (std::size_t left = cells.size(); left > 0 && own.sunk < ships; --left) {
        const Shot shot = own.answers[own.fired++];
        own.sunk += shot.isSinking() ? 1 : 0;
        match.apply(Answer{other(side), shot});
      }
      ASSERT_EQ(match.outcome().has_value(), own.sunk == ships);
    }
  }
  EXPECT_GT(cutShort, 50);
  EXPECT_GT(largerThanFleet, 50);
}

TEST(Shots, AreReadInTheirCanonicalFormAlone) {
  for (const char* text :
       {"E5 miss", "B7 sunk 3", "Z26 sunk", "A1 hit ship=3", "A2 sunk 8 ship=1"}) {
    EXPECT_EQ(toString(parseShot(text)), text);
  }
  for (const char* text : {"", "E5", "miss", "E5 splash", "E5 sunk 9", "E5 miss ship=1", "5 hit"}) {
    EXPECT_CONTAINS(test::messageOf<InputError>([&] { return parseShot(text); }), "is no shot");
  }
}

}  // namespace
}  // namespace battleship
