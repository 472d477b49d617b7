#include "fuzz/fuzzer.h"
#include "parlour/table/saves.h"

using namespace parlour;

// The moves of a save go through the parser of typed moves, so this covers that too.
void fuzz(std::string_view input) {
  for (const std::string game : {"dots", "almonds", "magic", "reversi", "checkers"}) {
    if (input.starts_with("parlour " + game)) {
      const auto board = readSave(game, input);
      const auto again = readSave(game, writeSave(*board));
      expect(again->setup == board->setup, "the options read back");
      expect(writeSave(*again) == writeSave(*board), "the moves read back");
    } else if (game != "dots" && input.starts_with(classicNameOf(game))) {
      Setup setup{.game = game, .seats = {{"Alice"}, {"Bob"}}, .isCasual = true};
      if (game == "almonds" || game == "magic") setup.seats.pop_back();
      const auto board = readClassic(setup, input);
      const auto again = readClassic(setup, writeClassic(*board));
      expect(again->picture() == board->picture(), "the position reads back");
      expect(again->result() == board->result(), "the result reads back");
    }
  }
}
