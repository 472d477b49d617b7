#include "battleship/core/typed/ship_line.h"

#include <algorithm>

#include "battleship/core/typed/ship_scanner.h"

namespace battleship::typed {
namespace {

ShipLine readEitherSpelling(Tokens tokens, const Rules& rules, Notation notation) {
  ShipLine usual = ShipScanner(tokens, rules, notation, Spelling::LetterFirst).read();
  const auto isApart = [](const Token& token) { return token.is(Token::Kind::Letter); };
  if (usual.spellsOutShip() || std::none_of(tokens.begin(), tokens.end(), isApart)) return usual;
  ShipLine other = ShipScanner(tokens, rules, notation, Spelling::NumberFirst).read();
  const bool isBetter = other.spellsOutShip() && other.ships.front().isStraight();
  return usual.isBlank() || isBetter ? other : usual;
}

/// A label may look like a cell itself: `D1: B2-B4`, `Plan B2: A1-A5 C1-C4`.
ShipLine readAfterLabel(Tokens tokens, const Rules& rules, Notation notation) {
  for (std::size_t colon = 0; colon + 1 < tokens.size(); ++colon) {
    if (!tokens[colon].isMarkOf(":") || !tokens[colon + 1].followsBlank) continue;
    const ShipLine label = readEitherSpelling(tokens.first(colon), rules, notation);
    if (label.spellsOutShip() || label.isBlank()) break;
    ShipLine rest = readEitherSpelling(tokens.subspan(colon + 1), rules, notation);
    if (!rest.spellsOutShip()) break;
    rest.label.insert(0, label.label);
    return rest;
  }
  return readEitherSpelling(tokens, rules, notation);
}

}  // namespace

ShipLine readShipLine(Tokens tokens, const Rules& rules, Notation notation) {
  // A remark in brackets may name cells too: `B2-B4 (was C2)`.
  const auto open = std::find_if(tokens.begin(), tokens.end(),
                                 [](const Token& token) { return token.isMarkOf("("); });
  const auto close =
      std::find_if(open, tokens.end(), [](const Token& token) { return token.isMarkOf(")"); });
  const bool isRemark =
      close != tokens.end() && close + 1 == tokens.end() &&
      std::any_of(open, close, [](const Token& token) { return token.is(Token::Kind::Word); });
  if (isRemark) {
    ShipLine before = readAfterLabel({tokens.begin(), open}, rules, notation);
    if (before.spellsOutShip()) return before;
  }
  return readAfterLabel(tokens, rules, notation);
}

}  // namespace battleship::typed
