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

std::string nextLogName(const std::string& last, int round,
                        const std::function<bool(const std::string&)>& isTaken) {
  const std::size_t dot = last.rfind('.');
  const bool hasExtension = dot != std::string::npos && dot > last.rfind('/') + 1;
  const std::string extension = hasExtension ? last.substr(dot) : "";
  std::string stem = last.substr(0, last.size() - extension.size());
  const std::string lastSuffix = '-' + std::to_string(round - 1);
  if (round > 2 && stem.ends_with(lastSuffix)) stem.resize(stem.size() - lastSuffix.size());
  stem += '-' + std::to_string(round);
  while (isTaken(stem + extension)) stem += '+';
  return stem + extension;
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
