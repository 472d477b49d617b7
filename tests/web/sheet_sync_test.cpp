// The paper sheet is tested here because this is the one test program that has a `LossyDisk`.

#include <gtest/gtest.h>

#include "battleship/files/sheet_log.h"
#include "support/scratch_folder.h"
#include "web/lossy_disk.h"

namespace battleship {
namespace {

TEST(SavedSheet, KeepsWhatItHasTakenThroughAPowerCutOrADiskThatFails) {
  const test::ScratchFolder folder;
  const test::ScratchFolder afterCut;
  test::LossyDisk disk;
  SavedSheet saved(Rules::parse("classic,rows=4,columns=4,fleet=3+2"),
                   folder.path() / "sheet.jsonl");
  const auto stepsAfterCut = [&] {
    disk.cutPower(folder.path(), afterCut.path());
    return readSheet(afterCut.path() / "sheet.jsonl").steps().size();
  };
  saved.apply(ShipsArranged{parseFleetLine("A1-A3 C1-D1")});
  saved.apply(TheirShot{{'A', 1}});
  EXPECT_EQ(stepsAfterCut(), 2U);

  disk.failAt("sheet.jsonl");
  EXPECT_THROW(saved.apply(TheirShot{{'A', 2}}), std::runtime_error);
  disk.failAt("");
  saved.apply(TheirShot{{'A', 3}});
  EXPECT_EQ(stepsAfterCut(), saved.sheet().steps().size());
}

}  // namespace
}  // namespace battleship
