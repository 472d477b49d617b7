#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/rules/pdn.h"

namespace parlour {
namespace {

constexpr std::array kColourNames{"Black", "White"};

/// In lower case, without the tag, quotes and full stop that may surround it.
std::string bareFen(std::string_view typed) {
  const std::string lower = kit::toLower(typed);
  std::string_view text = kit::trim(lower);
  const auto strip = [&](std::string_view before, std::string_view after) {
    if (!text.starts_with(before) || !text.substr(before.size()).ends_with(after)) return;
    text = kit::trim(text.substr(before.size(), text.size() - before.size() - after.size()));
  };
  strip("[", "]");
  strip("fen", "");
  strip("", ".");
  strip("\"", "\"");
  strip("“", "”");
  strip("'", "'");
  strip("", ".");
  return std::string(text);
}

/// Adds the pieces of a list such as `1-4,k22`.
void addPieces(Checkers& position, int player, std::string_view list) {
  for (std::string_view item : kit::split(list, ',')) {
    item = kit::trim(item);
    if (item.empty()) continue;
    const bool isKing = item.starts_with('k');
    if (isKing) item.remove_prefix(1);
    const std::size_t dash = item.find('-');
    const int first = pdnNumber(pdnSquare(kit::trim(item.substr(0, dash))));
    const int last = dash == std::string_view::npos
                         ? first
                         : pdnNumber(pdnSquare(kit::trim(item.substr(dash + 1))));
    if (last < first) throw kit::InputError("the range " + kit::quote(item) + " runs backward");
    for (int number = first; number <= last; ++number) {
      const std::string name = std::to_string(number);
      const Bitboard bit = bitAt(pdnSquare(name));
      if (((position.own | position.other) & bit) != 0) {
        throw kit::InputError("the position has two pieces on " + name);
      }
      if (!isKing && (bit & Checkers::crowningRow(player)) != 0) {
        throw kit::InputError(
            fmt::format("{0}'s man on {1} would have been crowned: a king is K{1}",
                        kColourNames.begin()[player], number));
      }
      (player == position.toMove ? position.own : position.other) |= bit;
      if (isKing) position.kings |= bit;
    }
  }
  if (countOf(position.piecesOf(player)) > 12) {
    throw kit::InputError(fmt::format("{} has more than 12 pieces", kColourNames.begin()[player]));
  }
}

}  // namespace

Checkers parseFen(std::string_view text) {
  const std::string fen = bareFen(text);
  const auto fields = kit::split(fen, ':');
  const std::string_view turn = kit::trim(fields.front());
  if (turn != "b" && turn != "w") {
    throw kit::InputError("a FEN starts with the side to move, as in B:W21-32:B1-12, unlike " +
                          kit::quote(text));
  }
  Checkers position{.own = 0, .other = 0, .toMove = turn == "b" ? 0 : 1};
  std::string letters;
  for (std::size_t index = 1; index < fields.size(); ++index) {
    const std::string_view field = kit::trim(fields[index]);
    const char letter = field.empty() ? ' ' : field.front();
    const std::string_view rest = field.substr(field.empty() ? 0 : 1);
    // Some programs add the idle plies as `H0`, and the number of the move as `F1`.
    const auto count = kit::parseUnsigned(rest);
    if (letters.find(letter) != std::string::npos) {
      throw kit::InputError("the FEN's part " + kit::quote(field) + " is the second of its kind");
    }
    if (letter == 'b' || letter == 'w') {
      addPieces(position, letter == 'b' ? 0 : 1, rest);
    } else if (letter == 'h' && count) {
      position.idlePlies =
          static_cast<int>(std::min<std::uint64_t>(*count, Checkers::kMostIdlePlies));
    } else if (letter != 'f' || !count) {
      throw kit::InputError("the FEN's part " + kit::quote(field) + " does not start with W or B");
    }
    letters += letter;
  }
  if (letters.find('b') == std::string::npos || letters.find('w') == std::string::npos) {
    throw kit::InputError("a FEN lists the pieces of both sides, as in B:W21-32:B1-12");
  }
  if ((position.own | position.other) == 0) throw kit::InputError("the position has no pieces");
  return position;
}

std::string fenOf(const Checkers& position) {
  std::string fen = position.toMove == 0 ? "B" : "W";
  for (const int player : {1, 0}) {
    std::vector<std::string> pieces;
    for (int number = 1; number <= 32; ++number) {
      const std::string name = std::to_string(number);
      const Bitboard bit = bitAt(pdnSquare(name)) & position.piecesOf(player);
      if (bit != 0) pieces.push_back((position.kings & bit) != 0 ? 'K' + name : name);
    }
    fen += (player == 0 ? ":B" : ":W") + kit::joined(pieces, ",");
  }
  return position.idlePlies == 0 ? fen : fen + ":H" + std::to_string(position.idlePlies);
}

}  // namespace parlour
