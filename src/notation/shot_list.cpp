#include "battleship/notation/shot_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "battleship/core/wording.h"
#include "battleship/notation/drawing.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/lines.h"
#include "kit/text/text.h"
#include "kit/unicode/decoding.h"

namespace battleship {
namespace notation {
namespace {

using enum Token::Kind;

/// A field as a line would say it.
std::string answerIn(const Field& field) {
  const std::optional<bool> flag = flagOf(field.value);
  const bool saysSunk = kit::toLower(field.name).find("sunk") != std::string::npos;
  switch (field.value.empty() ? Role::Unknown : field.role) {
    case Role::Result: return field.value;
    case Role::IsHit: return flag ? (*flag ? "hit" : "miss") : field.value;
    case Role::IsSunk: return flag ? (*flag ? "sunk" : "") : "sunk " + field.value;
    case Role::Length: return flag == false ? "" : (saysSunk ? "sunk " : "length ") + field.value;
    case Role::Ship: return flag == false ? "" : "ship " + field.value;
    default: return {};
  }
}

bool hasTitleWord(Tokens tokens) {
  return has(tokens, words::kTitle) || has(tokens, words::kMonth) || has(tokens, Date);
}

/// Whether a line that names no cell could be a shot in some other notation: `73`, `Shot 1: 73 x`,
/// `Б 7 мимо`, `M . H`, or a row of a table whose cell is missing.
bool mayBeShot(const Entry& entry, Tokens tokens) {
  const auto holdsAnswer = [](const Field& field) {
    return field.role >= Role::Result && !field.value.empty();
  };
  // `2:3` reads as a time, but has too few digits for one.
  const bool isPair = tokens[0].is(Date) && tokens[0].text.size() < 4;
  if (isPair || (!has(tokens, Word) && (!has(tokens, Date) || has(tokens, Letter)))) return true;
  if (hasTitleWord(tokens)) return false;
  if (std::any_of(entry.fields.begin(), entry.fields.end(), holdsAnswer)) return true;
  const Token& first = tokens[0];
  const bool opensShot = first.is(Number) || first.is(words::kNumbering) ||
                         kit::leadingCharacter(first.text) == first.text ||
                         has(tokens, "hits misses row col column");
  return opensShot &&
         (has(tokens, Number) || has(tokens, Cell) || has(tokens, words::kSpeltNumber));
}

/// Whether the line cannot be a mistyped shot. `Game B2` is a title, and `B2 mis` is none.
bool isRemark(const Entry& entry, Tokens tokens, const Rules& rules) {
  for (const WrittenCell& cell : cellsIn(tokens)) {
    const bool isName = cell.begin > 0 && tokens[cell.begin - 1].is(words::kNamedThing) &&
                        cell.end == tokens.size();
    if (!isName && (rules.contains(cell.position) || !tokens[0].is(Word))) return false;
  }
  refuseNumberPair(tokens);
  return !hasAnswer(tokens) && !tokens[0].is(Garbled) && !mayBeShot(entry, tokens);
}

/// The cause of a list's refusal when its lines have something, but no shot.
Fault noShotIn(std::span<const Entry> entries) {
  constexpr std::string_view kAdvice =
      "write a shot a line, as in 'B7 miss'. Only an empty file, or one of comments, is an empty "
      "list";
  const auto first = std::find_if(entries.begin(), entries.end(), [](const Entry& entry) {
    return entry.isHeader || !entry.text.empty();
  });
  if (first == entries.end()) return Fault(fmt::format("it has no shot: {}", kAdvice));
  return Fault(
      fmt::format("{} is {}, and the file has no shot: {}", kit::quote(kit::trim(first->whole)),
                  first->isHeader ? "a header" : "not a shot", kAdvice),
      first->line);
}

bool isAllComment(std::string_view bytes) {
  const std::string text = kit::Decoder().decode(bytes);
  for (std::string_view rest = text; !rest.empty();) {
    if (!kit::trim(withoutComment(kit::plainTypography(kit::takeLine(rest)))).empty()) return false;
  }
  return true;
}

/// Nothing but the answers checks a shot list, so it keeps track of all that it leaves out.
class ShotListReader {
 public:
  ShotListReader(const Rules& rules, ShipNames names) : rules_(rules), names_(names) {}

  void add(const Entry& entry) {
    const std::string cells = cellsOf(entry);
    if (cells.empty() && skips(entry)) return;
    const ShotLine read =
        cells.empty() ? readShot(entry.text, rules_, names_) : readRow(entry, cells);
    const std::string cell = toString(read.shot.position);
    requireOnePlayer(read, entry);
    if (!rules_.contains(read.shot.position)) {
      throw Fault(Fault::Kind::Illegal, offTheBoard(rules_, read.shot.position));
    }
    if (const auto [earlier, isNew] = lines_.emplace(cell, entry.line); !isNew) {
      throw Fault(Fault::Kind::Illegal,
                  fmt::format("{} is repeated from line {}", cell, earlier->second));
    }
    list_.shots.push_back(read.shot);
    list_.lines.push_back(entry.line);
  }

