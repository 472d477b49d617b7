#include <utility>
#include <vector>

#include "battleship/strategies/adaptive/spots.h"
#include "battleship/strategies/expert/expert.h"
#include "opponents.h"
#include "regions.h"

namespace battleship::bench {
namespace {

/// Plays as `expert` does, but expects the unhit ships in the next of its regions each game.
class Hunter final : public Strategy {
 public:
  Hunter(const Rules& rules, std::vector<Region> regions)
      : spots_(rules),
        regions_(std::move(regions)),
        expert_(rules, expert::weightsFor(rules), expert::limitsFor(rules),
                [this](expert::ShipMap& map, const odds::Symmetry& turn, bool /*isEndgame*/) {
                  return favourRegion(map, turn);
                }) {}

  void newGame(Random& random) override { expert_.newGame(random); }
  GridPosition chooseShot(const OpponentGrid& grid, const Area& called, Random& random) override {
    return expert_.chooseShot(grid, called, random);
  }
  void learn(const PastGame& /*game*/) override { ++games_; }

 private:
  float favourRegion(expert::ShipMap& map, const odds::Symmetry& turn) const {
    constexpr float kOutside = 0.3F;
    const Region region = regions_[games_ % regions_.size()];
    for (std::size_t spot = 0; spot < spots_.size(); ++spot) {
      const Ship ship = turn(spots_[spot]);
      if (!region(spots_.rules(), spots_[spot]))
        map.bows[ship.length()][ship.direction()][map.shape.index(ship.bow())] *= kOutside;
    }
    // With less trust in its tuning, it keeps to its region in the endgame too.
    return 0.5F;
  }

  adaptive::Spots spots_;
  std::vector<Region> regions_;
  expert::Expert expert_;
  std::size_t games_ = 0;
};

}  // namespace

void addHunters(Registry& registry) {
  const auto add = [&](const char* name, const char* summary, const std::vector<Region>& regions) {
    registry.addStrategy(
        {name, summary,
         [=](const Rules& rules) { return std::make_unique<Hunter>(rules, regions); }, true});
  };
  add("sides", "hunts on the left first, then on the right, in turn", {left, right});
  add("rings", "hunts along the edge first, then in the middle, in turn", {rim, middle});
  add("thirds", "hunts at the top first, then the left, then the edge", {top, left, rim});
}

}  // namespace battleship::bench
