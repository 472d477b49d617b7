#pragma once

#include <string>
#include <string_view>

#include "battleship/play/referee.h"

namespace battleship {

// `moves.bin` is `kMovesHeader` and then a record for each game, in game order. A word is two
// bytes, low byte first, and a cell is its place in reading order, from 0.
//
//   record  word: how many bytes follow; side A; side B
//   side    byte: ships; a word for each ship; word: calls; a cell for each call
//   ship    10 * bow + 5 if it lies down + length - 1
//   cell    a byte on boards of up to 256 cells, and otherwise a word
//
// The answers are left out, since the fleets give them.

inline constexpr std::string_view kMovesHeader = "battleship moves 1\n";
inline constexpr std::size_t kRecordPrefixBytes = 2;

struct GameMoves {
  PerSide<Fleet> fleets;
  PerSide<RefereedGame::Calls> calls;
};

/// Appends the game's record to `bytes`.
void packMoves(std::string& bytes, const Rules& rules, const RefereedGame& game);
/// The size of the whole record that starts with `prefix`.
[[nodiscard]] std::size_t recordSize(std::string_view prefix);
/// Throws `InputError` unless `record` is one whole record, with all its cells on the board.
[[nodiscard]] GameMoves unpackMoves(std::string_view record, const Rules& rules);

[[nodiscard]] constexpr std::size_t placeOf(GridPosition cell, const Rules& rules) {
  const int place = cell.rowIndex() * rules.columns + cell.columnIndex();
  return static_cast<std::size_t>(place);
}

}  // namespace battleship
