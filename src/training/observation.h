#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "battleship/core/opponent_grid.h"
#include "battleship/core/position.h"

namespace battleship::training {

/// What a learning agent sees of a game, as two rows of numbers. It has no order of shots and no
/// names. It is not a `Position`: where ships touch, the sunk cells may be only part of a ship, and
/// a hit may belong to a ship that has sunk.
struct Observation {
  /// A `Mark` for each cell, in reading order. The sunk cells are `OpponentGrid::wrecks`, and once
  /// the game is won, every hit.
  std::span<const std::int8_t> board;
  /// `OpponentGrid::mayBeAfloat`, for each length from 1 to the fleet's longest. All are 0 once the
  /// game is won.
  std::span<const std::int8_t> afloat;
};

/// These two write the parts of an `Observation`.
void writeBoard(const OpponentGrid& grid, std::span<std::int8_t> board);
void writeAfloat(const OpponentGrid& grid, std::span<std::int8_t> afloat);

/// Throws `InputError` for a wrong size, or a number that is no `Mark`.
[[nodiscard]] Position marksOf(const Rules& rules, std::span<const std::int8_t> board);

/// One way to tell the sunken ships from the other hits.
struct Reading {
  Fleet sunken;
  /// How many layouts of these lengths cover the same cells. `sunken` is one of them.
  double layouts = 1;
  /// The game that is left: the other ships, their hits, and as misses every cell that they cannot
  /// take. Its fleet may be empty.
  Position rest;
};

/// An observation's marks, and every way to read them.
struct ReadObservation {
  Position marks;
  /// The ships that `afloat` lacks.
  ShipCounts knownSunk;
  /// Nothing if they are too many to list, as in a heap of touching ships.
  std::optional<std::vector<Reading>> readings;
};

/// In a reading, the sunken ships lie on hit and sunk cells, cover the sunk ones, and each has a
/// sunk cell, since the shot that sank it is one. Their lengths are those that `afloat` lacks, and
/// under `announce=plain` maybe more. Whether the other ships fit is not asked.
/// The search for them stops at `budget` partial readings. Throws `InputError` for a wrong size or
/// number.
[[nodiscard]] ReadObservation readObservation(const Rules& rules, const Observation& observation,
                                              std::size_t budget);

/// Throws `InputError`, for an observation that no game can give.
[[noreturn]] void refuseObservation(const Rules& rules);

}  // namespace battleship::training
