#include "battleship/strategies/adaptive/relations.h"

#include <algorithm>

namespace battleship::adaptive {
namespace {

/// How close a ship lies to some others.
class Closeness {
 public:
  static constexpr int kPackings = 8;
  static constexpr int kDistances = 4;

  /// `rows` and `columns` count the lines that the ship shares with the other. They are negative
  /// for a gap.
  void add(int rows, int columns) {
    ++ships_;
    sharedWater_ += std::max(0, rows + 2) * std::max(0, columns + 2);
    gap_ = std::min(gap_, -std::min(rows, columns));
  }

  [[nodiscard]] int packing() const {
    return ships_ == 0 ? 0 : 1 + std::min((sharedWater_ + 1) / 2, kPackings - 2);
  }
  [[nodiscard]] int distance() const {
    return ships_ == 0 ? 0 : 1 + static_cast<int>(gap_ > 1) + static_cast<int>(gap_ > 3);
  }

 private:
  int ships_ = 0;
  int sharedWater_ = 0;
  int gap_ = kMaxSide;
};

}  // namespace

Relations relationsOf(const Rules& rules, const Ship& ship, const KnownShips& others) {
  const int shortestBig = shortestBigLength(rules);
  Closeness all;
  Closeness big;
  int parallel = 0;
  for (const Ship& other : others.ships) {
    const int rows = std::min(ship.stern().rowIndex(), other.stern().rowIndex()) + 1 -
                     std::max(ship.bow().rowIndex(), other.bow().rowIndex());
    const int columns = std::min(ship.stern().columnIndex(), other.stern().columnIndex()) + 1 -
                        std::max(ship.bow().columnIndex(), other.bow().columnIndex());
    all.add(rows, columns);
    if (other.length() >= shortestBig) big.add(rows, columns);
    if (other.length() > 1) parallel += other.direction() == ship.direction() ? 1 : -1;
  }

  const int size = ship.length() >= shortestBig ? 0 : 1;
  Relations relations{};
  const auto set = [&](Relation relation, int category) {
    relations[relation] = static_cast<std::uint8_t>(category);
  };
  set(kContact, contactOf(ship, others.cells));
  set(kPacking, all.packing());
  set(kDistance, all.distance());
  set(kAlignment, parallel == 0 || ship.length() == 1 ? 0 : 1 + static_cast<int>(parallel < 0));
  set(kBigPacking, size * Closeness::kPackings + big.packing());
  set(kBigDistance, size * Closeness::kDistances + big.distance());
  set(kPackingByLength, (ship.length() - 1) * Closeness::kPackings + all.packing());
  return relations;
}

std::uint8_t contactOf(const Ship& ship, const Area& cells) {
  const GridPosition bow = ship.bow();
  const GridPosition stern = ship.stern();
  const Area::Row columns =
      (Area::Row{2} << stern.columnIndex()) - (Area::Row{1} << bow.columnIndex());
  const Area::Row flanks = (columns << 1 | columns >> 1) & ~columns;
  const Area::Row aboveAndBelow =
      (bow.rowIndex() > 0 ? cells.row(bow.rowIndex() - 1) : 0) | cells.row(stern.rowIndex() + 1);
  Area::Row level = 0;
  for (int row = bow.rowIndex(); row <= stern.rowIndex(); ++row) level |= cells.row(row);
  if (((aboveAndBelow & columns) | (level & flanks)) != 0) return 2;
  return (aboveAndBelow & flanks) != 0 ? 1 : 0;
}

}  // namespace battleship::adaptive
