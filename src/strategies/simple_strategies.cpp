// The strategies that take a few lines each: `random`, and those that hunt for a ship and then
// follow its hits depth first.

#include <array>
#include <span>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

/// Every `spacing`-th diagonal. A ship at least that long cannot lie between two of them.
constexpr Area diagonals(int spacing, int offset) {
  std::uint64_t pattern = 0;
  for (int column = offset; column < kMaxSide + spacing; column += spacing)
    pattern |= 1ULL << column;
  Area area;
  for (int row = 0, shift = 0; row < kMaxSide; ++row) {
    area.row(row) = static_cast<Area::Row>(pattern >> shift);
    shift = shift + 1 == spacing ? 0 : shift + 1;
  }
  return area;
}

constexpr auto kDiagonals = [] {
  std::array<std::array<Area, kMaxShipLength>, kMaxShipLength + 1> all{};
  for (std::size_t spacing = 2; spacing < all.size(); ++spacing) {
    for (std::size_t offset = 0; offset < spacing; ++offset) {
      all[spacing][offset] = diagonals(static_cast<int>(spacing), static_cast<int>(offset));
    }
  }
  return all;
}();

/// The part of `cells` on those diagonals that have the fewest of them, but some.
Area smallestNet(const Area& cells, int spacing) {
  Area smallest = cells;
  int fewest = cells.count();
  const auto size = static_cast<std::size_t>(spacing);
  for (const Area& lines : std::span(kDiagonals[size]).first(size)) {
    const Area net = cells & lines;
    const int count = net.count();
    if (count == 0 || count >= fewest) continue;
    smallest = net;
    fewest = count;
  }
  return smallest;
}

class RandomStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    return randomCell(grid.unshot() - called, random);
  }
};

/// Follows the open hits, and hunts on diagonals or anywhere while there are none.
template <bool UsesParity>
class DfsStrategy final : public Strategy {
 public:
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    if (const auto next = followHits(grid, called)) return *next;
    const Area cells = cellsWorthCalling(grid, called);
    if (!UsesParity) return randomCell(cells, random);
    // One-cell ships can hide anywhere, so they are left until the others are found.
    int spacing = 2;
    while (spacing <= kMaxShipLength && grid.mayBeAfloat()[spacing] == 0) ++spacing;
    if (spacing > kMaxShipLength) return randomCell(cells, random);
    return randomCell(onFastPath([&] { return smallestNet(cells, spacing); }), random);
  }
};

class DfsDensityStrategy final : public Strategy {
 public:
  explicit DfsDensityStrategy(const Rules& rules) : hunter_(makeDensityStrategy(rules)) {}

  void newGame(Random& random) override { hunter_->newGame(random); }

  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    if (const auto next = followHits(grid, called)) return *next;
    return hunter_->chooseShot(grid, called, random);
  }

 private:
  std::unique_ptr<Strategy> hunter_;
};

}  // namespace

std::unique_ptr<Strategy> makeRandomStrategy(const Rules& /*rules*/) {
  return std::make_unique<RandomStrategy>();
}

std::unique_ptr<Strategy> makeDfsStrategy(const Rules& /*rules*/) {
  return std::make_unique<DfsStrategy<false>>();
}

std::unique_ptr<Strategy> makeParityStrategy(const Rules& /*rules*/) {
  return std::make_unique<DfsStrategy<true>>();
}

std::unique_ptr<Strategy> makeDfsDensityStrategy(const Rules& rules) {
  return std::make_unique<DfsDensityStrategy>(rules);
}

}  // namespace battleship
