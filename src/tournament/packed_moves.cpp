#include "battleship/tournament/packed_moves.h"

#include "battleship/core/errors.h"

namespace battleship {
namespace {

constexpr int kByte = 1;
constexpr int kWord = 2;
constexpr int kShapes = 2 * kMaxShipLength;

int cellWidth(const Rules& rules) { return rules.cells() <= 256 ? kByte : kWord; }

void put(std::string& bytes, std::size_t value, int width) {
  bytes += static_cast<char>(value & 0xff);
  if (width == kWord) bytes += static_cast<char>(value >> 8);
}

void requireSound(bool isSound) {
  if (!isSound) throw InputError("its moves are damaged");
}

int take(std::string_view& bytes, int width) {
  requireSound(std::ssize(bytes) >= width);
  const int low = static_cast<unsigned char>(bytes[0]);
  const int high = width == kWord ? static_cast<unsigned char>(bytes[1]) : 0;
  bytes.remove_prefix(static_cast<std::size_t>(width));
  return high << 8 | low;
}

GridPosition cellAt(int place, const Rules& rules) {
  requireSound(place < rules.cells());
  return GridPosition::at(place / rules.columns, place % rules.columns);
}

std::size_t codeOf(const Ship& ship, const Rules& rules) {
  const int shape = (ship.direction() == Direction::Down ? kMaxShipLength : 0) + ship.length() - 1;
  return kShapes * placeOf(ship.bow(), rules) + static_cast<std::size_t>(shape);
}

Ship shipOf(int code, const Rules& rules) {
  const auto direction = code % kShapes >= kMaxShipLength ? Direction::Down : Direction::Across;
  const Ship ship(cellAt(code / kShapes, rules), direction, code % kMaxShipLength + 1);
  requireSound(rules.contains(ship));
  return ship;
}

}  // namespace

void packMoves(std::string& bytes, const Rules& rules, const RefereedGame& game) {
  const int width = cellWidth(rules);
  const std::size_t ships = game.fleets.a.size() + game.fleets.b.size();
  const std::size_t calls = game.calls.a.size() + game.calls.b.size();
  put(bytes, kSides.size() * (kByte + kWord) + ships * kWord + calls * std::size_t(width), kWord);
  for (const Side side : kSides) {
    put(bytes, game.fleets[side].size(), kByte);
    for (const Ship& ship : game.fleets[side]) put(bytes, codeOf(ship, rules), kWord);
    put(bytes, game.calls[side].size(), kWord);
    for (const GridPosition cell : game.calls[side]) put(bytes, placeOf(cell, rules), width);
  }
}

std::size_t recordSize(std::string_view prefix) {
  return kRecordPrefixBytes + static_cast<std::size_t>(take(prefix, kWord));
}

GameMoves unpackMoves(std::string_view record, const Rules& rules) {
  const int width = cellWidth(rules);
  GameMoves moves;
  take(record, kWord);
  for (const Side side : kSides) {
    int ships = take(record, kByte);
    requireSound(ships == 0 || ships == rules.fleet.ships());
    while (ships-- > 0) moves.fleets[side].add(shipOf(take(record, kWord), rules));
    int calls = take(record, kWord);
    requireSound(calls <= rules.cells());
    while (calls-- > 0) moves.calls[side].add(cellAt(take(record, width), rules));
  }
  requireSound(record.empty());
  return moves;
}

}  // namespace battleship
