#include "battleship/notation/drawn_position.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>

#include "battleship/core/errors.h"
#include "battleship/core/random.h"
#include "battleship/core/wording.h"
#include "support/errors.h"

namespace battleship {
namespace {

enum class BoardLabels : std::uint8_t { None, LettersAtSide, LettersOnTop };

/// A way to keep a board. The symbols are in the order of `Mark`.
struct BoardStyle {
  std::array<std::string, 4> symbols;
  std::string between;
  std::string marks{};
  std::string before{};
  std::string after{};
  /// It stands below the first line.
  std::string rule{};
  bool needsLabels = false;
};

const std::vector<BoardStyle>& boardStyles() {
  static const std::vector<BoardStyle> styles{
      {{".", "M", "H", "S"}, ""},
      {{"o", "m", "h", "s"}, ""},
      {{"-", "M", "H", "S"}, " "},
      {{"_", "m", "H", "S"}, ""},
      {{"#", "M", "H", "S"}, " "},
      {{"?", "M", "H", "S"}, ", ", "", "[", "],"},
      {{"", "M", "H", "S"}, ","},
      {{"", "M", "H", "S"}, "\t"},
      {{"", "O", "X", "#"}, ";", "miss=O,hit=X,sunk=#"},
      {{"", "M", "H", "S"}, "\",\"", "", "\"", "\""},
      {{"", "miss", "hit", "sunk"}, ",", "miss=miss,hit=hit,sunk=sunk"},
      {{"empty", "M", "H", "S"}, "\t"},
      {{"0", "-1", "1", "2"}, " ", "miss=-1,hit=1,sunk=2"},
      {{"0", "1", "2", "3"}, ",", "miss=1,hit=2,sunk=3"},
      {{"~", "o", "x", "X"}, " ", "miss=o,hit=x,sunk=X"},
      {{" ", ".", "x", "#"}, "][", "miss=.,hit=x,sunk=#", "[", "]"},
      {{" ", "M", "H", "S"},
       " | ",
       "",
       "| ",
       " |",
       "|---|---|:-:|---|---|---|---|---|---|---|---|"},
      {{" ", "M", "H", "S"}, " │ ", "", "│ ", " │", "├───┼───┼───┼───┼───┼───┼───┼───┼───┼───┤"},
      {{"🟦", "⚪", "💥", "☠️"}, "", "miss=⚪,hit=💥,sunk=☠️"},
      {{" ", "M", "H", "S"}, "  ", "", "", "", "", true}};
  return styles;
}

std::string drawnAs(const Position& position, const BoardStyle& style, BoardLabels labels) {
  const bool isTurned = labels == BoardLabels::LettersOnTop;
  const int height = isTurned ? position.rules.columns : position.rules.rows;
  const int width = position.rules.cells() / height;
  const auto label = [](int index, bool isLetter) {
    return isLetter ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
  };
  std::string text;
  const auto addLine = [&](const std::string& side, const auto& cellAt) {
    std::vector<std::string> cells;
    if (labels != BoardLabels::None) cells.push_back(fmt::format("{:>2}", side));
    for (int across = 0; across < width; ++across) {
      cells.push_back(fmt::format("{:>{}}", cellAt(across), style.needsLabels ? 2 : 0));
    }
    const bool needsRule = text.empty() && !style.rule.empty();
    text += style.before + kit::joined(cells, style.between) + style.after + '\n';
    if (needsRule) text += style.rule + '\n';
  };
  if (labels != BoardLabels::None) addLine("", [&](int across) { return label(across, isTurned); });
  for (int down = 0; down < height; ++down) {
    addLine(label(down, !isTurned), [&](int across) {
      const auto cell = isTurned ? GridPosition::at(across, down) : GridPosition::at(down, across);
      return style.symbols[static_cast<std::size_t>(position.markAt(cell))];
    });
  }
  return text;
}

Position markedAtRandom(const Rules& rules, int percent, Random& random) {
  Position position{rules};
  for (const GridPosition cell : rules.board()) {
    if (random.below(100) < percent) position.setMark(cell, static_cast<Mark>(1 + random.below(3)));
  }
  return position;
}

std::string marksListed(const Position& position) {
  return fmt::format("{}/{}/{}", spaced(position.misses), spaced(position.hits),
                     spaced(position.sunk));
}

/// The misses, hits and sunk cells, or the refusal.
std::string boardRead(const std::string& text, const Rules& rules, const std::string& marks = "") {
  try {
    return marksListed(
        parseDrawnPosition(text, rules, marks.empty() ? Marks() : Marks::parse(marks)).position);
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

void forEachBoardStyle(const std::function<void(const BoardStyle&, BoardLabels)>& check) {
  for (const BoardStyle& style : boardStyles()) {
    if (!style.needsLabels) check(style, BoardLabels::None);
    check(style, BoardLabels::LettersAtSide);
    check(style, BoardLabels::LettersOnTop);
  }
}

constexpr Rules kFourByFive{.rows = 4, .columns = 5, .fleet = {2}};

TEST(DrawnPosition, ReadsBackInEveryStyleFromEmptyToFull) {
  Random random(1);
  forEachBoardStyle([&](const BoardStyle& style, BoardLabels labels) {
    for (const auto& [rules, percent] :
         {std::pair{"sploosh", 0}, {"sploosh", 85}, {"classic,rows=4,columns=12", 30}}) {
      const Position position = markedAtRandom(Rules::parse(rules), percent, random);
      const std::string text = drawnAs(position, style, labels);
      EXPECT_EQ(boardRead(text, position.rules, style.marks), marksListed(position)) << text;
    }
  });
}

TEST(DrawnPosition, PassesOverATitleAndALegend) {
  Random random(2);
  forEachBoardStyle([&](const BoardStyle& style, BoardLabels labels) {
    const Position position = markedAtRandom(Rules::parse("classic"), 20, random);
    const std::string text = "Game with Ann\n2026-12-25\n\n```\n" +
                             drawnAs(position, style, labels) +
                             "```\n\nM = miss, H = hit, S = sunk\n# my turn\n";
    EXPECT_EQ(boardRead(text, position.rules, style.marks), marksListed(position)) << text;
  });
}

TEST(DrawnPosition, OfAnotherSizeIsRefusedWithBothSizes) {
  Random random(3);
  forEachBoardStyle([&](const BoardStyle& style, BoardLabels labels) {
    const int side = std::array{4, 6}[random.below(std::size_t{2})];
    const Position position = markedAtRandom({.rows = side, .columns = side}, 10, random);
    const std::string text = drawnAs(position, style, labels);
    SCOPED_TRACE(text);
    const std::string refusal = boardRead(text, {.rows = 5, .columns = 5}, style.marks);
    EXPECT_CONTAINS(refusal, fmt::format("the board is {0}x{0}", side));
    EXPECT_CONTAINS(refusal, "the rules are for 5x5");
  });
}

TEST(DrawnPosition, ReadsWhatSpreadsheetsAndEditorsMakeOfIt) {
  for (const char* text :
       {"M,,,,\n,,H,,\n,,,,\n,,,,S\n,,,,\n,,,,\n", "M;;;;;;\r\n;;H;;;;\r\n;;;;;;\r\n;;;;S;;\r\n",
        "\ufeffsep=;\nM;;;;\n;;H;;\n;;;;\n;;;;S",
        ",,,,,,\n,M,.,.,.,.,\n,.,.,H,.,.,\n,.,.,.,.,.,\n,.,.,.,.,S,\n",
        "Ann,,,,,,\n,,,,,,\n,,1,2,3,4,5\nA,,M,,,,\nB,,,,H,,\nC,,,,,,\nD,,,,,,S\n,,,,,,\n",
        "\t1\t2\t3\t4\t5\nA\tM\nB\t\t\tH\nC\nD\t\t\t\t\tS\n",
        ",1,2,3,4,5,,\nA,M,,,,,,M = miss\nB,,,H,,,,H = hit\nC,,,,,,,\nD,,,,,S,,\n",
        "| |1|2|3|4|5|\n|-|-|-|-|-|-|\n|**A**|M|||||\n|**B**|||H|||\n|**C**||||||\n|**D**|||||S|",
        "Row,A,B,C,D\n1,M,,,\n2,,,,\n3,,H,,\n4,,,,\n5,,,,S\n",
        ",A,B,C,D,,Legend\n1,M,,,,,M,miss\n2,,,,,,H,hit\n3,,H,,,,,\n4,,,,,,,\n5,,,,S,,,\n",
        "||||||\n|-|-|-|-|-|\n|M|||||\n|||H|||\n||||||\n|||||S|\n",
        "[['M','','','',''],\n ['','','H','',''],\n ['','','','',''],\n ['','','','','S']]\n",
        "  1 2 3 4 5\nA M\nB     H\nC\nD         S\nM = miss\n",
        "  12345\nA M    \nB   H  \nC      \nD     S\n",
        "+-----+\n|M    |\n|  H  |\n|     |\n|    S|\n+-----+\n",
        R"([["M","","","",""],["","","H","",""],["","","","",""],["","","","","S"]])",
        R"({"board": ["M....", "..H..", ".....", "....S"]})",
        "M....\n..H..\n.....\n....S\nLast shot: B3 hit\n"}) {
    EXPECT_EQ(boardRead(text, kFourByFive), "A1/B3/D5") << text;
  }
}

TEST(DrawnPosition, RefusesWhatItWouldHaveToGuess) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"M....\n..X..\n.....\n.....", "line 2: 'X' at B3"},
           {"M,,,,\n,,O,,\n,,,,\n,,,,", "--marks"},
           {"M,.,.,.,.\n.,.,,.,.\n.,.,.,.,.\n.,.,.,.,.", "line 2: a blank at B3"},
           {"miss,,,,\n,,H,,\n,,,,\n,,,,\n,,,,", "line 1: 'miss' at A1"},
           {"M,maybe,,,\n,,H,,\n,,,,\n,,,,\nH,,,,", "line 1: 'M,maybe,,,' has marks"},
           {"M....\n..H.\n.....\n.....", "line 2: this row of the grid has 4 cells"},
           {",1,2,3,4,5\nA,M,,,,\nB,,H,,\nC,,,,,\nD,,,,,", "line 3: this row of the grid has 4"},
           {"A M . . .\nB . . H . .\nC . . . . .\nD . . . . .",
            "line 1: this row of the grid has 4"},
           {"M....\n..H..\n.....\n.....\nH", "line 5: 'H' has marks"},
           {"M....\n..H..\n.....\n.....\nD5 miss", "line 5: D5 is listed beside the board"},
           {"M....\n..H..\n.....\n.....\nMine\n.....\n.....\n.....\n.....", "the board is 8x5"},
           {",,,,\nM,,,,\n,,H,,\n,,,,\n,,,,", "label its rows"},
           {"M,,,,,\n,,H,,,\n,,,,,\n,,,,,\n,,,,,\n,,,,,", "the board is 6x6"},
           {"M   H    \n         \n         \n         \n", "label"},
           {"A M    \nB   H  \nC      \nD      \n", "label"},
           {"D M . . . .\nC . . H . .\nB . . . . .\nA . . . . .", "labels must count up"},
           {"M\xb7\xb7\xb7\xb7\n\xb7\xb0\xb7\xb7\xb7\n\xb7\xb7\xb7\xb7\xb7\n\xb7\xb7\xb7\xb7\xb7",
            "UTF-8"},
           {"A1 miss\nB3 hit\nB4 hit\nB5 sunk 3\n", "--shots"},
           {" ABCE\n1M...\n2....\n3.H..\n4....\n5...S", "the grid has 5 rows"},
           {"АБВГД\n1M....\n2.....\n3.H...\n4.....", "columns must count up"},
           {"", "no board found"}}) {
    SCOPED_TRACE(text);
    const std::string refusal = boardRead(text, kFourByFive);
    EXPECT_CONTAINS(refusal, "refused: ");
    EXPECT_CONTAINS(refusal, cause);
  }
}

