#include "battleship/core/event.h"

#include <array>

#include "kit/text/text.h"

namespace battleship {
namespace {

struct EndingWords {
  std::string_view key;
  std::string_view loss;
};

constexpr std::array<EndingWords, 10> kEndings{{
    {"sunk", "lost every ship"},
    {"resigned", "resigned"},
    {"timeout", "ran out of time"},
    {"cheat", "cheated"},
    {"crash", "crashed"},
    {"illegal-shot", "fired an illegal shot"},
    {"illegal-fleet", "placed an illegal fleet"},
    {"protocol", "broke the protocol"},
    {"memory", "ran out of memory"},
    {"retired", "was retired"},
}};

}  // namespace

std::optional<Salvo> parseCellsLine(std::string_view line) {
  if (const auto cell = GridPosition::parse(line)) return Salvo{*cell};
  Salvo cells;
  for (const auto word : kit::splitWords(line)) {
    const auto cell = GridPosition::parse(word);
    if (!cell || cells.full()) return std::nullopt;
    cells.add(*cell);
  }
  return cells.empty() ? std::nullopt : std::optional(cells);
}

std::string_view toString(Ending ending) { return kEndings[static_cast<std::size_t>(ending)].key; }

std::optional<Ending> parseEnding(std::string_view word) {
  for (std::size_t index = 0; index < kEndings.size(); ++index) {
    if (kEndings[index].key == word) return static_cast<Ending>(index);
  }
  return std::nullopt;
}

std::string_view describeLoss(Ending ending) {
  return kEndings[static_cast<std::size_t>(ending)].loss;
}

}  // namespace battleship
