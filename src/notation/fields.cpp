

#include "battleship/notation/entries.h"
#include "battleship/notation/fault.h"
#include "battleship/notation/tokens.h"
#include "kit/text/text.h"

namespace battleship::notation {
namespace {

/// `StartRow` and `x2` become `Start Row` and `x 2`.
std::string withWordsApart(std::string_view name) {
  std::string apart;
  for (const char c : name) {
    const char last = apart.empty() ? ' ' : apart.back();
    const bool isNumbered = c >= '0' && c <= '9' && last >= 'A';
    if (isNumbered || (c >= 'A' && c <= 'Z' && last >= 'a')) apart += ' ';
    apart += c;
  }
  return apart;
}

std::string valueIn(const Entry& entry, Role role) {
  std::string values;
  for (const Field& field : entry.fields) {
    if (field.role == role) values += field.value + ' ';
  }
  return std::string(kit::trim(values));
}

std::string cellIn(const Entry& entry, Role rowRole, Role columnRole) {
  const std::string row = valueIn(entry, rowRole);
  const std::string column = valueIn(entry, columnRole);
  const std::vector<Token> tokens = tokenize(row + ' ' + column);
  // Unlike `x` and `y`, these names say which number is the row.
  const auto saysRow = [&](const Field& field) {
    return field.role == rowRole && !has(tokenize(withWordsApart(field.name)), "y");
  };
  if (std::any_of(entry.fields.begin(), entry.fields.end(), saysRow)) {
    refuseNumberPair(tokenize("row " + row + " column " + column));
  }
  refuseNumberPair(tokens);
  if (tokens.size() < 2 || !has(tokens, Token::Kind::Letter)) return {};
  if (const auto cell = cellAt(tokens, 0); cell && tokens.size() == 2)
    return toString(cell->position) + ' ';
  if (tokens[0].is(Token::Kind::Letter))
    throw Fault(kit::quote(column) + " is not a column number");
  throw Fault("the row is " + kit::quote(row) + ", but rows are letters and columns are numbers");
}

}  // namespace

Role roleOf(std::string_view name) {
  std::vector<Token> tokens = tokenize(withWordsApart(name.substr(0, name.find('(', 1))));
  const auto names = [&](words::List list) { return has(tokens, list); };
  if (tokens.empty()) return name == "#" ? Role::Numbering : Role::Unknown;
  if (names("time timestamp date note notes comment comments remark remarks")) return Role::Note;
  if (names("player shooter attacker who by side team user game match spieler"))
    return Role::Player;
  if (names(words::kLength)) return Role::Length;
  if (names("direction dir orientation heading facing axis richtung ausrichtung")) {
    return Role::Direction;
  }
  const bool isEnd = names("end to stern last finish stop tail bis ende heck");
  const bool isSecond = isEnd || tokens.back().number == 2;
  if (names("row y zeile reihe")) return isSecond ? Role::EndRow : Role::Row;
  if (names("column col x spalte")) return isSecond ? Role::EndColumn : Role::Column;
  if (isEnd) return Role::End;
  if (names("result answer outcome reply response impact status ergebnis") ||
      (names(words::kHit) && names(words::kMiss))) {
    return Role::Result;
  }
  if (names("start from bow begin first head origin anchor cell cells square squares position "
            "positions pos location coordinate coordinates coord coords placement range target "
            "guess von anfang bug feld")) {
    return Role::Start;
  }
  // A flag's name has no other word, since that might turn its sense.
  const bool namesShip = names("ship boat type class schiff");
  std::erase_if(tokens, [](const Token& token) { return token.is("is was did ship"); });
  if (tokens.size() == 1 && tokens[0].is(Token::Kind::Word)) {
    if (names("horizontal across")) return Role::IsAcross;
    if (names("vertical down")) return Role::IsDown;

    if (names(words::kHit)) return Role::IsHit;
    if (names(words::kSunk)) return Role::IsSunk;
    if (names("shot move")) return Role::Start;
  }
  if (namesShip) return Role::Ship;
  if (names("name")) return Role::Player;
  return names(words::kNumbering) ? Role::Numbering : Role::Unknown;
}

std::string cellsOf(const Entry& entry) {
  std::string cells;
  for (const Field& field : entry.fields) {
    const bool isCells = field.role == Role::Start && !cellsIn(tokenize(field.value)).empty();
    if (isCells) cells += field.value + ' ';
  }
  // A row and a column may repeat the cell that is given whole.
  const std::string apart = cellIn(entry, Role::Row, Role::Column);
  if (kit::toLower(apart) != kit::toLower(cells)) cells += apart;
  if (cells.empty()) return cells;
  const std::string end = valueIn(entry, Role::End);
  if (!end.empty() && cellsIn(tokenize(end)).empty()) {
    throw Fault(kit::quote(end) + " is not a cell, such as B10");
  }
  return cells + end + ' ' + cellIn(entry, Role::EndRow, Role::EndColumn);
}

std::optional<bool> flagOf(std::string_view value) {
  const std::vector<Token> tokens = tokenize(value);
  if (tokens.size() != 1 || value.find_first_of("?-") != std::string_view::npos) return {};
  if (tokens[0].is(Token::Kind::Number) && tokens[0].number < 2) return tokens[0].number == 1;
  if (tokens[0].is(words::kYes) || tokens[0].is("y t x")) return true;
  return tokens[0].is(words::kNo) || tokens[0].is("n f") ? std::optional(false) : std::nullopt;
}

}  // namespace battleship::notation
