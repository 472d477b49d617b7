#include "battleship/bots/protocol.h"

#include <fmt/core.h>

#include "battleship/core/text.h"
#include "battleship/record/crypto.h"

namespace battleship {
namespace {

/// Another referee may send a seed that is negative or too long; any text fixes the play.
std::uint64_t seedOf(std::string_view text) {
  if (const auto number = parseUnsigned(text)) return *number;
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : hashOf(text)) seed = seed << 8 | byte;
  return seed;
}

}  // namespace

std::string gameLine(const Rules& rules, std::uint64_t seed) {
  return fmt::format("game {} seed={}", allKeys(rules, ' '), seed & kMaxBotSeed);
}

GameKeys parseGameKeys(std::string_view keys) {
  static const std::string knownKeys = ' ' + allKeys(Rules{}, ' ');
  GameKeys game{std::string(Rules::presetNames().front()), {}};
  for (const auto word : splitWords(keys)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string_view key = word.substr(0, equals);
    if (key == "seed") {
      game.seed = seedOf(word.substr(equals + 1));
    } else if (knownKeys.find(fmt::format(" {}=", key)) != std::string::npos) {
      game.rules += fmt::format(",{}", word);
    }
  }
  return game;
}

std::string cellsLine(const Salvo& cells) {
  std::string line;
  for (const GridPosition cell : cells) {
    if (!line.empty()) line += ' ';
    line += toString(cell);
  }
  return line;
}

std::optional<Salvo> parseCellsLine(std::string_view line) {
  if (const auto cell = GridPosition::parse(line)) return Salvo{*cell};
  Salvo cells;
  for (const auto word : splitWords(line)) {
    const auto cell = GridPosition::parse(word);
    if (!cell || cells.full()) return std::nullopt;
    cells.add(*cell);
  }
  return cells.empty() ? std::nullopt : std::optional(cells);
}

std::optional<Shot> parseAnsweredShot(std::string_view text) {
  const auto words = splitWords(text);
  const auto cell = words.size() >= 2 ? GridPosition::parse(words[0]) : std::nullopt;
  if (!cell) return std::nullopt;
  if (words[1] == "miss") return Shot{*cell};
  if (words[1] == "hit") return Shot{*cell, Shot::Impact::HIT};
  if (words[1] != "sunk") return std::nullopt;
  const std::uint64_t length = words.size() > 2 ? parseUnsigned(words[2]).value_or(0) : 0;
  if (length > kMaxShipLength) return std::nullopt;
  return Shot{*cell, Shot::Impact::SUNKEN, static_cast<std::uint8_t>(length)};
}

}  // namespace battleship
