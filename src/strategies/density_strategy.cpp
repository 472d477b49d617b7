#include <cstring>
#include <utility>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/density/follower.h"
#include "battleship/strategies/density/hunter.h"
#include "battleship/strategies/density/plain.h"
#include "battleship/strategies/targeting.h"

namespace battleship {
namespace {

/// Follows the earliest open hit that a ship afloat can cover, and hunts if there is none.
template <typename Hunter, typename Follower>
class DensityStrategy final : public Strategy {
 public:
  DensityStrategy(const Rules& rules, Hunter hunter)
      : fleet_(rules.fleet), hunter_(std::move(hunter)) {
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
                                  ? bestCell(grid, grid.unknown())
                                  : bestCellOutside(called, grid);
    return cell.isValid() ? cell : randomCell(cellsWorthCalling(grid, called), random);
  }

 private:
  void reset(unsigned symmetry) {
    hunter_.reset(symmetry);
    follower_.reset(symmetry);
    setAfloat(fleet_);
    shotsDone_ = 0;
    settledSeen_ = 0;
  }

  void setAfloat(const ShipCounts& afloat) {
    afloat_ = afloat;
    hunter_.setAfloat(afloat);
    follower_.setAfloat(afloat);
  }

  [[gnu::always_inline]] GridPosition bestCell(const OpponentGrid& grid, const Area& unknown) {
    for (; shotsDone_ < grid.shots().size(); ++shotsDone_) {
      const GridPosition shot = grid.shots()[shotsDone_].position;
      if (!grid.openHits().contains(shot)) continue;
      const GridPosition next = follower_.bestCell(shot, grid, unknown);
      if (next.isValid()) return next;
      hunter_.close(shot);
    }
    const auto closing = grid.settled().subspan(settledSeen_);
    settledSeen_ = grid.settled().size();
    return hunter_.bestCell(closing);
  }

  /// The rest of a salvo is aimed as if the cells before it will miss.
  [[gnu::noinline]] GridPosition bestCellOutside(const Area& called,
                                                 const OpponentGrid& grid) const {
    DensityStrategy ifAllMiss = *this;
    for (const GridPosition cell : called) ifAllMiss.hunter_.close(cell);
    return ifAllMiss.bestCell(grid, grid.unknown() - called);
  }

  ShipCounts fleet_;
  ShipCounts afloat_;
  Hunter hunter_;
  Follower follower_;
  /// No shot before this one is a hit worth following.
  std::size_t shotsDone_ = 0;
  std::size_t settledSeen_ = 0;
};

std::unique_ptr<Strategy> makeDensityWith(const Rules& rules, density::Kernel kernel) {
  using namespace density;
  if (rules.fleet.longest() > kLongest) {
    return std::make_unique<DensityStrategy<PlainHunter, PlainFollower>>(rules, PlainHunter(rules));
  }
  if (rules.namesHits()) {
    return std::make_unique<DensityStrategy<Hunter, PlainFollower>>(rules, Hunter(rules, kernel));
  }
  return std::make_unique<DensityStrategy<Hunter, Follower>>(rules, Hunter(rules, kernel));
}

}  // namespace

std::unique_ptr<Strategy> makePortableDensityStrategy(const Rules& rules) {
  return makeDensityWith(rules, density::portableKernel());
}

std::unique_ptr<Strategy> makeDensityStrategy(const Rules& rules) {
  const density::Kernel vector = density::avx2Kernel();
  return makeDensityWith(rules, vector != nullptr ? vector : density::portableKernel());
}

}  // namespace battleship
