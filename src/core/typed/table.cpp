#include "battleship/core/typed/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/core/typed/lines.h"
#include "battleship/core/typed/tokens.h"

namespace battleship::typed {
namespace {

using Role = TableHeader::Role;

constexpr std::size_t kMaxHeaderBytes = 1000;
/// Stands for two or more blanks, which line up a typed table whose names have single ones.
constexpr char kGap = '\v';

std::vector<std::string> fieldsOf(std::string_view line, char delimiter) {
  if (delimiter != kGap) return splitFields(line, delimiter);
  std::vector<std::string> fields;
  for (line = trim(line); !line.empty(); line = trim(line.substr(fields.back().size()))) {
    fields.emplace_back(line.substr(0, line.find("  ")));
  }
  return fields;
}

/// `StartRow` and `row2` become `start row` and `row 2`.
std::string withWordsApart(std::string_view name) {
  std::string apart;
  for (const char c : name) {
    const bool startsWord = (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    if (startsWord && !apart.empty() && apart.back() >= 'a' && apart.back() <= 'z') apart += ' ';
    apart += c;
  }
  return apart;
}

Role roleOf(std::string_view name) {
  const std::vector<Token> tokens = tokenize(withWordsApart(name));
  const auto has = [&](std::string_view words) {
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) { return token.isOneOf(words); });
  };
  if (has("time date note notes comment comments id")) return Role::None;
  const bool isEnd = has("end to stern last finish stop tail bis ende heck");
  if (has("direction dir orientation heading facing axis richtung ausrichtung")) {
    return Role::Direction;
  }
  if (has("length len size länge laenge größe")) return Role::Length;
  if (has("row zeile reihe")) return isEnd || has("2") ? Role::EndRow : Role::StartRow;
  if (has("column col spalte")) return isEnd || has("2") ? Role::EndColumn : Role::StartColumn;
  if (isEnd) return Role::End;
  if (has("result answer outcome reply response impact ergebnis")) return Role::Answer;
  return has("start from bow begin first head origin anchor cell cells square position pos "
             "location coordinate coordinates coord coords placement range shot target von "
             "anfang bug feld")
             ? Role::Start
             : Role::None;
}

bool startsWithCell(std::string_view field) {
  std::vector<Token> tokens = tokenize(field);
  std::erase_if(tokens, [](const Token& token) { return token.isMarkOf("=(*["); });
  return cellAt(tokens, 0, Spelling::LetterFirst) || cellAt(tokens, 0, Spelling::NumberFirst);
}

/// The cell that a row's and a column's fields make, or an empty text.
std::string joined(const std::string& row, const std::string& column) {
  const auto rowTokens = tokenize(row);
  const auto columnTokens = tokenize(column);
  if (rowTokens.size() != 1) return {};
  if (rowTokens[0].is(Token::Kind::Number) && columnTokens.size() == 1) {
    throw InputError(
        fmt::format("the row is {}, but rows are letters and columns are numbers", quote(row)));
  }
  if (!rowTokens[0].is(Token::Kind::Letter)) return {};
  if (columnTokens.size() != 1 || !columnTokens[0].is(Token::Kind::Number)) {
    throw InputError(fmt::format("{} is not a column number", quote(column)));
  }
  return fmt::format("{}{}", rowTokens[0].text, columnTokens[0].number);
}

}  // namespace

std::vector<std::string> splitFields(std::string_view line, char delimiter) {
  if (delimiter == ' ') line = trim(line);
  std::vector<std::string> fields(1);
  bool isQuoted = false;
  for (const char c : line) {
    if (c == '"') {
      isQuoted = !isQuoted;
    } else if (isQuoted || (c != delimiter && (delimiter != ' ' || c != '\t'))) {
      fields.back() += c;
    } else if (delimiter != ' ' || !fields.back().empty()) {
      fields.emplace_back();
    }
  }
  for (std::string& field : fields) field = std::string(trim(field));
  return fields;
}

std::optional<TableHeader> TableHeader::parse(std::string_view line) {
  // A comment may describe the columns, but binds nothing; a lone `#` heads a column.
  const bool isComment = trim(withoutComment(line)).empty() &&
                         trim(line).substr(0, 2).find_first_of(",;\t") == std::string_view::npos;
  if (isComment || line.size() > kMaxHeaderBytes) return std::nullopt;
  const auto tokens = tokenize(line);
  const auto isCell = [](const Token& token) { return token.is(Token::Kind::Cell); };
  if (std::any_of(tokens.begin(), tokens.end(), isCell)) return std::nullopt;

  for (const char delimiter : {'\t', ';', '|', ',', kGap, ' '}) {
    const auto names = fieldsOf(line, delimiter);
    if (names.size() < 2) continue;
    TableHeader header(delimiter, {});
    for (const auto& name : names) header.roles_.push_back(roleOf(name));
    // Blanks also separate the words of a title, so it takes two known names to trust them.
    const auto known = std::count_if(header.roles_.begin(), header.roles_.end(),
                                     [](Role role) { return role != Role::None; });
    const bool hasCells =
        header.has(Role::Start) || (header.has(Role::StartRow) && header.has(Role::StartColumn));
    if (hasCells && (delimiter != ' ' || known > 1)) return header;
  }
  return std::nullopt;
}

bool TableHeader::has(Role role) const {
  return std::find(roles_.begin(), roles_.end(), role) != roles_.end();
}

std::optional<TableRow> TableHeader::read(std::string_view line) const {
  std::vector<std::string> fields = fieldsOf(line, delimiter_);
  const auto isFilled = [](const std::string& field) { return !field.empty(); };
  const auto first = std::find_if(fields.begin(), fields.end(), isFilled);
  if (first == fields.end() || withoutComment(*first).empty()) return std::nullopt;
  // Blanks cannot show which field is empty.
  if ((delimiter_ == ' ' || delimiter_ == kGap) && fields.size() != roles_.size()) {
    return std::nullopt;
  }
  // More fields than names: the header does not describe this line.
  const auto named = static_cast<std::ptrdiff_t>(std::min(fields.size(), roles_.size()));
  if (std::any_of(fields.begin() + named, fields.end(), startsWithCell)) return std::nullopt;
  fields.resize(roles_.size());

  const auto field = [&](Role role) -> std::string {
    for (std::size_t index = 0; index < roles_.size(); ++index) {
      const std::string_view text = trim(withoutComment(fields[index]));
      if (roles_[index] != role || text.empty() || text == "-") continue;
      if (role != Role::Start || startsWithCell(text)) return std::string(text);
    }
    return {};
  };
  TableRow row{field(Role::Start), field(Role::End), field(Role::Direction), field(Role::Length),
               field(Role::Answer)};
  if (row.start.empty()) row.start = joined(field(Role::StartRow), field(Role::StartColumn));
  if (row.end.empty()) row.end = joined(field(Role::EndRow), field(Role::EndColumn));
  return row.start.empty() ? std::nullopt : std::optional(row);
}

}  // namespace battleship::typed
