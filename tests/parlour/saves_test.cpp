#include "parlour/table/saves.h"

#include <gtest/gtest.h>

#include "kit/errors.h"
#include "kit/files/files.h"

namespace parlour {
namespace {

std::string sampleFile(const std::string& name) {
  return kit::readFile("data/parlour/" + name + ".txt", kit::kMaxTypedFileBytes);
}

parlour::Setup classicSetup(const std::string& game) {
  const bool isPuzzle = game == "almonds" || game == "magic";
  return {game, isPuzzle ? std::vector<Seat>{{"Al"}} : std::vector<Seat>{{"Al"}, {"Al B"}}, 3, 3,
          true};
}

TEST(Saves, EverySampleReadsBackToItsOwnBytes) {
  for (const std::string game : {"dots", "almonds", "magic", "reversi", "checkers"}) {
    EXPECT_EQ(writeSave(*readSave(game, sampleFile(game))), sampleFile(game));
    if (game == "dots") continue;
    parlour::Setup setup = classicSetup(game);
    if (setup.seats.size() == 2) setup.seats = {{"Alice"}, {"Bob"}};
    const std::string text =
        sampleFile(classicNameOf(game) + (setup.seats.size() == 2 ? "_Alice_Bob" : ""));
    EXPECT_EQ(writeClassic(*readClassic(setup, text)), text);
  }
}

TEST(Saves, OneThatIsCutShortIsRefused) {
  const std::string text = sampleFile("checkers");
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    EXPECT_THROW((void)readSave("checkers", text.substr(0, size)), kit::InputError) << size;
  }
}

TEST(Saves, KeepEveryPositionOfRandomGames) {
  kit::Random random(1);
  int inChains = 0;
  for (const std::string game : {"almonds", "magic", "reversi", "checkers", "checkers", "dots"}) {
    const parlour::Setup setup = classicSetup(game);
    const auto board = newBoard(setup);
    while (board->result().empty() && board->record.size() < 90) {
      // One jump at a time, so that the puzzle is saved in mid-chain too.
      board->enter(board->advice(Level::Random, random).substr(0, 10));
      inChains += board->picked ? 1 : 0;
      if (game == "dots") continue;
      const auto again = readClassic(setup, writeClassic(*board));
      ASSERT_EQ(again->picture(), board->picture());
      ASSERT_EQ(again->picked, board->picked);
      ASSERT_EQ(again->toMove(), board->toMove());
      ASSERT_EQ(again->result(), board->result());
    }
    const auto replayed = readSave(game, writeSave(*board));
    EXPECT_EQ(replayed->picture(), board->picture());
    EXPECT_EQ(replayed->result(), board->result());
  }
  EXPECT_GT(inChains, 7);
}

}  // namespace
}  // namespace parlour
