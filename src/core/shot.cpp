#include "battleship/core/shot.h"

#include "battleship/core/errors.h"
#include "battleship/core/rules.h"
#include "kit/text/text.h"

namespace battleship {

std::string answerText(const Shot& shot) {
  std::string text = shot.isHit() ? "hit" : "miss";
  if (shot.isSinking()) {
    text = shot.sunkLength == 0 ? "sunk" : "sunk " + std::to_string(shot.sunkLength);
  }
  if (shot.isHit() && shot.ship != 0) text += " ship=" + std::to_string(shot.ship);
  return text;
}

std::optional<Shot> parseAnswer(GridPosition cell, std::string_view text) {
  const auto numberAfter = [&](std::string_view word, std::uint64_t most) -> std::uint8_t {
    const std::size_t start = text.find(word);
    if (start == std::string_view::npos) return 0;
    const std::string_view rest = text.substr(start + word.size());
    const std::uint64_t number = kit::parseUnsigned(rest.substr(0, rest.find(' '))).value_or(0);
    return static_cast<std::uint8_t>(number <= most ? number : 0);
  };
  Shot shot{cell};
  if (text.starts_with("hit")) shot.impact = Shot::Impact::HIT;
  if (text.starts_with("sunk")) shot.impact = Shot::Impact::SUNKEN;
  shot.sunkLength = numberAfter("sunk ", kMaxShipLength);
  shot.ship = numberAfter(" ship=", kMaxShips);
  // Whatever was skipped or misread on the way shows when the answer is written again.
  return answerText(shot) == text ? std::optional(shot) : std::nullopt;
}

Shot parseShot(std::string_view text) {
  const std::size_t gap = text.find(' ');
  const auto cell = GridPosition::parse(text.substr(0, gap));
  if (cell && gap != std::string_view::npos) {
    if (const auto shot = parseAnswer(*cell, text.substr(gap + 1))) return *shot;
  }
  throw InputError(kit::quote(text) + " is no shot with its answer, such as 'B7 sunk 3'");
}

}  // namespace battleship