TEST(DrawnPosition, FollowsItsLabelsBeforeTheReadersHabit) {
  const auto read = [](const char* text) {
    const DrawnPosition drawn = parseDrawnPosition(text, {.rows = 3, .columns = 3}, {}, true);
    return std::pair(spaced(drawn.position.misses), drawn.hasLettersOnTop);
  };
  EXPECT_EQ(read("..M\n...\n..."), std::pair(std::string("C1"), true));
  EXPECT_EQ(read("A . . M\nB . . .\nC . . ."), std::pair(std::string("A3"), false));
  EXPECT_EQ(read("1 2 3\n. . M\n. . .\n. . ."), std::pair(std::string("A3"), false));
  EXPECT_EQ(read("  1 2 3\n1 . . M\n2 . . .\n3 . . ."), std::pair(std::string("C1"), true));
}

TEST(DrawnPosition, TakesNoRowOfDashesForARuleWhereADashIsAMark) {
  for (const char* text :
       {"| | | | | |\n|---|---|---|---|---|\n| | | | | |\n| - | | | | |\n| | | X | | |\n| | | | | "
        "|",
        ",,,,X\n-,,,,\n,,X,,\n,,,,\n,,,,", "\t\t\t\tX\n-\t\t\t\t\n\t\tX\t\t\n\t\t\t\t\n\t\t\t\t"}) {
    EXPECT_EQ(boardRead(text, kFourByFive, "miss=-,hit=X"), text[0] == '|' ? "B1/C3/" : "B1/A5 C3/")
        << text;
  }
}

