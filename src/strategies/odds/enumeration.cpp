#include <algorithm>
#include <map>

#include "battleship/core/interrupt.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/odds/clashing_pairs.h"
#include "battleship/strategies/odds/cover_search.h"
#include "battleship/strategies/odds/methods.h"
#include "battleship/strategies/odds/puzzle.h"
#include "battleship/strategies/odds/three_ships.h"

namespace battleship::odds {
namespace {

/// On larger boards a table of pairs costs more than it saves.
constexpr std::size_t kMaxSlotsForPairs = 2048;
constexpr std::int64_t kLeafCost = 12;
constexpr std::int64_t kPassCost = 200;
/// Of one answer of `ThreeShips`, for each cell of the board.
constexpr std::int64_t kThreeShipsCost = 4;
/// Keeps the orders of equal ships, and with them every count, far inside 64 bits.
constexpr int kMaxFreeShips = 10;

/// One ship of a pass. Each labelled layout found with it in a spot adds `credit` there.
struct Step {
  int length;
  double credit;
};

/// Equal ships are told apart while counting, and their orders divided out afterwards. The ships
/// counted in closed form earn no credit, so further passes put them first.
class Enumeration {
 public:
  Enumeration(const SpotTable& table, std::int64_t work)
      : table_(table),
        work_(work),
        // A cover of the hits need not share their symmetry.
        symmetries_(table.hitCount() == 0 ? symmetriesOf(table.puzzle()) : SpotSymmetries()),
        shares_(table.puzzle().spots.size()),
        free_(kMaxShips + 1, table.words()) {}

  std::optional<ExactCount> run() {
    if (!forEachCover(table_, work_, [&](const Cover& cover) { complete(cover); })) return {};
    if (total_ == 0) return ExactCount{"0", {}};
    for (double& share : shares_) share /= static_cast<double>(total_);
    return ExactCount{std::to_string(total_), averagedOver(symmetries_, shares_)};
  }

 private:
  void complete(const Cover& cover) {
    if (isOutOfReach(cover)) {
      work_ = -1;
      return;
    }
    std::int64_t orders = 1;
    for (int length = 1; length <= kMaxShipLength; ++length) {
      for (int ship = 2; ship <= cover.rest[length]; ++ship) orders *= ship;
    }
    std::int64_t layouts = 1;
    PerLength<bool> credited;
    while (layouts > 0 && planPass(cover.rest, credited, orders)) layouts = runPass(cover) / orders;
    total_ += layouts;
    for (const std::size_t slot : cover.slots) {
      shares_[table_.spot(slot)] += static_cast<double>(layouts);
    }
  }

  /// How many of `ships` are counted in closed form.
  [[nodiscard]] int closedOf(int ships) const {
    if (ships > 3 && table_.puzzle().rules.touch == Touch::Yes) return 3;
    return std::clamp(ships - 1, 0, table_.slots() <= kMaxSlotsForPairs ? 2 : 1);
  }

  [[nodiscard]] std::int64_t threeShipsCost() const {
    return kThreeShipsCost * table_.puzzle().rules.cells();
  }

  [[nodiscard]] bool isOutOfReach(const Cover& cover) const {
    const auto lengths = cover.rest.lengths();
    const bool closesThree = closedOf(cover.rest.ships()) == 3;
    double work = static_cast<double>(closesThree ? threeShipsCost() : kLeafCost) /
                  static_cast<double>(symmetries_.size() + 1);
    for (std::size_t index = 0; index + (closesThree ? 3 : 2) < lengths.size(); ++index) {
      work *= countBits(cover.free, table_.segment(lengths[index]));
    }
    return work > 0 && (lengths.size() > kMaxFreeShips || work > static_cast<double>(work_));
  }

  /// Orders the ships so that lengths without credit come first. False if there are none.
  bool planPass(ShipCounts rest, PerLength<bool>& credited, std::int64_t orders) {
    const int ships = rest.ships();
    tried_ = static_cast<std::size_t>(ships - closedOf(ships));
    steps_.clear();
    for (int length = kMaxShipLength; length >= 1 && steps_.size() < tried_; --length) {
      if (rest[length] == 0 || credited[length]) continue;
      credited[length] = true;
      steps_.add({length, rest[length] / static_cast<double>(orders)});
      rest.remove(length);
    }
    if (steps_.empty()) return false;
    for (const int length : rest.lengths()) steps_.add({length, 0});
    return true;
  }

