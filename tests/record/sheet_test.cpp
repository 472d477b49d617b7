#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/core/shot_list.h"
#include "battleship/record/sheet_log.h"

namespace battleship {
namespace {

Sheet placedSheet() {
  Sheet sheet(Rules::parse("classic,rows=4,columns=4,fleet=3+2"));
  sheet.apply(ShipsArranged{parseFleetLine("A1-A3 C1-D1")});
  return sheet;
}

TEST(Sheet, UndoesEveryKindOfStepInTurn) {
  Sheet sheet = placedSheet();
  sheet.apply(TheirShot{{'C', 1}});
  sheet.apply(MyShot{parseShot("B2 miss")});
  sheet.apply(TheirShot{{'D', 1}});
  sheet.apply(AnswerCorrected{parseShot("B2 hit")});
  EXPECT_EQ(toString(sheet.theirShots().back()), "D1 sunk 2");
  EXPECT_TRUE(sheet.board().opponentGrid().hits().contains({'B', 2}));

  sheet.apply(Undo{});
  EXPECT_TRUE(sheet.board().opponentGrid().misses().contains({'B', 2}));
  sheet.apply(Undo{});
  EXPECT_EQ(sheet.board().ownGrid().shipsAfloat(), 2);
  for (int step = 0; step < 3; ++step) sheet.apply(Undo{});
  EXPECT_TRUE(sheet.board().ownGrid().ships().empty());
  EXPECT_THROW(sheet.apply(Undo{}), IllegalMove);
}

TEST(Sheet, RefusesWhatCannotComeNextAndStaysAsItWas) {
  Sheet sheet = placedSheet();
  sheet.apply(TheirShot{{'A', 1}});
  sheet.apply(MyShot{parseShot("B2 miss")});
  for (const SheetEntry& entry : std::vector<SheetEntry>{
           ShipsArranged{parseFleetLine("B1-B3 C1-D1")}, TheirShot{{'A', 1}}, TheirShot{{'E', 1}},
           MyShot{parseShot("B2 hit")}, MyShot{parseShot("Z99 hit")},
           AnswerCorrected{parseShot("B3 hit")}}) {
    EXPECT_THROW(sheet.apply(entry), IllegalMove);
  }
  EXPECT_EQ(sheet.steps().size(), 3U);
  EXPECT_THROW(Sheet(sheet.rules()).apply(TheirShot{{'A', 1}}), IllegalMove);
}

TEST(Sheet, OpensTheSampleOfVersion1CutOffAnywhere) {
  const std::string bytes = readFile("data/sheets/v1.jsonl", kMaxJournalBytes);
  const Sheet sheet = parseSheet(parseJournal(bytes));
  EXPECT_EQ(toString(sheet.board().ownGrid().ships()), "A1-A3 C1-D1");
  EXPECT_EQ(toString(sheet.board().opponentGrid().sunkenShips()), "B1-B3 D3-D4");
  EXPECT_EQ(sheet.theirShots().size(), 2U);
  EXPECT_TRUE(isSheetFinished(parseJournal(bytes)));

  for (std::size_t size = bytes.find('\n'); size + 2 < bytes.size(); size += 13) {
    const Journal cut = parseJournal(bytes.substr(0, size));
    EXPECT_FALSE(parseSheet(cut).isWon()) << size;
  }
}

TEST(Sheet, RefusesAnEditedFileAndALaterVersion) {
  const std::string bytes = readFile("data/sheets/v1.jsonl", kMaxJournalBytes);
  const auto refusal = [&](std::string_view from, std::string_view to) -> std::string {
    try {
      (void)parseSheet(parseJournal(std::string(bytes).replace(bytes.find(from), from.size(), to)));
      return "none";
    } catch (const InputError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusal("\"A1\"", "\"B4\"").substr(0, 7), "line 4:");
  EXPECT_NE(refusal("\"version\":1", "\"version\":2").find("version 1"), std::string::npos);
}

}  // namespace
}  // namespace battleship
