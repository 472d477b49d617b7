#include <algorithm>
#include <sstream>

#include "battleship/bots/bot_server.h"
#include "battleship/bots/player_spec.h"
#include "battleship/bots/protocol.h"
#include "battleship/core/wording.h"
#include "fuzz/fuzzer.h"
#include "kit/text/text.h"

using namespace battleship;

/// Both sides of the bot protocol: the input as a bot's answers, and as a referee's lines. Its
/// lines are also those of a players' file.
void fuzz(std::string_view input) {
  for (const auto line : kit::split(input, '\n')) {
    const bool isPlain = std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; });
    expect(plainPlayerLine(line) == line || !isPlain, "a clean player's line stays as it is");
    if (const auto cells = parseCellsLine(line)) {
      expect(parseCellsLine(spaced(*cells)) == cells, "cells read back");
    }
    if (const auto shot = parseAnsweredShot(line)) {
      expect(parseAnsweredShot(toString(*shot)) == shot, "an answer reads back");
    }
    try {
      (void)whyIllegal(Rules{}, parseFleetLine(line));
    } catch (const InputError&) {
      // Most lines are no fleet.
    }
  }
  std::istringstream lines{std::string(input)};
  std::ostringstream output;
  BotServer(Registry::builtIn(), "parity", {.own = 1}).serve(lines, output, output);
  expect(output.str().find('\x1b') == std::string::npos, "no escape is passed on");
}
