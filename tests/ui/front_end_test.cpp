#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <set>

#include "battleship/core/errors.h"
#include "battleship/record/files.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/fleet_draft.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/narration.h"
#include "battleship/ui/screen/board_widget.h"
#include "battleship/ui/screen/characters.h"
#include "battleship/ui/screen/stage.h"
#include "battleship/ui/screen/terminal.h"
#include "battleship/ui/screen/text_entry.h"
#include "battleship/ui/settings.h"

namespace battleship::ui {
namespace {

GridPosition at(std::string_view name) { return GridPosition(name); }

/// A pipe that holds `bytes`, and then ends.
Descriptor inputOf(std::string_view bytes) {
  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  writeAll(Descriptor(ends[1]), bytes, "pipe");
  return Descriptor(ends[0]);
}

TEST(ConsoleView, PrintsBothGridsSideBySide) {
  Board board(Rules::parse("german,rows=4,columns=5,fleet=2+2"));
  ASSERT_FALSE(board.ownGrid().placeShip({at("A1"), at("A2")}));
  board.ownGrid().takeBlow(at("A2"));
  board.ownGrid().takeBlow(at("D5"));
  board.opponentGrid().shotResult({at("A1"), Shot::Impact::HIT});
  board.opponentGrid().shotResult({at("B1"), Shot::Impact::SUNKEN, 2});
  board.opponentGrid().shotResult({at("A5")});
  board.opponentGrid().shotResult({at("D5"), Shot::Impact::HIT});
  EXPECT_EQ(ConsoleView(board).text(),
            "  Your fleet       Your shots\n"
            "  1 2 3 4 5        1 2 3 4 5\n"
            "A # O . . .      A # ~ . . ^\n"
            "B . . . . .      B # ~ . . .\n"
            "C . . . . .      C ~ ~ . ~ .\n"
            "D . . . . ^      D . . . . O\n");
}

TEST(LineReader, LeavesWhatIsTypedAheadToTheNextReader) {
  const Descriptor input = inputOf("\xef\xbb\xbf one \r\n\nlast");
  EXPECT_EQ(LineReader(input.get()).next(), "one");
  LineReader second(input.get());
  EXPECT_EQ(second.next(), "");
  EXPECT_EQ(second.next(), "last");
  EXPECT_EQ(second.next(), std::nullopt);
}

TEST(LineReader, RefusesAnOverlongLineAndGoesOn) {
  const Descriptor input = inputOf(std::string(LineReader::kMaxLineBytes + 1, 'x') + "\nb7\n");
  LineReader reader(input.get());
  EXPECT_THROW((void)reader.next(), InputError);
  EXPECT_EQ(reader.next(), "b7");
}

TEST(FleetDraft, RandomAfterPickingUpAShipGivesOneLegalFleet) {
  for (const std::string_view preset : Rules::presetNames()) {
    const Rules rules = Rules::parse(preset);
    FleetDraft draft(rules, 7);
    draft.fillAtRandom();
    for (int round = 0; round < 20; ++round) {
      draft.pickUp(draft.ships().front().stern());
      const Fleet kept = draft.ships();
      draft.fillAtRandom();
      EXPECT_EQ(whyIllegal(rules, draft.ships()), std::nullopt);
      EXPECT_TRUE(occupiedArea(draft.ships()).includes(occupiedArea(kept)));
    }
  }
}

TEST(FleetDraft, RandomSpreadsTheRestOverTheWholeBoard) {
  const Rules rules = Rules::parse("classic");
  Area used;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    FleetDraft draft(rules, seed);
    draft.add(parseFleetLine("A1-A5"));
    draft.fillAtRandom();
    used |= occupiedArea(draft.ships());
  }
  EXPECT_EQ(used.count(), rules.cells());
}

TEST(FleetDraft, RandomFillsATightBoardOrSaysThatItCannot) {
  FleetDraft tight(Rules::parse("classic,rows=6,columns=8,fleet=4+4+4+4+4+4+3+3+3+3+3+3+3+3"), 1);
  tight.add(parseFleetLine("A1-A4"));
  tight.fillAtRandom();
  EXPECT_EQ(occupiedArea(tight.ships()).count(), 48);

  FleetDraft blocked(Rules::parse("german,rows=3,columns=3,fleet=3+3"), 1);
  blocked.add(parseFleetLine("B1-B3"));
  EXPECT_THROW(blocked.fillAtRandom(), InputError);
}

TEST(FleetDraft, ARefusedLineChangesNothing) {
  FleetDraft draft(Rules{}, 1);
  draft.add(parseFleetLine("J1-J2"));
  EXPECT_THROW(draft.add(parseFleetLine("A1-A5 B6-B9")), InputError);
  EXPECT_EQ(toString(draft.ships()), "J1-J2");
  draft.undo();
  EXPECT_TRUE(draft.ships().empty());
  EXPECT_THROW(draft.undo(), InputError);
}

TEST(Settings, TheFirstVersionStillOpens) {
  EXPECT_EQ(loadSettings("data/settings-1.json"),
            (Settings{"Zoë", "Bob", Rules::parse("classic,rows=8"), "hard", "192.0.2.7:7421"}));
}

TEST(Narration, SaysWhetherANetworkResultIsProved) {
  GameState state;
  state.control = {Control::Person, Control::Peer};
  state.end = End{{Side::A, Ending::Sunk}, FairPlay::Unchecked, "no fleet was revealed"};
  EXPECT_EQ(tellFairPlay(state).front(), "The result is unproved. No fleet was revealed.");
  state.end = End{{Side::A, Ending::Cheat}, FairPlay::Violated, "B7 was a hit"};
  EXPECT_EQ(tellFairPlay(state).front(), "Fair play was violated. B7 was a hit.");
}

TEST(Canvas, KeepsColumnsStraightAroundWideCharactersAndAccents) {
  ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
  Canvas canvas({6, 3}, true);
  canvas.write(Point{0, 0}, "船e\u0301\033船");
  canvas.write(Point{0, 1}, "船船船");
  canvas.write(Point{1, 1}, "ab");
  canvas.write(canvas.bounds().line(2), {{"too long"}});
  EXPECT_EQ(canvas.text(), "船e\u0301?船\n ab 船\ntoo l…\n");
  EXPECT_EQ(wrapped("one two 船船船船", 7), (std::vector<std::string>{"one two", "船船船", "船"}));
  std::setlocale(LC_CTYPE, "C");
}

TEST(TextEntry, TheArrowsAloneWriteAName) {
  TextEntry entry("", 2);
  for (const Key key : {Key::Up, Key::Right, Key::Up, Key::Up, Key::Right, Key::Up}) {
    EXPECT_TRUE(entry.handle({key}));
  }
  EXPECT_EQ(entry.text(), "ab");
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
        BoardWidget().draw(canvas, Stage(canvas.bounds(), rules).leftBoard, picture);
        EXPECT_TRUE(pictures.insert(canvas.text()).second) << look << " at " << window.width;
        EXPECT_EQ(canvas.text().find('?'), std::string::npos);
      }
    }
  }
}

TEST(BoardWidget, AClickFindsTheCellThatIsDrawnThere) {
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
        board.draw(canvas, Stage(canvas.bounds(), rules).rightBoard, picture);
        const auto index = static_cast<int>(canvas.text().find('*'));
        EXPECT_EQ(board.cellAt({index % (window.width + 1), index / (window.width + 1)}), cell)
            << text << " at " << window.width;
      }
    }
  }
}

}  // namespace
}  // namespace battleship::ui
