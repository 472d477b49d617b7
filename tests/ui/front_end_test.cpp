#include <gtest/gtest.h>

#include <array>
#include <set>

#include "battleship/ui/console_view.h"
#include "battleship/ui/screen/board_widget.h"
#include "battleship/ui/screen/layout.h"
#include "battleship/ui/screen/toolkit.h"

namespace battleship::ui {
namespace {

GridPosition at(std::string_view name) { return GridPosition(name); }

TEST(ConsoleView, PrintsBothGridsSideBySide) {
  Board board(Rules::parse("german,rows=4,columns=5,fleet=2+2"));
  ASSERT_FALSE(board.ownGrid().placeShip({at("A1"), at("A2")}));
  board.ownGrid().takeBlow(at("A2"));
  board.ownGrid().takeBlow(at("D5"));
  board.opponentGrid().shotResult({at("A1"), Shot::Impact::HIT});
  board.opponentGrid().shotResult({at("B1"), Shot::Impact::SUNKEN, 2});
  board.opponentGrid().shotResult({at("A5")});
  board.opponentGrid().shotResult({at("D5"), Shot::Impact::HIT});
  EXPECT_EQ(boardText(board),
            "  Your fleet       Your shots\n"
            "  1 2 3 4 5        1 2 3 4 5\n"
            "A # O . . .      A # ~ . . ^\n"
            "B . . . . .      B # ~ . . .\n"
            "C . . . . .      C ~ ~ . ~ .\n"
            "D . . . . ^      D . . . . O\n");
}

constexpr std::array<Size, 5> kWindows{
    {Terminal::kSmallest, {80, 24}, {100, 36}, {120, 40}, {160, 50}}};

TEST(BoardWidget, EveryLookDiffersWithoutColourAtEverySize) {
  const Rules rules;
  for (const Size window : kWindows) {
    for (const bool hasUnicode : {false, true}) {
      std::set<std::string> pictures;
      for (int look = 0; look <= static_cast<int>(Look::Illegal); ++look) {
        Canvas canvas(window, hasUnicode);
        BoardPicture picture(rules);
        picture[at("B2")] = static_cast<Look>(look);
        BoardWidget().draw(canvas, Layout(canvas.bounds(), rules).leftBoard, picture);
        EXPECT_TRUE(pictures.insert(canvas.text()).second) << look << " at " << window.width;
        EXPECT_EQ(canvas.text().find('?'), std::string::npos);
      }
    }
  }
}

class EitherLetters : public testing::TestWithParam<Letters> {
  void SetUp() override { setAppearance({.letters = GetParam()}); }
  void TearDown() override { setAppearance({}); }
};
INSTANTIATE_TEST_SUITE_P(Boards, EitherLetters, testing::Values(Letters::Rows, Letters::Columns));

TEST_P(EitherLetters, AGridPutsEachCellAtItsLabels) {
  const OwnGrid grid(Rules::parse("classic,rows=2,columns=3,fleet=2"), parseFleetLine("B2-B3"));
  EXPECT_EQ(gridText(grid, "Mine"), GetParam() == Letters::Rows
                                        ? "  Mine\n  1 2 3\nA . . .\nB . # #\n"
                                        : "  Mine\n  A B\n1 . .\n2 . #\n3 . #\n");
}

TEST_P(EitherLetters, AClickFindsTheCellThatIsDrawnThere) {
  for (const char* text : {"german", "german,rows=26,columns=26", "german,rows=2,columns=17"}) {
    const Rules rules = Rules::parse(text);
    for (const Size window : kWindows) {
      BoardWidget board;
      for (const GridPosition cell :
           {GridPosition::at(rules.rows - 1, rules.columns - 1), at("B3")}) {
        Canvas canvas(window, false);
        BoardPicture picture(rules);
        picture[cell] = Look::Hint;
        board.reveal(cell);
        board.draw(canvas, Layout(canvas.bounds(), rules).rightBoard, picture);
        const auto index = static_cast<int>(canvas.text().find('*'));
        EXPECT_EQ(board.cellAt({index % (window.width + 1), index / (window.width + 1)}), cell)
            << text << " at " << window.width;
      }
    }
  }
}

}  // namespace
}  // namespace battleship::ui
