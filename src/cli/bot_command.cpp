#include <iostream>

#include "battleship/bots/bot_server.h"
#include "battleship/cli/common_options.h"
#include "kit/data/crypto.h"

namespace battleship::cli {
namespace {

std::uint64_t hashedSeed(std::string_view text) {
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : kit::hashOf(text)) seed = seed << 8 | byte;
  return seed;
}

int runBot(const Arguments& arguments) {
  std::string spec = arguments.operands().front();
  if (const auto placer = arguments.text("placer")) spec += '/' + *placer;
  const auto seed = arguments.has("seed") ? std::optional(seedOf(arguments)) : std::nullopt;

  // Otherwise standard input is read a character at a time.
  std::ios::sync_with_stdio(false);
  BotServer(Registry::builtIn(), spec, {seed, kit::randomSeed(), hashedSeed})
      .serve(std::cin, std::cout, std::cerr);
  return kExitDone;
}

}  // namespace

Command botCommand() {
  return {
      .name = "bot",
      .operands = "STRATEGY",
      .summary = "speak the bot protocol on standard input and output",
      .details =
          "Serves a built-in strategy to any referee, which need not show it the fleet. The "
          "rules and the seed of each game come from the referee's 'game' line. A strategy that "
          "learns keeps a memory for each opponent=ID there, until series=N changes.",
      .options = {placerOption(), {"seed", "N", "mix this into the seed of each game"}},
      .examples = {"battleship bot expert", "battleship bot density --placer hidden",
                   "battleship check-bot 'battleship bot parity'"},
      .run = runBot,
  };
}

}  // namespace battleship::cli
