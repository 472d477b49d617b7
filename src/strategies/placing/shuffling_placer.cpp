#include <vector>

#include "battleship/core/layout_search.h"
#include "battleship/strategies/placing/sampler.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::placing {
namespace {

constexpr int kSearches = 16;
constexpr std::int64_t kSearchBudget = 2'000;
constexpr std::size_t kMovesPerShip = 500;

/// A rectangle of cells, and one of its symmetries: bit 0 mirrors it, bit 1 turns it upside down,
/// and bit 2 swaps the rows and columns of a square.
struct Flip {
  GridPosition topLeft;
  GridPosition bottomRight;
  unsigned symmetry;

  [[nodiscard]] GridPosition operator()(GridPosition cell) const {
    const int lastRow = bottomRight.rowIndex() - topLeft.rowIndex();
    const int lastColumn = bottomRight.columnIndex() - topLeft.columnIndex();
    int row = cell.rowIndex() - topLeft.rowIndex();
    int column = cell.columnIndex() - topLeft.columnIndex();
    if ((symmetry & 4) != 0 && lastRow == lastColumn) std::swap(row, column);
    return topLeft.moved((symmetry & 2) != 0 ? lastRow - row : row,
                         (symmetry & 1) != 0 ? lastColumn - column : column);
  }
  [[nodiscard]] Ship operator()(const Ship& ship) const {
    return {(*this)(ship.bow()), (*this)(ship.stern())};
  }
  [[nodiscard]] bool contains(GridPosition cell) const {
    return cell.rowIndex() >= topLeft.rowIndex() && cell.rowIndex() <= bottomRight.rowIndex() &&
           cell.columnIndex() >= topLeft.columnIndex() &&
           cell.columnIndex() <= bottomRight.columnIndex();
  }
};

/// Every move is as likely as the one that undoes it, which is what makes the chain uniform.
class ShufflingPlacer final : public Placer {
 public:
  explicit ShufflingPlacer(const Rules& rules)
      : rules_(rules), cornersMayTouch_(rules.touch == Touch::Corners) {
    const OpponentGrid empty(rules);
    Random random(0);
    for (int search = 0; search < kSearches; ++search) {
      const FoundLayout found = findLayout(empty, kSearchBudget, &random);
      if (found.verdict == Verdict::Possible) starts_.push_back(found.fleet);
    }
    if (starts_.empty()) {
      const FoundLayout found = findLayout(empty, kRulesBudget);
      if (found.verdict != Verdict::Possible) requireFleetFits(rules);
      starts_.push_back(found.fleet);
    }
  }

  Fleet place(Random& random) override {
    fleet_ = starts_[random.below(starts_.size())];
    const Flip whole{GridPosition::at(0, 0), GridPosition::at(rules_.rows - 1, rules_.columns - 1),
                     random.below(8U)};
    claims_.clear();
    for (Ship& ship : fleet_) {
      ship = whole(ship);
      claims_.add(Claim::of(rules_, ship));
    }
    for (std::size_t move = 0; move < kMovesPerShip * fleet_.size(); ++move) {
      const std::size_t ship = random.below(fleet_.size());
      switch (random.below(4)) {
        case 0: flipAround(ship, random); break;
        case 1: nudge(ship, random); break;
        default: jump(ship, random);
      }
    }
    return shuffleEqualShips(rules_, fleet_, random);
  }

  [[nodiscard]] bool isApproximate() const override { return true; }

 private:
  void jump(std::size_t index, Random& random) {
    const int row = random.below(rules_.rows);
    const int column = random.below(rules_.columns);
    const Direction direction = random.below(2) == 0 ? Direction::Across : Direction::Down;
    moveIfFree(index, Ship(GridPosition::at(row, column), direction, fleet_[index].length()));
  }

  void nudge(std::size_t index, Random& random) {
    const int down = random.below(3) - 1;
    const int right = random.below(3) - 1;
    const Ship& ship = fleet_[index];
    moveIfFree(index, Ship(ship.bow().moved(down, right), ship.stern().moved(down, right)));
  }

  void moveIfFree(std::size_t index, const Ship& ship) {
    if (!rules_.contains(ship)) return;
    const Claim claim = Claim::of(rules_, ship);
    for (std::size_t other = 0; other < fleet_.size(); ++other) {
      if (other != index && claim.clashes(claims_[other], cornersMayTouch_)) return;
    }
    fleet_[index] = ship;
    claims_[index] = claim;
  }

  /// Flips the rectangle around two ships, with all in it. This works on a full board too.
  void flipAround(std::size_t index, Random& random) {
    const Ship one = fleet_[index];
    const Ship two = fleet_[random.below(fleet_.size())];
    const Flip flip{
        GridPosition::at(std::min(one.bow().rowIndex(), two.bow().rowIndex()),
                         std::min(one.bow().columnIndex(), two.bow().columnIndex())),
        GridPosition::at(std::max(one.stern().rowIndex(), two.stern().rowIndex()),
                         std::max(one.stern().columnIndex(), two.stern().columnIndex())),
        random.below(8U)};
    const Claim box = Claim::of(rules_, Ship(flip.topLeft, flip.bottomRight));
    for (std::size_t other = 0; other < fleet_.size(); ++other) {
      const bool isInside =
          flip.contains(fleet_[other].bow()) && flip.contains(fleet_[other].stern());
      if (!isInside && box.clashes(claims_[other], cornersMayTouch_)) return;
    }
    for (std::size_t other = 0; other < fleet_.size(); ++other) {
      if (!box.clashes(claims_[other], cornersMayTouch_)) continue;
      fleet_[other] = flip(fleet_[other]);
      claims_[other] = Claim::of(rules_, fleet_[other]);
    }
  }

  Rules rules_;
  bool cornersMayTouch_;
  std::vector<Fleet> starts_;
  Fleet fleet_;
  InlineList<Claim, kMaxShips> claims_;
};

}  // namespace

std::unique_ptr<Placer> makeShufflingPlacer(const Rules& rules) {
  return std::make_unique<ShufflingPlacer>(rules);
}

}  // namespace battleship::placing
