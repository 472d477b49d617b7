#include "battleship/core/layout_search.h"
#include "battleship/strategies/built_in.h"

namespace battleship {
namespace {

/// Starting over at any clash makes every layout equally likely.
class UniformPlacer final : public Placer {
 public:
  explicit UniformPlacer(const Rules& rules) : rules_(rules), lengths_(rules.fleet.lengths()) {}

  Fleet place(Random& random) override {
    Fleet fleet;
    for (int attempt = 0; attempt < 5'000'000; ++attempt) {
      fleet.clear();
      while (fleet.size() < lengths_.size() && addShip(fleet, random)) {
      }
      if (fleet.size() == lengths_.size()) return fleet;
    }
    return findLayout(OpponentGrid(rules_), kRulesBudget).fleet;
  }

 private:
  bool addShip(Fleet& fleet, Random& random) const {
    Ship ship;
    while (!rules_.contains(ship)) {
      const int row = random.below(rules_.rows);
      const int column = random.below(rules_.columns);
      const Direction direction = random.below(2) == 0 ? Direction::Across : Direction::Down;
      ship = Ship(GridPosition::at(row, column), direction, lengths_[fleet.size()]);
    }
    for (const Ship& other : fleet) {
      if (rules_.shipsMayTouch ? ship.overlaps(other) : ship.touches(other)) return false;
    }
    fleet.add(ship);
    return true;
  }

  Rules rules_;
  InlineList<int, kMaxShips> lengths_;
};

}  // namespace

std::unique_ptr<Placer> makeUniformPlacer(const Rules& rules) {
  return std::make_unique<UniformPlacer>(rules);
}

}  // namespace battleship
