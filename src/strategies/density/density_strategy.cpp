#include <bit>
#include <cstring>
#include <utility>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/density/follower.h"
#include "battleship/strategies/density/hunter.h"
#include "battleship/strategies/density/line_follower.h"
#include "battleship/strategies/density/long_hunter.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

/// Follows the earliest open hit that a ship afloat can cover, and hunts if there is none.
template <typename Hunter, typename Follower>
class DensityStrategy final : public Strategy {
 public:
  DensityStrategy(const Rules& rules, const Hunter& hunter)
      : fleet_(rules.fleet), search_{hunter}, ifAllMiss_{hunter} {
    reset(0);
  }

  void newGame(Random& random) override { reset(random.below(8U)); }

  [[gnu::flatten]] GridPosition chooseShot(const OpponentGrid& grid, const Area& called,
                                           Random& random) override {
    // Unlike `!=`, this compiles to no call.
    if (std::memcmp(&afloat_, &grid.mayBeAfloat(), sizeof afloat_) != 0) {
      setAfloat(grid.mayBeAfloat());
    }
    const GridPosition cell = &called == &kNothingCalled || called.empty()
                                  ? bestCell(grid)
                                  : bestCellOutside(called, grid);
    return cell.isValid() ? cell : randomCell(cellsWorthCalling(grid, called), random);
  }

 private:
  struct Search {
    Hunter hunter;
    /// No shot before this one is a hit worth following.
    std::size_t shotsDone = 0;
    std::size_t settledSeen = 0;

    std::span<const GridPosition> takeSettled(const OpponentGrid& grid) {
      return grid.settled().subspan(std::exchange(settledSeen, grid.settled().size()));
    }
  };

  static constexpr std::size_t kNoSalvo = kMaxCells + 1;

  void reset(unsigned symmetry) {
    search_.hunter.reset(symmetry);
    follower_.reset(symmetry);
    setAfloat(fleet_);
    search_.shotsDone = 0;
    search_.settledSeen = 0;
    shotsBeforeSalvo_ = kNoSalvo;
  }

  void setAfloat(const ShipCounts& afloat) {
    afloat_ = afloat;
    search_.hunter.setAfloat(afloat);
    follower_.setAfloat(afloat);
  }

  /// Not valid if no hit is worth following.
  [[gnu::always_inline]] GridPosition follow(Search& search, const OpponentGrid& grid,
                                             const Area& unknown) const {
    for (; search.shotsDone < grid.shots().size(); ++search.shotsDone) {
      const GridPosition shot = grid.shots()[search.shotsDone].position;
      if (!grid.openHits().contains(shot)) continue;
      const GridPosition next = follower_.bestCell(shot, grid, unknown);
      if (next.isValid()) return next;
      search.hunter.close(shot);
    }
    return {};
  }

  [[gnu::always_inline]] GridPosition bestCell(const OpponentGrid& grid) {
    const GridPosition next = follow(search_, grid, grid.unknown());
    return next.isValid() ? next : search_.hunter.bestCell(search_.takeSettled(grid));
  }

  /// The rest of a salvo is aimed as if the cells before it will miss.
  [[gnu::noinline, gnu::flatten]] GridPosition bestCellOutside(const Area& called,
                                                               const OpponentGrid& grid) {
    // A call usually adds one cell to those of the last call, and the search then goes on from
    // there.
    if (shotsBeforeSalvo_ != grid.shots().size() || !takeAsMisses(called, grid.rules().rows)) {
      shotsBeforeSalvo_ = grid.shots().size();
      ifAllMiss_ = search_;
      takenAsMisses_ = Area();
      toClose_.clear();
      takeAsMisses(called, grid.rules().rows);
    }
    const GridPosition next = follow(ifAllMiss_, grid, grid.unknown() - called);
    if (next.isValid()) return next;
    for (const GridPosition cell : ifAllMiss_.takeSettled(grid)) toClose_.add(cell);
    const GridPosition cell = ifAllMiss_.hunter.bestCell(toClose_);
    toClose_.clear();
    return cell;
  }

  /// False if `called` lacks a cell that was taken as a miss before.
  bool takeAsMisses(const Area& called, int rows) {
    unsigned changedRows = 0;
    for (int row = rows - 1; row >= 0; --row) {
      changedRows = 2 * changedRows + (called.row(row) != takenAsMisses_.row(row) ? 1 : 0);
    }
    for (; changedRows != 0; changedRows &= changedRows - 1) {
      const int row = std::countr_zero(changedRows);
      const Area::Row before = std::exchange(takenAsMisses_.row(row), called.row(row));
      if ((before & ~called.row(row)) != 0) return false;
      for (Area::Row added = called.row(row) ^ before; added != 0; added &= added - 1) {
        toClose_.add(GridPosition::at(row, std::countr_zero(added)));
      }
    }
    return true;
  }

  ShipCounts fleet_;
  ShipCounts afloat_;
  Follower follower_;
  Search search_;

  std::size_t shotsBeforeSalvo_ = kNoSalvo;
  Search ifAllMiss_;
  Area takenAsMisses_;
  /// The hunter hears of cells only when it is next asked, which takes one pass for all of them.
  InlineList<GridPosition, 2 * kMaxCells> toClose_;
};

std::unique_ptr<Strategy> makeDensityWith(const Rules& rules, density::Kernel kernel,
                                          density::LongKernel longKernel) {
  using namespace density;
  if (rules.fleet.longest() > kLongest) {
    return std::make_unique<DensityStrategy<LongHunter, LineFollower>>(
        rules, LongHunter(rules, longKernel));
  }
  if (rules.namesHits()) {
    return std::make_unique<DensityStrategy<Hunter, LineFollower>>(rules, Hunter(rules, kernel));
  }
  return std::make_unique<DensityStrategy<Hunter, Follower>>(rules, Hunter(rules, kernel));
}

}  // namespace

std::unique_ptr<Strategy> makePortableDensityStrategy(const Rules& rules) {
  return makeDensityWith(rules, density::portableKernel(), density::portableLongKernel());
}

std::unique_ptr<Strategy> makeDensityStrategy(const Rules& rules) {
  if (density::avx2Kernel() == nullptr) return makePortableDensityStrategy(rules);
  return makeDensityWith(rules, density::avx2Kernel(), density::avx2LongKernel());
}

}  // namespace battleship
