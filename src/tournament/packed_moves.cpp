#include "battleship/tournament/packed_moves.h"

#include "battleship/core/errors.h"

namespace battleship {
namespace {

constexpr int kByte = 1;
constexpr int kWord = 2;

/// How many lengths a ship's code has room for.
int lengthsIn(const Rules& rules) {
  constexpr int kVersion1 = 5;
  constexpr int kVersion2 = 8;
  static_assert(kMaxShipLength <= kVersion2, "longer ships need a new version");
  return rules.fleet.longest() <= kVersion1 ? kVersion1 : kVersion2;
}

int cellWidth(const Rules& rules) { return rules.cells() <= 256 ? kByte : kWord; }

void put(char*& next, std::size_t value, int width) {
  *next++ = static_cast<char>(value & 0xff);
  if (width == kWord) *next++ = static_cast<char>(value >> 8);
}

[[noreturn]] void failAsDamaged() { throw InputError("its moves are damaged"); }

void requireSound(bool isSound) {
  if (!isSound) failAsDamaged();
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
  return rules.cellAt(place);
}

std::size_t codeOf(const Ship& ship, const Rules& rules, std::size_t lengths) {
  const std::size_t lie =
      2 * rules.indexOf(ship.bow()) + (ship.direction() == Direction::Down ? 1 : 0);
  return lengths * lie + static_cast<std::size_t>(ship.length() - 1);
}

Ship shipOf(int code, const Rules& rules) {
  const int lie = code / lengthsIn(rules);
  const Ship ship(cellAt(lie / 2, rules), lie % 2 == 1 ? Direction::Down : Direction::Across,
                  code % lengthsIn(rules) + 1);
  requireSound(rules.contains(ship));
  return ship;
}

}  // namespace

std::string_view movesHeader(const Rules& rules) {
  return lengthsIn(rules) == 5 ? "battleship moves 1\n" : "battleship moves 2\n";
}

void packMoves(std::string& bytes, const Rules& rules, const RefereedGame& game) {
  const int width = cellWidth(rules);
  const auto lengths = static_cast<std::size_t>(lengthsIn(rules));
  const std::size_t ships = game.fleets.a.size() + game.fleets.b.size();
  const std::size_t calls = game.calls.a.size() + game.calls.b.size();
  const std::size_t size =
      kSides.size() * (kByte + kWord) + ships * kWord + calls * std::size_t(width);
  bytes.resize(bytes.size() + kWord + size);
  char* next = &bytes[bytes.size() - kWord - size];
  put(next, size, kWord);
  for (const Side side : kSides) {
    put(next, game.fleets[side].size(), kByte);
    for (const Ship& ship : game.fleets[side]) put(next, codeOf(ship, rules, lengths), kWord);
    put(next, game.calls[side].size(), kWord);
    for (const GridPosition cell : game.calls[side]) put(next, rules.indexOf(cell), width);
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

// It runs for every game of a run, so it stays with places and makes no cells of them.
void countMoves(std::string_view record, const Rules& rules, const PerSide<CellCounts*>& counts) {
  const int width = cellWidth(rules);
  const int lengths = lengthsIn(rules);
  take(record, kWord);
  for (const Side side : kSides) {
    std::uint64_t* const hides = counts[side]->hides.data();
    std::uint64_t* const fires = counts[side]->fires.data();
    int ships = take(record, kByte);
    counts[side]->gamesWithFleet += ships > 0 ? 1 : 0;
    while (ships-- > 0) {
      const int code = take(record, kWord);
      const int lie = code / lengths;
      const int step = lie % 2 == 1 ? rules.columns : 1;
      for (int index = 0; index <= code % lengths; ++index) ++hides[lie / 2 + index * step];
    }
    int calls = take(record, kWord);
    counts[side]->gamesWithShots += calls > 0 ? 1 : 0;
    while (calls-- > 0) ++fires[take(record, width)];
  }
}

}  // namespace battleship