  [[nodiscard]] ShotList finish() const {
    for (const auto& [name, values] : unknownColumns_) {
      if (values.size() == 2) throw columnFault(name).at(list_.lines.front());
    }
    return list_;
  }

 private:
  static Fault columnFault(const std::string& name) {
    return {Fault::Kind::Ambiguous,
            "the column " + kit::quote(name) +
                " is not understood, and could hold shots, answers or players"};
  }

  /// Titles stand above the shots. Below them, only totals and known words are passed over.
  bool skips(const Entry& entry) {
    const std::vector<Token> tokens = tokenize(entry.text);
    if (entry.isHeader && last_) footer_ = entry.line;
    if (isDecoration(entry.text)) return true;
    if (drawnWidth(entry.text) == rules_.columns && !has(tokens, Word)) return false;
    if (tokens.empty()) return !last_ || drawnWidth(entry.text) < 3;
    if (tokens[0].is(words::kTotal) && cellsIn(tokens).empty()) return true;
    if (tokens.size() == 2 && tokens[0].is("round turn salvo") && tokens[1].is(Number)) return true;
    if (!isRemark(entry, tokens, rules_) || (last_ && !hasTitleWord(tokens))) return false;
    if (last_) footer_ = entry.line;
    return true;
  }

  ShotLine readRow(const Entry& entry, std::string line) {
    for (const Role role : {Role::Result, Role::IsHit, Role::IsSunk, Role::Length, Role::Ship}) {
      if (role == Role::Ship && !rules_.namesHits()) continue;
      for (const Field& field : entry.fields) {
        if (field.role == role && !answerIn(field).empty()) line += ' ' + answerIn(field);
      }
    }
    ShotLine read = readShot(line, rules_, names_);
    for (const Field& field : entry.fields) {
      const std::vector<Token> tokens = tokenize(field.value);
      const bool mayNumber =
          field.role == Role::Numbering || (field.role == Role::Start && cellsIn(tokens).empty());
      if (field.role == Role::IsSunk && flagOf(field.value) == false && read.shot.isSinking()) {
        throw Fault("the shot sinks a ship, but " + kit::quote(field.name) + " says no");
      }
      if (field.role == Role::Player) {
        read.label += kit::toLower(field.value);
      } else if (mayNumber && tokens.size() == 1 && tokens[0].is(Number)) {
        read.number = read.number.value_or(tokens[0].number);
      } else if (mayNumber || field.role < Role::Start) {
        const bool isUnknown = field.role != Role::Note && field.role != Role::Ship;
        if (isUnknown) unknownColumns_[field.name].insert(kit::toLower(field.value));
        const bool isValue =
            isUnknown && (has(tokens, words::kYes) || GridPosition::parse(field.value));
        if (isValue || hasAnswer(tokens)) throw columnFault(field.name);
      }
    }
    return read;
  }

  void requireOnePlayer(const ShotLine& read, const Entry& entry) {
    const int step = rules_.turns == Turns::Alternate ? 1 : 0;
    std::string why;
    if (last_ && last_->label != read.label) {
      why = fmt::format("this shot is labelled {} and the one before {}", kit::quote(read.label),
                        kit::quote(last_->label));
    } else if (last_ && (footer_ != 0 || jsonList_ != entry.list)) {
      why = fmt::format("another list starts on line {}", footer_ != 0 ? footer_ : entry.line);
    } else if (last_ && read.number && *read.number < last_->number.value_or(-1) + step) {
      why = fmt::format("shot {} comes after shot {}", *read.number, *last_->number);
    }
    last_ = read;
    jsonList_ = entry.list;
    if (why.empty()) return;
    throw Fault(Fault::Kind::Ambiguous, why + ": it may hold two players' shots");
  }

  const Rules& rules_;
  ShipNames names_;
  ShotList list_;
  std::map<std::string, int> lines_;
  std::optional<ShotLine> last_;
  int jsonList_ = 0;
  int footer_ = 0;
  /// One with just two values could be a flag, or two players.
  std::map<std::string, std::set<std::string>> unknownColumns_;
};

}  // namespace
}  // namespace notation

Shot parseShot(std::string_view line, const Rules& rules, ShipNames names) {
  return notation::readShot(notation::withoutComment(kit::plainTypography(line)), rules, names)
      .shot;
}

ShotList parseShotList(std::string_view bytes, const Rules& rules, ShipNames names) {
  const std::vector<notation::Entry> entries = notation::entriesOf(bytes);
  if (const auto line = notation::drawnBoardIn(entries, rules)) {
    throw notation::Fault(
        "this is a drawn board, not a list of shots: read it with --board, or write a shot a line, "
        "in the order fired, as "
        "in 'B7 miss', 'C4 hit' or 'C5 sunk 2'",
        *line);
  }
  notation::ShotListReader reader(rules, names);
  for (const notation::Entry& entry : entries) {
    try {
      reader.add(entry);
    } catch (const notation::Fault& fault) {
      throw fault.at(entry.line);
    }
  }
  ShotList list = reader.finish();
  if (list.shots.empty() && !notation::isAllComment(bytes)) throw notation::noShotIn(entries);
  return list;
}

}  // namespace battleship
