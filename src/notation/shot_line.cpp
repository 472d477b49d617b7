#include <fmt/format.h>

#include <algorithm>

#include "battleship/notation/fault.h"
#include "battleship/notation/lines.h"
#include "kit/text/text.h"

namespace battleship::notation {
namespace {

using enum Token::Kind;
using Impact = Shot::Impact;

std::optional<Impact> impactOf(const Token& token, bool followsCell = false) {
  if (token.is(words::kMiss) || (followsCell && token.is("m"))) return Impact::NONE;
  if (token.is(words::kHit) || (followsCell && token.is("h"))) return Impact::HIT;
  if (token.is(words::kSunk) || (followsCell && token.is("s"))) return Impact::SUNKEN;
  return std::nullopt;
}

bool isShipName(const Token& token) {
  return token.is(words::kShip) || token.is("battleship st nd rd th");
}

[[noreturn]] void refuseShot(std::string_view line, std::string_view why) {
  throw Fault(fmt::format("{} {}: write a shot as in 'B7 miss', 'C4 hit' or 'C5 sunk 2'",
                          kit::quote(kit::trim(line)), why));
}

/// `12.` and `Shot 12:` number a shot. Anything else before it, such as `Player 2`, is its label.
void readLabel(Tokens tokens, ShotLine& read) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool isNamed = index > 0 && tokens[index - 1].is(Word) &&
                         !tokens[index - 1].is(words::kNumbering) && !token.follows(",;\t|");
    if (token.is(Number) && !isNamed && !read.number) {
      read.number = token.number;
    } else if (!token.is(Date) && !token.is(words::kNumbering)) {
      read.label += (read.label.empty() ? "" : " ") + kit::toLower(token.text);
    }
  }
}

/// Every token but those of the cell must belong to the answer.
void readAnswer(Tokens tokens, const WrittenCell& cell, std::size_t from, std::string_view line,
                Shot& shot) {
  bool saysMiss = false;
  for (std::size_t index = from; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool numbersShip = index > 0 && isShipName(tokens[index - 1]) && !token.follows("(,");
    if (index >= cell.begin && index < cell.end) continue;
    if (const auto impact = impactOf(token, index == cell.end)) {
      saysMiss = saysMiss || impact == Impact::NONE;
      // "Hit and sunk" is one answer.
      shot.impact = std::max(shot.impact, *impact);
    } else if (token.is(Number) && index > 0 && tokens[index - 1].is("ship") &&
               !token.follows("(,")) {
      if (token.number < 1 || token.number > kMaxShips || shot.ship != 0)
        refuseShot(line, "names no one ship");
      shot.ship = static_cast<std::uint8_t>(token.number);
    } else if (shot.isSinking() && !numbersShip && (token.is(Number) || token.is(Garbled))) {
      if (!token.is(Number) || token.number < 1 || token.number > kMaxShipLength) {
        throw Fault(fmt::format("a sunken ship's length is 1 to {}, not {}", kMaxShipLength,
                                kit::quote(token.text)));
      }
      if (shot.sunkLength != 0 && shot.sunkLength != token.number)
        refuseShot(line, "has two lengths");
      shot.sunkLength = static_cast<std::uint8_t>(token.number);
    } else if (!token.is(words::kFiller) && !token.is(words::kLength) && !isShipName(token) &&
               !token.is(Date)) {
      refuseShot(line, fmt::format("has {}, which is not understood", kit::quote(token.text)));
    }
  }
  if (!saysMiss && !shot.isHit()) refuseShot(line, "has no answer");
  if (saysMiss && shot.isHit()) refuseShot(line, "has two answers");
}

/// Under `announce=name`, a name says which ship was struck. Elsewhere editions differ over names.
Shot withShip(Shot shot, Tokens answer, std::string_view line, const Rules& rules,
              ShipNames names) {
  const int named = shot.isHit() ? placeNamedIn(answer, rules, names) : 0;
  const bool hasName = std::any_of(answer.begin(), answer.end(), [](const Token& token) {
    return isShipName(token) && !token.is("ship boat");
  });
  if (shot.ship == 0) shot.ship = static_cast<std::uint8_t>(named);
  if (shot.ship == 0 && !(hasName && shot.isHit() && rules.namesHits())) return shot;
  const int length = rules.fleet.lengthAt(shot.ship);
  std::string why;
  if (length == 0)
    why =
        fmt::format("names no one ship of the fleet: write ship=1 to ship={}", rules.fleet.ships());
  else if (named != 0 && named != shot.ship)
    why = "names two ships";
  else if (shot.sunkLength != 0 && shot.sunkLength != length)
    why = fmt::format("names a ship of length {}", length);
  if (!shot.isHit()) why = "is a miss, but names a ship";
  if (!rules.namesHits()) why = "names a ship, which only announce=name does";
  if (!why.empty()) throw Fault(Fault::Kind::Illegal, kit::quote(kit::trim(line)) + ' ' + why);
  if (shot.isSinking()) shot.sunkLength = static_cast<std::uint8_t>(length);
  return shot;
}

}  // namespace

bool hasAnswer(Tokens tokens) {
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return impactOf(token).has_value(); });
}

ShotLine readShot(std::string_view line, const Rules& rules, ShipNames names) {
  const std::vector<Token> tokens = tokenize(line);
  std::vector<WrittenCell> cells = cellsIn(tokens);
  const bool hasAxes =
      cells.size() == 2 && !has(tokens, Cell) && has(tokens, "x") && has(tokens, "y");
  if (cells.empty() || hasAxes) refuseNumberPair(tokens);
  if (cells.empty()) {
    const bool lacksOnlyLetter =
        has(tokens, Number) && !has(tokens, Letter) && !has(tokens, Garbled);
    refuseShot(line, lacksOnlyLetter ? "has no cell, which needs a letter" : "has no cell");
  }
  const bool isPlayer = cells.size() > 1 && tokens[0].letters == "p" && tokens[1].follows(":");
  if (isPlayer) cells.erase(cells.begin());
  if (cells.size() > 1) refuseShot(line, "has more than one cell");
  if (line.find('?') != std::string_view::npos) refuseShot(line, "is in doubt");

  // Words before an answer could turn its sense, so there a label must end in a colon.
  std::size_t labelEnd = 0;
  while (labelEnd < cells[0].begin && !impactOf(tokens[labelEnd])) ++labelEnd;
  while (labelEnd > 0 && labelEnd < cells[0].begin && !tokens[labelEnd].follows(":.)") &&
         !tokens[labelEnd - 1].is(Number)) {
    --labelEnd;
  }
  const Tokens label = Tokens(tokens).first(labelEnd);
  const bool isDoubtful = has(label, Garbled) || (has(label, words::kNo) && !has(label, Number));
  if (placeNamedIn(label, rules, names) != 0) {
    throw Fault(kit::quote(kit::trim(line)) +
                " names a ship before its cell: write 'B7 hit Carrier'");
  }
  ShotLine read{{cells[0].position}, {}, {}};
  readLabel(label, read);
  readAnswer(tokens, cells[0], isDoubtful ? 0 : labelEnd, line, read.shot);
  read.shot = readWithNames(rules, names, [&](ShipNames tried) {
    return withShip(read.shot, Tokens(tokens).subspan(labelEnd), line, rules, tried);
  });
  return read;
}

}  // namespace battleship::notation