TEST(DrawnPosition, TakesNoGapAfterTheLabelsForAColumn) {
  const std::string rows = "A    M\nB    M\nC    M\nD    M\n";
  EXPECT_EQ(boardRead("  12345\n" + rows, kFourByFive), "A4 B4 C4 D4//");
  EXPECT_CONTAINS(boardRead(rows, kFourByFive), "refused: ");
  EXPECT_EQ(boardRead(" |12345|\nA| M   |\nB|  H  |\nC|     |\nD|    S|\n", kFourByFive),
            "A2/B3/D5");
}

TEST(Marks, AreNeverGuessed) {
  const std::string rest = "\n.....\n.....\n.....";
  EXPECT_EQ(boardRead("OH*S." + rest, kFourByFive, "miss=O,miss=*"), "A1 A3/A2/A4");
  EXPECT_EQ(boardRead("OS..." + rest, kFourByFive, "miss=o,hit=S"), "A1/A2/");
  EXPECT_EQ(boardRead("M~~.." + rest, kFourByFive, "unshot=~,unshot=."), "A1//");
  EXPECT_EQ(boardRead("ooHoo\nooooo\nooooo\nooooo", kFourByFive, "miss=O"), "/A3/");
  EXPECT_CONTAINS(boardRead("xX..." + rest, kFourByFive, "hit=x"), "'X' at A2");
  EXPECT_CONTAINS(boardRead("OM..." + rest, kFourByFive, "miss=O"), "'M' at A2");
  EXPECT_CONTAINS(boardRead("M...." + rest, kFourByFive, "unshot=~"), "'.' at A2");
  EXPECT_CONTAINS(boardRead("", kFourByFive, "miss=X,hit=X"), "'X' cannot mean both miss and hit");
  EXPECT_CONTAINS(boardRead("", kFourByFive, "water=O"), "'water=O' is not miss=");
  EXPECT_CONTAINS(boardRead("", kFourByFive, "miss="), "has no symbol");
  EXPECT_CONTAINS(boardRead("", kFourByFive, "miss=|"), "cannot be a mark");
}

}  // namespace
}  // namespace battleship
