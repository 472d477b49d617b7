#include "battleship/bots/protocol.h"

#include <fmt/format.h>

#include "battleship/core/rule_table.h"
#include "kit/text/text.h"

namespace battleship {

std::string gameLine(const Rules& rules, std::uint64_t seed, const Encounter& encounter) {
  std::string line = "game " + allKeys(rules, ' ');
  if (!encounter.opponent.empty()) line += " opponent=" + encounter.opponent;
  if (!encounter.series.empty()) line += " series=" + encounter.series;
  return fmt::format("{} seed={}", line, seed & kMaxBotSeed);
}

GameKeys parseGameKeys(std::string_view keys) {
  GameKeys game{std::string(presets().front().name)};
  for (const auto word : kit::splitWords(keys)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string_view key = word.substr(0, equals);
    if (key == "seed") {
      game.seed = word.substr(equals + 1);
    } else if (key == "opponent" || key == "series") {
      (key == "series" ? game.encounter.series : game.encounter.opponent) = word.substr(equals + 1);
    } else if (findRuleKey(key) != nullptr) {
      game.rules += fmt::format(",{}", word);
    }
  }
  return game;
}

std::optional<Shot> parseAnsweredShot(std::string_view text) {
  const auto words = kit::splitWords(text);
  const auto cell = words.size() >= 2 ? GridPosition::parse(words[0]) : std::nullopt;
  if (!cell) return std::nullopt;
  if (words[1] == "miss") return Shot{*cell};
  if (words[1] != "hit" && words[1] != "sunk") return std::nullopt;
  const bool sinks = words[1] == "sunk";
  const std::uint64_t length =
      sinks && words.size() > 2 ? kit::parseUnsigned(words[2]).value_or(0) : 0;
  std::uint64_t ship = 0;
  for (const auto word : words) {
    if (word.starts_with("ship=")) ship = kit::parseUnsigned(word.substr(5)).value_or(UINT64_MAX);
  }
  if (length > kMaxShipLength || ship > kMaxShips) return std::nullopt;
  return Shot{*cell, sinks ? Shot::Impact::SUNKEN : Shot::Impact::HIT,
              static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(ship)};
}

}  // namespace battleship
