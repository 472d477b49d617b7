#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parlour/rules/checkers.h"

// Portable Draughts Notation. The dark squares are numbered from 1 to 32 as a page is read, so
// that Black starts on 1 to 12. What cannot be read or played throws `InputError`.

namespace parlour {

/// Of a dark square.
[[nodiscard]] int pdnNumber(Square square);
/// The square that a number such as `15` names.
[[nodiscard]] Square pdnSquare(std::string_view number);
/// `11-15`, or `15x22x31`.
[[nodiscard]] std::string pdnName(const std::vector<Square>& route);

/// The squares that a move visits. It may leave out squares between its ends, if that leaves no
/// doubt. One that names every square may stop in the middle of a chain.
[[nodiscard]] std::vector<Square> pdnRoute(const Checkers& position, std::string_view move);
/// After whole turns such as `1. 11-15 23-19 2. 8-11`.
[[nodiscard]] Checkers afterPdnMoves(Checkers position, std::string_view moves);

/// `B:W18,24,K10:B1-8,K22`, bare or in the tag `[FEN "..."]`.
[[nodiscard]] Checkers parseFen(std::string_view text);
[[nodiscard]] std::string fenOf(const Checkers& position);

}  // namespace parlour
