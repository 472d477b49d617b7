#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/referee.h"

namespace battleship {

// `moves.bin` is `movesHeader` and then a record for each game, in game order. A word is two
// bytes, low byte first, and a cell is its place in reading order, from 0.
//
//   record  word: how many bytes follow; side A; side B
//   side    byte: ships; a word for each ship; word: calls; a cell for each call
//   ship    L * (2 * bow + 1 if it lies down) + length - 1; L is 5 in version 1, and 8 in version 2
//   cell    a byte on boards of up to 256 cells, and otherwise a word
//
// The answers are left out, since the fleets give them. Ships are in their owner's order.

inline constexpr std::size_t kRecordPrefixBytes = 2;

struct GameMoves {
  PerSide<Fleet> fleets;
  PerSide<RefereedGame::Calls> calls;
};

/// `battleship moves 1`, or 2 for ships longer than 5, with a line end.
[[nodiscard]] std::string_view movesHeader(const Rules& rules);
/// Appends the game's record to `bytes`.
void packMoves(std::string& bytes, const Rules& rules, const RefereedGame& game);
/// The size of the whole record that starts with `prefix`.
[[nodiscard]] std::size_t recordSize(std::string_view prefix);
/// Throws `InputError` unless `record` is one whole record, with all its cells on the board.
[[nodiscard]] GameMoves unpackMoves(std::string_view record, const Rules& rules);

/// In how many games a player fired at, or had a ship on, each cell in reading order.
struct CellCounts {
  std::vector<std::uint64_t> fires;
  std::vector<std::uint64_t> hides;
  std::uint64_t gamesWithShots = 0;
  std::uint64_t gamesWithFleet = 0;
};

/// Adds a record that `packMoves` made or `unpackMoves` has accepted.
void countMoves(std::string_view record, const Rules& rules, const PerSide<CellCounts*>& counts);

}  // namespace battleship
