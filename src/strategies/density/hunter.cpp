#include "battleship/strategies/density/hunter.h"

#include <bit>
#include <cstring>

namespace battleship::density {
namespace {

/// Placements are scaled so that a cell with all the room there is has up to this heat each way.
constexpr int kFullHeat = 100;
/// A two-cell ship covers a dark square of a chessboard, so the light ones need not be searched.
constexpr std::uint8_t kDarkSquareBonus = 25;
/// A crowded fleet is pushed to the edge, which counting each ship alone does not see.
constexpr std::uint8_t kEdgeBonus = 42;

/// A fleet does so once it takes nearly half the board, with the water that must part its ships.
bool prefersEdge(const Rules& rules) {
  const int claimed = 2 * (rules.fleet.cells() + rules.fleet.ships());
  return rules.touch != Touch::Yes && claimed * 100 >= 45 * (rules.rows + 1) * (rules.columns + 1);
}

constexpr std::uint8_t kindOf(bool isDark, bool isOnEdge) {
  return static_cast<std::uint8_t>(1 + (isDark ? 1 : 0) + (isOnEdge ? 2 : 0));
}

constexpr std::uint8_t room(int before, int after) {
  return static_cast<std::uint8_t>(sideRoom(before) << 4 | sideRoom(after));
}

/// For each length and room, the placements along one line that cross the cell.
constexpr auto kPlacements = [] {
  std::array<Table, kLongest + 1> tables{};
  for (int length = 2; length <= kLongest; ++length) {
    for (int before = 0; before <= kReach; ++before) {
      for (int after = 0; after <= kReach; ++after) {
        const int span = std::min(before, length - 1) + 1 + std::min(after, length - 1);
        tables[static_cast<std::size_t>(length)][slotOf(sideRoom(before), sideRoom(after))] =
            static_cast<std::uint8_t>(std::max(0, span - length + 1));
      }
    }
  }
  return tables;
}();

Orientation orientationOf(const Rules& rules, unsigned symmetry) {
  Orientation orientation{0, rules.columns, 1};
  if ((symmetry & 4) != 0 && rules.rows == rules.columns) orientation = {0, 1, rules.columns};
  if ((symmetry & 2) != 0) {
    orientation.origin += (rules.rows - 1) * orientation.rowStep;
    orientation.rowStep *= -1;
  }
  if ((symmetry & 1) != 0) {
    orientation.origin += (rules.columns - 1) * orientation.columnStep;
    orientation.columnStep *= -1;
  }
  return orientation;
}

}  // namespace

struct Hunter::Tables {
  explicit Tables(const Rules& rules) {
    for (unsigned symmetry = 0; symmetry < views.size(); ++symmetry) {
      views[symmetry] = BoardView(rules, orientationOf(rules, symmetry));
    }
    for (const GridPosition cell : rules.board()) {
      const std::size_t index = views[0].orientation.indexOf(cell);
      const int row = cell.rowIndex();
      const int column = cell.columnIndex();
      empty.across[index] = room(column, rules.columns - 1 - column);
      empty.down[index] = room(row, rules.rows - 1 - row);
      const bool isOnEdge =
          row == 0 || column == 0 || row == rules.rows - 1 || column == rules.columns - 1;
      empty.kind[index] = kindOf((row + column) % 2 == 0, isOnEdge);
    }
    cutLine(stencil.across, 1);
    cutLine(stencil.down, static_cast<std::size_t>(rules.columns));
    stencil.kind.fill(0xff);
    stencil.kind[kPaddedCells] = 0;
  }

  // Where this runs on into the next row, the edge has left those cells less room already.
  static void cutLine(std::span<std::uint8_t> plane, std::size_t step) {
    std::fill(plane.begin(), plane.end(), 0xff);
    plane[kPaddedCells] = 0;
    for (int between = 0; between < kReach; ++between) {
      const std::size_t distance = step * static_cast<std::size_t>(between + 1);
      plane[kPaddedCells - distance] = room(kReach, between);
      plane[kPaddedCells + distance] = room(between, kReach);
    }
  }

  Planes<kPaddedCells> empty{};
  Stencil stencil{};
  std::array<BoardView, 8> views{};
};

Hunter::Hunter(const Rules& rules, Kernel kernel)
    : kernel_(kernel), prefersEdge_(prefersEdge(rules)), tables_(std::make_shared<Tables>(rules)) {
  heat_.cells = static_cast<std::size_t>(rules.cells());
  heat_.stencil = &tables_->stencil;
}

void Hunter::reset(unsigned symmetry) {
  heat_.orientation = tables_->views[symmetry].orientation;
  cellAt_ = tables_->views[symmetry].cellAt.data();
  for (std::size_t start = 0; start < heat_.cells; start += kBlockCells) {
    std::memcpy(&heat_.planes.across[start], &tables_->empty.across[start], kBlockCells);
    std::memcpy(&heat_.planes.down[start], &tables_->empty.down[start], kBlockCells);
    std::memcpy(&heat_.planes.kind[start], &tables_->empty.kind[start], kBlockCells);
  }
}

// One-cell ships fit every open cell alike, so they need no more than a mark. No weight passes 255,
// since a cell has at most 130 placements each way, so eight can be summed in one word.
void Hunter::setAfloat(const ShipCounts& afloat) {
  using Words = std::array<std::uint64_t, 2>;
  const std::uint64_t mark = afloat[1] > 0 ? 0x0101'0101'0101'0101 : 0;
  Words byRoom{mark, mark};
  int mostPlacements = 0;
#pragma GCC unroll 4
  for (int length = 2; length <= kLongest; ++length) {
    mostPlacements += length * afloat[length];
  }
  const int scale = std::max(1, kFullHeat / std::max(1, mostPlacements));
#pragma GCC unroll 4
  for (int length = 2; length <= kLongest; ++length) {
    const auto placements =
        __builtin_bit_cast(Words, kPlacements[static_cast<std::size_t>(length)]);
    const int weight = afloat[length] * scale;
    byRoom[0] += placements[0] * static_cast<std::uint64_t>(weight);
    byRoom[1] += placements[1] * static_cast<std::uint64_t>(weight);
  }
  heat_.weights.byRoom = __builtin_bit_cast(Table, byRoom);

  const std::uint8_t dark = !prefersEdge_ && afloat[1] == 0 && afloat[2] > 0 ? kDarkSquareBonus : 0;
  const std::uint8_t edge = prefersEdge_ ? kEdgeBonus : 0;
  heat_.weights.bonusByKind[kindOf(true, false)] = dark;
  heat_.weights.bonusByKind[kindOf(false, true)] = edge;
  heat_.weights.bonusByKind[kindOf(true, true)] = std::max(dark, edge);
}

}  // namespace battleship::density
