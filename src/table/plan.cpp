#include "battleship/table/plan.h"

namespace battleship::table {

Plan planOf(const LogHeader& header, std::string log) {
  return {.setup = {.rules = header.rules,
                    .hints = true,
                    .turnSeconds = header.network ? header.network->turnSeconds : 0,
                    .delayMilliseconds = header.delayMilliseconds},
          .seats = {Entrant{header.players.a}, Entrant{header.players.b}},
          .log = std::move(log),
          .kind = header.kind,
          .owner = header.owner,
          .network = header.network,
          .round = header.round,
          .score = header.score};
}

std::uint64_t seedFrom(const std::string& text) {
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : kit::hashOf(text)) seed = seed << 8 | byte;
  return seed;
}

std::uint64_t unguessableSeed(std::uint64_t secret, std::uint64_t number) {
  return seedFrom(std::to_string(secret) + ' ' + std::to_string(number));
}

}  // namespace battleship::table
