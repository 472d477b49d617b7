#include "parlour/table/board.h"

#include <fmt/format.h>

#include <algorithm>

#include "kit/errors.h"
#include "kit/text/text.h"

namespace parlour {

bool Setup::hasPerson() const {
  return std::any_of(seats.begin(), seats.end(), [](const Seat& seat) { return !seat.bot; });
}

Board::Board(Setup setup, int columns, int rows)
    : setup(std::move(setup)), cursor{(columns - 1) / 2, rows / 2} {
  this->setup.columns = columns;
  this->setup.rows = rows;
  usesNotation = !this->setup.position.empty();
}

void Board::enter(std::string_view line) {
  std::string joined;  // With no space beside a comma.
  for (const std::string_view part : kit::split(line, ',')) (joined += kit::trim(part)) += ',';
  joined.pop_back();
  if (joined.empty()) throw kit::InputError("that line is empty");
  if (result().empty() && takeNotation(kit::trim(line))) return;
  const std::size_t played = record.size();
  for (const std::string_view word : kit::splitWords(joined)) {
    if (!result().empty()) throw kit::InputError("the game is over");
    if (record.size() > played && !picked) throw kit::InputError("enter one move at a time");
    if (word.find(',') != std::string_view::npos) {
      takeSquare(cursor = squareIn(word));
    } else {
      takeWord(kit::toLower(word));
    }
  }
  if (!pending.empty())
    throw kit::InputError(fmt::format("{} is only half of a move: add more, as in '{} {}'",
                                      kit::quote(line), nameOf(*picked), pending));
}

bool Board::press(Button button) {
  if (button == Button::Select) {
    pending.empty() ? click(cursor) : enter(std::string(pending));
  } else if (!pending.empty()) {
    steer(button);
  } else {
    const Square from = cursor;
    if (button == Button::Up) cursor.y = std::min(cursor.y + 1, setup.rows - 1);
    if (button == Button::Down) cursor.y = std::max(cursor.y - 1, 0);
    if (button == Button::Left) cursor.x = std::max(cursor.x - 1, 0);
    if (button == Button::Right) cursor.x = std::min(cursor.x + 1, setup.columns - 1);
    return cursor != from;
  }
  return true;
}

void Board::click(Square square) {
  if (!result().empty()) throw kit::InputError("the game is over");
  takeSquare(cursor = square);
}

void Board::cancel() {
  picked.reset();
  pending.clear();
}

Look Board::lookAt(int across, int up) const {
  if (across % 2 == 1) return up % 2 == 1 ? lookOf({across / 2, up / 2}) : Look{"───"};
  if (up % 2 == 1) return {"│"};
  constexpr std::array kCorners{"└", "┴", "┘", "├", "┼", "┤", "┌", "┬", "┐"};
  const auto third = [](int at, int size) { return at == 0 ? 0U : at < 2 * size ? 1U : 2U; };
  return {kCorners[3 * third(up, setup.rows) + third(across, setup.columns)]};
}

std::string Board::picture() const {
  const int width = setup.game == "magic" && setup.rows > 3 ? 3 : 2;
  std::string text;
  for (int y = setup.rows - 1; y >= 0; --y) {
    std::string row = std::to_string(y);
    for (int x = 0; x < setup.columns; ++x)
      row += fmt::format("{:>{}}", lookOf({x, y}).text, width);
    (text += kit::trim(row)) += '\n';
  }
  text += 'X';
  for (int x = 0; x < setup.columns; ++x) text += fmt::format("{:>{}}", x, width);
  return text + '\n';
}

std::string Board::whoIs(int seat) const {
  return fmt::format("{} ({})", setup.seats.begin()[seat].name, standingOf(seat).symbol);
}

std::string Board::told(const std::string& move) const {
  if (!usesNotation) return move;
  std::vector<Square> route;
  for (const std::string_view word : kit::splitWords(move)) {
    if (word.find(',') != std::string_view::npos) route.push_back(squareIn(word));
  }
  return route.empty() ? move : notationOf(route);
}

std::string Board::notationOf(const std::vector<Square>& route) const { return routeOf(route); }

void Board::takeWord(const std::string& word) { refuse(word); }

void Board::note(std::string move) {
  record.push_back({toMove(), std::move(move)});
  Board::cancel();
}

std::string Board::writtenSquares() const {
  std::string text;
  for (int y = setup.rows - 1; y >= 0; --y) {
    for (int x = 0; x < setup.columns; ++x) {
      const std::string symbol = lookOf({x, y}).text;
      text += (symbol.empty() ? "E" : symbol) + ' ';
    }
    text += '\n';
  }
  return text;
}

std::string Board::victoryOf(int seat, int turns) const {
  return fmt::format("{} is the winner, after {}.", whoIs(seat), kit::pluralised(turns, "turn"));
}

std::string Board::solvedIn(int turns) {
  return fmt::format("Solved in {}. Congratulations!", kit::pluralised(turns, "turn"));
}

Square Board::squareIn(std::string_view word) const {
  const auto x = kit::parseUnsigned(word.substr(0, word.find(',')));
  const auto y = kit::parseUnsigned(word.substr(word.find(',') + 1));
  if (!x || !y) refuse(word);
  if (*x >= static_cast<unsigned>(setup.columns) || *y >= static_cast<unsigned>(setup.rows)) {
    throw kit::InputError(fmt::format("{},{} is off the board: x goes to {}, and y to {}", *x, *y,
                                      setup.columns - 1, setup.rows - 1));
  }
  return {static_cast<int>(*x), static_cast<int>(*y)};
}

void Board::refuse(std::string_view word) const {
  throw kit::InputError(kit::quote(word) + " is not valid here: a square is x,y, as in 0,2" +
                        (setup.game == "reversi"    ? ", or a1 to h8"
                         : setup.game == "checkers" ? ", or 1 to 32, as in 11-15"
                                                    : ""));
}

std::string nameOf(Square square) { return fmt::format("{},{}", square.x, square.y); }

std::string routeOf(const std::vector<Square>& squares) {
  std::string route;
  for (const Square square : squares) route += (route.empty() ? "" : " to ") + nameOf(square);
  return route;
}

}  // namespace parlour
