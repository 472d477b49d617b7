#include <gtest/gtest.h>

#include "battleship/core/errors.h"
#include "battleship/files/sheet_log.h"
#include "battleship/notation/shot_list.h"
#include "support/errors.h"
#include "support/scratch_folder.h"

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
  const std::string bytes = kit::readFile("data/sheets/v1.jsonl", kit::kMaxJournalBytes);
  const Sheet sheet = parseSheet(kit::parseJournal(bytes));
  EXPECT_EQ(toString(sheet.board().ownGrid().ships()), "A1-A3 C1-D1");
  EXPECT_EQ(toString(sheet.board().opponentGrid().sunkenShips()), "B1-B3 D3-D4");
  EXPECT_EQ(sheet.theirShots().size(), 2U);
  EXPECT_TRUE(sheet.isOver());

  for (std::size_t size = bytes.find('\n'); size + 2 < bytes.size(); size += 13) {
    const kit::Journal cut = kit::parseJournal(bytes.substr(0, size));
    EXPECT_FALSE(parseSheet(cut).isWon()) << size;
  }
}

TEST(SavedSheet, KeepsNamesAndTheOwnersOrderInVersion2) {
  const test::ScratchFolder folder;
  Sheet sample = readSheet("data/sheets/v2.jsonl");
  SavedSheet saved(sample.rules(), folder.path() / "new");
  for (const SheetEntry& step : sample.steps()) saved.apply(step);
  for (const Sheet& sheet : {sample, readSheet(*saved.path())}) {
    EXPECT_EQ(toString(sheet.theirShots().back()), "D1 hit ship=2");
    EXPECT_TRUE(sheet.board().opponentGrid().isSunk(3));
  }
  EXPECT_THROW(sample.apply(MyShot{{{'A', 1}, Shot::Impact::HIT, 0, 4}}), IllegalMove);
  EXPECT_THROW(placedSheet().apply(MyShot{{{'A', 1}, Shot::Impact::HIT, 0, 1}}), IllegalMove);

  EXPECT_CONTAINS(kit::readFile(*saved.path(), 1000), R"("version":2)");
}

TEST(SavedSheet, OpensOneThatHasOutgrownAJournalAndKeepsOnlyTheStepsThatStand) {
  const test::ScratchFolder folder;
  const auto path = folder.path() / "sheet.jsonl";
  {
    SavedSheet saved(placedSheet().rules(), path);
    saved.apply(placedSheet().steps().front());
    saved.apply(MyShot{parseShot("B2 miss")});
    saved.apply(Undo{});
  }
  // Blanks stand in for a hundred thousand undone steps, which would take a while to write.
  std::string bytes = kit::readFile(path, 1000);
  kit::replaceFile(path, bytes.insert(bytes.find('\n') + 1, kit::kMaxJournalBytes, ' '));
  EXPECT_TRUE(isSheet(path));

  SavedSheet{path}.apply(MyShot{parseShot("C3 hit")});
  const kit::Journal journal = kit::readJournal(path, 1000);
  EXPECT_EQ(journal.lines.size(), 3U);
  EXPECT_EQ(parseSheet(journal).steps().size(), 2U);
  EXPECT_TRUE(parseSheet(journal).hasWholeFleet());
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Sheet, RefusesAnEditedFileAndALaterVersion) {
  const std::string bytes = kit::readFile("data/sheets/v1.jsonl", kit::kMaxJournalBytes);
  const auto refusal = [&](std::string_view from, std::string_view to) -> std::string {
    try {
      (void)parseSheet(
          kit::parseJournal(std::string(bytes).replace(bytes.find(from), from.size(), to)));
      return "none";
    } catch (const InputError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusal("\"A1\"", "\"B4\"").substr(0, 7), "line 4:");
  EXPECT_NE(refusal("\"version\":1", "\"version\":3").find("version 1"), std::string::npos);
}

}  // namespace
}  // namespace battleship
