#include "battleship/strategies/density/long_hunter.h"

#include <cstring>

#include "battleship/strategies/odds/symmetry.h"

namespace battleship::density {

struct LongHunter::Tables {
  explicit Tables(const Rules& rules) {
    for (std::size_t number = 0; number < views.size(); ++number) {
      const odds::Symmetry symmetry(rules,
                                    static_cast<int>(number) % odds::Symmetry::countFor(rules));
      const auto indexOf = [&](int row, int column) {
        return static_cast<int>(rules.indexOf(symmetry.undo(GridPosition::at(row, column))));
      };
      const int origin = indexOf(0, 0);
      views[number] = BoardView(rules, {origin, indexOf(1, 0) - origin, indexOf(0, 1) - origin});
    }
    for (const GridPosition cell : rules.board()) {
      const std::array toEdge{cell.columnIndex() + 1, rules.columns - cell.columnIndex(),
                              cell.rowIndex() + 1, rules.rows - cell.rowIndex()};
      for (std::size_t way = 0; way < empty.size(); ++way) {
        empty[way][rules.indexOf(cell)] =
            static_cast<std::uint8_t>(std::min(toEdge[way], kMaxShipLength));
      }
    }
    // Where this runs on into the next row, the edge is nearer to those cells already.
    const std::array steps{1, -1, rules.columns, -rules.columns};
    for (std::size_t way = 0; way < stencil.size(); ++way) {
      stencil[way].fill(kMaxShipLength);
      for (int distance = 0; distance < kMaxShipLength; ++distance) {
        const int index = int{kPaddedCells} + distance * steps[way];
        stencil[way][static_cast<std::size_t>(index)] = static_cast<std::uint8_t>(distance);
      }
    }
  }

  Distances<kPaddedCells> empty{};
  LongStencil stencil{};
  std::array<BoardView, 8> views{};
};

LongHunter::LongHunter(const Rules& rules, LongKernel kernel)
    : kernel_(kernel), tables_(std::make_shared<Tables>(rules)) {
  heat_.cells = static_cast<std::size_t>(rules.cells());
  heat_.stencil = &tables_->stencil;
}

void LongHunter::reset(unsigned symmetry) {
  heat_.orientation = tables_->views[symmetry].orientation;
  cellAt_ = tables_->views[symmetry].cellAt.data();
  for (std::size_t way = 0; way < heat_.distances.size(); ++way) {
    for (std::size_t start = 0; start < heat_.cells; start += kBlockCells) {
      std::memcpy(&heat_.distances[way][start], &tables_->empty[way][start], kBlockCells);
    }
  }
}

}  // namespace battleship::density
