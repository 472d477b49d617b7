// Opponents with tricks that are meant to mislead a learner. Each speaks the bot protocol:
//   battleship tournament adaptive 'packer=build/bench/opponent adaptive/two-habits' --series 100
//   ...
// The argument is STRATEGY/PLACER, from those here and the built-in ones.

#include <iostream>
#include <stdexcept>

#include "battleship/bots/bot_server.h"
#include "kit/data/crypto.h"
#include "opponents.h"

int main(int count, char** words) try {
  using namespace battleship;
  if (count != 2) throw std::runtime_error("usage: opponent STRATEGY/PLACER");
  Registry registry = Registry::builtIn();
  bench::addHunters(registry);
  bench::addHiders(registry);
  BotServer(registry, words[1], {.spare = kit::randomSeed()}).serve(std::cin, std::cout, std::cerr);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