  std::int64_t runPass(const Cover& cover) {
    work_ -= kPassCost;
    std::copy_n(cover.free, table_.words(), free_[0]);
    pairs_ = nullptr;
    if (steps_.size() == tried_ + 2) {
      const int first = steps_[tried_].length;
      const int second = steps_.back().length;
      pairs_ = &pairTables_.try_emplace({first, second}, table_, first, second).first->second;
      freePairs_ = BitRows(tried_, pairs_->words());
      freePairs_.include(0, pairs_->all());
      for (const std::size_t slot : cover.slots) {
        freePairs_.assignWithout(0, freePairs_[0], pairs_->brokenBy(slot));
      }
    }
    return place(0, 1);
  }

  /// How many spots this one stands for as the first ship's: its orbit if it is the least of it.
  [[nodiscard]] int copiesOf(std::size_t spot) const {
    std::size_t fixing = 1;
    for (const auto& images : symmetries_) {
      if (images[spot] < spot) return 0;
      if (images[spot] == spot) ++fixing;
    }
    return static_cast<int>((symmetries_.size() + 1) / fixing);
  }

  std::int64_t place(std::size_t depth, int copies) {
    if (depth + 1 == tried_ && steps_.size() == tried_ + 3) return placeLastFour(depth, copies);
    if (depth + 1 == tried_) return onFastPath([&] { return placeLast(depth, copies); });
    InterruptScope::poll();
    std::int64_t sum = 0;
    forEachBit(free_[depth], table_.segment(steps_[depth].length), [&](std::size_t slot) {
      const int weight = depth == 0 ? copiesOf(table_.spot(slot)) : copies;
      if (weight == 0 || work_ < 0) return;
      work_ -= kPassCost;
      free_.assignWithout(depth + 1, free_[depth], table_.clashes(slot));
      if (pairs_ != nullptr) {
        freePairs_.assignWithout(depth + 1, freePairs_[depth], pairs_->brokenBy(slot));
      }
      const std::int64_t layouts = place(depth + 1, weight);
      shares_[table_.spot(slot)] += static_cast<double>(layouts) * steps_[depth].credit;
      sum += layouts;
    });
    return sum;
  }

  std::int64_t placeLast(std::size_t depth, int copies) {
    const Word* const free = free_[depth];
    const Segment last = table_.segment(steps_.back().length);
    const auto cost = kLeafCost + static_cast<std::int64_t>(pairs_ ? pairs_->words() : last.size());
    const Step step = steps_[depth];
    work_ -= cost * countBits(free, table_.segment(step.length));
    std::int64_t sum = 0;
    forEachBit(free, table_.segment(step.length), [&](std::size_t slot) {
      std::int64_t layouts = copies;
      if (pairs_ != nullptr) {
        layouts *= pairs_->waysAfter(slot, free, freePairs_[depth]);
      } else if (steps_.size() > tried_) {
        layouts *= countWithout(free, table_.clashes(slot), last);
      }
      shares_[table_.spot(slot)] += static_cast<double>(layouts) * step.credit;
      sum += layouts;
    });
    return sum;
  }

  std::int64_t placeLastFour(std::size_t depth, int copies) {
    constexpr std::size_t kLanes = ThreeShips::kLanes;
    if (!threeShips_) threeShips_.emplace(table_);
    threeShips_->prepare({steps_[tried_].length, steps_[tried_ + 1].length, steps_.back().length},
                         free_[depth]);
    std::array<std::int64_t, kLanes> ways{};
    std::size_t known = 0;
    std::int64_t sum = 0;
    forEachBit(free_[depth], table_.segment(steps_[depth].length), [&](std::size_t slot) {
      if (slot >= known) {
        ways = threeShips_->waysAfter(slot / kLanes * kLanes);
        known = (slot / kLanes + 1) * kLanes;
        work_ -= threeShipsCost() * std::int64_t{kLanes};
      }
      const std::int64_t layouts = copies * ways[slot % kLanes];
      shares_[table_.spot(slot)] += static_cast<double>(layouts) * steps_[depth].credit;
      sum += layouts;
    });
    return sum;
  }

  const SpotTable& table_;
  std::int64_t work_;
  SpotSymmetries symmetries_;
  std::map<std::pair<int, int>, ClashingPairs> pairTables_;
  std::optional<ThreeShips> threeShips_;
  std::vector<double> shares_;
  std::int64_t total_ = 0;

  // The pass under way.
  InlineList<Step, kMaxShips> steps_;
  std::size_t tried_ = 0;
  const ClashingPairs* pairs_ = nullptr;
  BitRows free_;
  BitRows freePairs_;
};

}  // namespace

std::optional<ExactCount> countByEnumeration(const SpotTable& table, std::int64_t work) {
  return Enumeration(table, work).run();
}

}  // namespace battleship::odds
