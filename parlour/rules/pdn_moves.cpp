#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/rules/pdn.h"

namespace parlour {
namespace {

using Route = std::vector<Square>;

/// A turn, or the start of one.
struct Line {
  Route route;
  Checkers outcome;
};

void addLines(const Line& begun, std::vector<Line>& lines) {
  for (const Move move : begun.outcome.moves()) {
    if (move == kPass) continue;
    Line line{begun.route, begun.outcome.after(move)};
    if (line.route.empty()) line.route.push_back(squareAt(originOf(move)));
    line.route.push_back(squareAt(targetOf(move)));
    lines.push_back(line);
    if (line.outcome.jumper != 0) addLines(line, lines);
  }
}

bool captures(const Route& route) { return std::abs(route[0].x - route[1].x) == 2; }

/// Whether `route` has the same ends as `named`, and passes its other squares in their order.
bool passesThrough(const Route& route, const Route& named) {
  if (route.front() != named.front() || route.back() != named.back()) return false;
  auto next = named.begin();
  for (const Square square : route) {
    if (next != named.end() && square == *next) ++next;
  }
  return next == named.end();
}

/// In lower case, with the signs of print made plain, no space beside a sign, and no `!` or `?`.
std::string plainMoves(std::string_view typed) {
  std::string text = kit::toLower(typed);
  for (const auto& [sign, plain] : {std::pair<std::string_view, char>{"–", '-'},
                                    {"×", 'x'},
                                    {":", 'x'},
                                    {"!", ' '},
                                    {"?", ' '},
                                    {",", ' '}}) {
    for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;) {
      text.replace(at, sign.size(), 1, plain);
    }
  }
  std::string moves;
  for (std::string_view word : kit::splitWords(text)) {
    // The number of a move, as in `2.` or `2...`, is dropped.
    const std::size_t dot = word.find('.');
    if (dot != std::string_view::npos && kit::parseUnsigned(word.substr(0, dot))) {
      word.remove_prefix(std::min(word.size(), word.find_first_not_of('.', dot)));
    }
    if (word.find_first_not_of('.') == std::string_view::npos) continue;
    const bool isJoined = moves.empty() || moves.ends_with('-') || moves.ends_with('x') ||
                          word.starts_with('-') || word.starts_with('x');
    (moves += isJoined ? "" : " ") += word;
  }
  return moves;
}

Route squaresIn(std::string move) {
  if (move.find_first_not_of("0123456789-x ") != std::string::npos ||
      move.find_first_of("-x") == std::string::npos) {
    throw kit::InputError(kit::quote(move) + " is not a move such as 11-15 or 15x22");
  }
  if (move.find(' ') != std::string::npos) throw kit::InputError("enter one move at a time");
  std::replace(move.begin(), move.end(), 'x', '-');
  Route named;
  for (const std::string_view number : kit::split(move, '-')) named.push_back(pdnSquare(number));
  return named;
}

/// In the order of their numbers.
std::string namesOf(const std::vector<Line>& lines) {
  std::map<std::vector<int>, std::string> names;
  for (const Line& line : lines) {
    std::vector<int> numbers(line.route.size());
    std::transform(line.route.begin(), line.route.end(), numbers.begin(), pdnNumber);
    names[numbers] = pdnName(line.route);
  }
  return kit::joined(names, " or ", [](const auto& entry) { return entry.second; });
}

std::string whyNot(const Checkers& position, Square from, std::vector<Line> turns) {
  const std::string number = std::to_string(pdnNumber(from));
  if (turns.empty()) return "the game is over";
  if ((position.own & bitAt(from)) == 0) {
    return (position.toMove == 0 ? "Black" : "White") + (" has no piece on " + number);
  }
  if (position.jumper != 0) return "the chain goes on with " + namesOf(turns);
  if (!position.isCasual && captures(turns.front().route)) {
    return "a capture is compulsory, with " + namesOf(turns);
  }
  std::erase_if(turns, [&](const Line& line) { return line.route.front() != from; });
  return "the piece on " + number + (turns.empty() ? " cannot move" : " has " + namesOf(turns));
}

Line lineOf(const Checkers& position, const std::string& move) {
  const Route named = squaresIn(move);
  std::vector<Line> lines;
  addLines({{}, position}, lines);
  std::vector<Line> turns = lines;
  std::erase_if(turns,
                [&](const Line& line) { return line.outcome.jumper != 0 && !position.isCasual; });
  // Older books write a capture with a dash too, but nobody writes a step with an x.
  const bool mayStep = move.find('x') == std::string::npos;
  std::vector<Line> fits;
  for (const Line& turn : turns) {
    if (!passesThrough(turn.route, named)) continue;
    if (!mayStep && !captures(turn.route)) {
      throw kit::InputError(move + " captures nothing: the step is " + pdnName(turn.route));
    }
    if (turn.route == named) return turn;
    fits.push_back(turn);
  }
  // A king that goes round a ring leaves the same position either way.
  const auto isLikeFirst = [&](const Line& fit) {
    return fit.outcome.key() == fits.front().outcome.key();
  };
  if (!std::all_of(fits.begin(), fits.end(), isLikeFirst)) {
    throw kit::InputError(move + " is ambiguous: it could be " + namesOf(fits));
  }
  if (!fits.empty()) return fits.front();
  for (const Line& begun : lines) {
    if (begun.route == named) return begun;
  }
  throw kit::InputError(move + " is not a valid move: " + whyNot(position, named.front(), turns));
}

}  // namespace

int pdnNumber(Square square) { return 4 * (7 - square.y) + square.x / 2 + 1; }

Square pdnSquare(std::string_view number) {
  const auto read = kit::parseUnsigned(number);
  if (!read || *read < 1 || *read > 32) {
    throw kit::InputError(kit::quote(number) + " is not a square: they go from 1 to 32");
  }
  const int index = static_cast<int>(*read) - 1;
  const int y = 7 - index / 4;
  return {2 * (index % 4) + y % 2, y};
}

std::string pdnName(const std::vector<Square>& route) {
  return kit::joined(route, captures(route) ? "x" : "-", pdnNumber);
}

std::vector<Square> pdnRoute(const Checkers& position, std::string_view move) {
  return lineOf(position, plainMoves(move)).route;
}

Checkers afterPdnMoves(Checkers position, std::string_view moves) {
  const std::string text = plainMoves(moves);
  for (int number = 0; const std::string_view move : kit::splitWords(text)) {
    ++number;
    try {
      position = lineOf(position, std::string(move)).outcome;
      if (position.jumper != 0 && !position.isCasual) {
        throw kit::InputError(std::string(move) + " does not finish its chain of jumps");
      }
      // Under casual rules, a chain is cut short here, and a player with no move is skipped.
      if (position.jumper != 0) position = position.after(kPass);
      if (position.moves().size() == 1 && position.moves()[0] == kPass) {
        position = position.after(kPass);
      }
    } catch (const kit::InputError& error) {
      throw kit::InputError("at move " + std::to_string(number) + ", " + error.what());
    }
  }
  return position;
}

}  // namespace parlour
