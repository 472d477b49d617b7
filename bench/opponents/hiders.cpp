#include <utility>
#include <vector>

#include "battleship/strategies/adaptive/spots.h"
#include "battleship/strategies/built_in.h"
#include "opponents.h"
#include "regions.h"

namespace battleship::bench {
namespace {

struct Habit {
  /// Where the big ships go, and where the small ones do.
  Region big = anywhere;
  Region small = anywhere;
  /// A big ship's weight is multiplied by this for each cell around it that it shares with another.
  double packing = 1;
  /// Ships that are longer than the fleet's shortest by this much are big.
  int bigBy = 1;
};

/// Takes the next of its habits each game, and places ship after ship, the longest first.
class Hider final : public Placer {
 public:
  Hider(const Rules& rules, std::vector<Habit> habits)
      : spots_(rules), uniform_(makeUniformPlacer(rules)), habits_(std::move(habits)) {}

  Fleet place(Random& random) override {
    constexpr int kTries = 1000;
    const auto lengths = spots_.rules().fleet.lengths();
    for (int attempt = 0; attempt < kTries; ++attempt) {
      Fleet fleet;
      while (fleet.size() < lengths.size() && addShip(fleet, lengths[fleet.size()], random)) {
      }
      if (fleet.size() == lengths.size()) return fleet;
    }
    return uniform_->place(random);
  }
  void learn(const PastGame& /*game*/) override { ++games_; }

 private:
  /// Returns false if there is no room.
  bool addShip(Fleet& fleet, int length, Random& random) const {
    constexpr double kOutside = 0.02;
    const Rules& rules = spots_.rules();
    const Habit& habit = habits_[games_ % habits_.size()];
    const bool isBig = length >= rules.fleet.lengths().back() + habit.bigBy;
    Area around;
    for (const Ship& other : fleet) around |= other.blockedArea();
    Ship chosen;
    double total = 0;
    for (const std::size_t index : spots_.within(spots_.roomFor({}, fleet), length)) {
      const Ship& spot = spots_[index];
      const int shared = isBig ? (around & spot.blockedArea() & rules.board()).count() : 0;
      const double weight = ((isBig ? habit.big : habit.small)(rules, spot) ? 1 : kOutside) *
                            adaptive::power(habit.packing, shared);
      total += weight;
      if (random.unit() * total < weight) chosen = spot;
    }
    if (total > 0) fleet.add(chosen);
    return total > 0;
  }

  adaptive::Spots spots_;
  std::unique_ptr<Placer> uniform_;
  std::vector<Habit> habits_;
  std::size_t games_ = 0;
};

}  // namespace

void addHiders(Registry& registry) {
  const auto add = [&](const char* name, const char* summary, const std::vector<Habit>& habits) {
    registry.addPlacer({name, summary,
                        [=](const Rules& rules) { return std::make_unique<Hider>(rules, habits); },
                        true});
  };
  add("packer", "packs its big ships together, anywhere", {{.packing = 20}});
  add("two-habits", "packs its big ships at the top, then on the right, in turn",
      {{.big = top, .packing = 20}, {.big = right, .packing = 20}});
  add("two-fronts", "packs its longest ships along the edge, then on the left, in turn",
      {{.big = rim, .packing = 20, .bigBy = 2}, {.big = left, .packing = 20, .bigBy = 2}});
  add("three-habits", "hides at the bottom, then along the edge, then on the left",
      {{bottom, bottom}, {rim, rim}, {left, left}});
}

}  // namespace battleship::bench
