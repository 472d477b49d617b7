#include "battleship/core/shot_list.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/text_decoding.h"
#include "battleship/core/typed/heading.h"
#include "battleship/core/typed/lines.h"
#include "battleship/core/typed/table.h"

namespace battleship {
namespace {

using namespace typed;
using Kind = Token::Kind;
using Impact = Shot::Impact;

std::optional<Impact> impactOf(const Token& token) {
  if (token.isOneOf("miss missed water splash wasser daneben")) return Impact::NONE;
  if (token.isOneOf("hit treffer")) return Impact::HIT;
  if (token.isOneOf("sunk sunken sank sink sinks destroyed versenkt")) return Impact::SUNKEN;
  return std::nullopt;
}

/// What a line holds that could be part of a shot.
struct Parts {
  std::vector<WrittenCell> cells;
  /// Each answer with the index of its token.
  std::vector<std::pair<Impact, std::size_t>> answers;
  bool isGarbled = false;
  bool isNegated = false;
};

Parts partsOf(Tokens tokens, Spelling spelling) {
  Parts parts;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool followsCell = !parts.cells.empty() && parts.answers.empty() &&
                             skipFiller(tokens, parts.cells.back().end) == index;
    if (followsCell && token.isOneOf("m h s")) {
      const bool isHit = token.text == "h";
      parts.answers.emplace_back(
          isHit ? Impact::HIT : (token.text == "m" ? Impact::NONE : Impact::SUNKEN), index);
    } else if (const auto impact = impactOf(token)) {
      parts.answers.emplace_back(*impact, index);
      parts.isNegated = parts.isNegated || (index > 0 && tokens[index - 1].isOneOf("no not kein"));
    } else if (const auto cell = cellAt(tokens, index, spelling)) {
      parts.cells.push_back(*cell);
      index = cell->end - 1;
    } else {
      parts.isGarbled = parts.isGarbled || token.is(Kind::Garbled);
    }
  }
  return parts;
}

Parts partsOf(Tokens tokens) {
  const Parts parts = partsOf(tokens, Spelling::LetterFirst);
  return parts.cells.empty() ? partsOf(tokens, Spelling::NumberFirst) : parts;
}

std::uint8_t lengthAfter(Tokens tokens, std::size_t answer) {
  const std::size_t index = skipFiller(tokens, answer + 1);
  if (index == tokens.size()) return 0;
  const Token& token = tokens[index];
  if (token.text.front() > '9') return 0;  // A ship's name gives no length.
  const bool isNegative =
      tokens[index - 1].isMarkOf("-") && tokens[index - 1].followsBlank && !token.followsBlank;
  if (!token.is(Kind::Number) || isNegative || token.number < 1 || token.number > kMaxShipLength) {
    throw InputError(fmt::format("a sunken ship's length is 1 to {}, not {}", kMaxShipLength,
                                 quote((isNegative ? "-" : "") + token.text)));
  }
  return static_cast<std::uint8_t>(token.number);
}

Shot shotOf(Tokens tokens, std::string_view line) {
  const Parts parts = partsOf(tokens);
  const auto refusal = [&](std::string_view why) {
    return InputError(fmt::format("{} {}: write a shot as in 'B7 miss', 'C4 hit' or 'C5 sunk 2'",
                                  quote(trim(line)), why));
  };
  if (parts.cells.empty()) throw refusal("has no cell");
  if (parts.cells.size() > 1) throw refusal("has more than one cell");
  if (parts.answers.empty() || parts.isNegated) throw refusal("has no answer");
  const auto [impact, index] = *std::max_element(parts.answers.begin(), parts.answers.end());
  // "Hit and sunk" is one answer.
  const Impact least = std::min_element(parts.answers.begin(), parts.answers.end())->first;
  if (least == Impact::NONE && impact != least) throw refusal("has more than one answer");

  Shot shot{parts.cells.front().position, impact};
  const bool cellFollows = cellAt(tokens, skipFiller(tokens, index + 1), Spelling::NumberFirst) &&
                           parts.cells.front().end > index && parts.cells.front().isNumberFirst;
  if (shot.isSinking() && !cellFollows) shot.sunkLength = lengthAfter(tokens, index);
  return shot;
}

/// Nothing but the answers checks a shot list, so a line is passed over only if it cannot be a
/// mistyped shot. Above the first shot that is any line of words; below it, it takes a known word.
bool isRemark(Tokens tokens, const Rules& rules, bool isAboveShots) {
  const Parts parts = partsOf(tokens);
  const auto words = std::count_if(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.is(Kind::Word) && !impactOf(token);
  });
  const auto isMark = [](const Token& token) { return token.is(Kind::Mark); };
  if (std::all_of(tokens.begin(), tokens.end(), isMark)) return true;
  const bool hasCell = std::any_of(parts.cells.begin(), parts.cells.end(),
                                   [&](const auto& cell) { return rules.contains(cell.position); });
  if (!parts.answers.empty()) {
    return parts.cells.empty() && !parts.isGarbled && hasTitleWord(tokens) &&
           (isAboveShots || tokens.front().isOneOf("total totals sum"));
  }
  if (hasTitleWord(tokens)) return isAboveShots || !hasCell;
  const bool startsLikeShot = !parts.cells.empty() && (hasCell || !tokens.front().is(Kind::Word));
  return isAboveShots && !startsLikeShot && (!parts.isGarbled || words > 1);
}

}  // namespace

Shot parseShot(std::string_view line) {
  const std::string plain = plainTypography(line);
  return shotOf(tokenize(withoutComment(plain)), line);
}

ShotList parseShotList(std::string_view bytes, const Rules& rules) {
  const std::vector<std::string> lines = plainLines(bytes);
  ShotList list;
  std::optional<TableHeader> header;
  std::optional<std::size_t> unknownRemark;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    try {
      std::string text(withoutComment(lines[index]));
      const auto row = header ? header->read(lines[index]) : std::nullopt;
      if (row && !row->answer.empty()) {
        text = fmt::format("{}, {}, {}", row->start, row->answer, row->length);
      } else if (auto found = TableHeader::parse(lines[index]);
                 found && partsOf(tokenize(text)).cells.empty()) {
        header = std::move(found);
        continue;
      }
      const std::vector<Token> tokens = tokenize(text);
      if (isRemark(tokens, rules, list.shots.empty())) {
        const bool isEmptyRow = text.find_first_not_of(" \t,;`\"") == std::string::npos;
        if (!isEmptyRow && !hasTitleWord(tokens) && !unknownRemark) unknownRemark = index;
        continue;
      }
      const Shot shot = shotOf(tokens, lines[index]);
      const std::string cell = toString(shot.position);
      if (!rules.contains(shot.position)) {
        throw InputError(fmt::format("{} is off the board ({})", cell, boardRange(rules)));
      }
      for (std::size_t earlier = 0; earlier < list.shots.size(); ++earlier) {
        if (list.shots[earlier].position != shot.position) continue;
        throw InputError(fmt::format("{} is repeated from line {}", cell, list.lines[earlier]));
      }
      list.shots.push_back(shot);
      list.lines.push_back(static_cast<int>(index) + 1);
    } catch (const InputError& error) {
      throw InputError(atLine(index, error.what()));
    }
  }
  if (list.shots.empty() && !header && unknownRemark) {
    throw InputError(atLine(*unknownRemark, fmt::format("{} is not a shot, such as 'B7 miss'",
                                                        quote(trim(lines[*unknownRemark])))));
  }
  return list;
}

}  // namespace battleship
