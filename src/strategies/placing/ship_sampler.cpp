#include <array>
#include <vector>

#include "battleship/strategies/placing/sampler.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::placing {
namespace {

template <bool CornersMayTouch>
class ShipSampler final : public Sampler {
 public:
  explicit ShipSampler(const Rules& rules) {
    for (const int length : rules.fleet.lengths()) {
      std::vector<Spot>& spots = spotsOfShip_.emplace_back();
      for (const Ship& ship : spotsFor(rules, length)) {
        spots.push_back({Claim::of(rules, ship), ship});
      }
    }
  }

  bool tryBatch(Random& random, Fleet& fleet) const override {
    std::array<Claim, kMaxShips> claims;
    fleet.clear();
    for (const std::vector<Spot>& spots : spotsOfShip_) {
      const Spot& spot = spots[random.below(spots.size())];
      bool clashes = false;
      for (std::size_t other = 0; other < fleet.size(); ++other) {
        clashes |= spot.claim.clashes(claims[other], CornersMayTouch);
      }
      if (clashes) return false;
      claims[fleet.size()] = spot.claim;
      fleet.add(spot.ship);
    }
    return true;
  }

  [[nodiscard]] int triesPerBatch() const override { return 1; }

 private:
  struct Spot {
    Claim claim;
    Ship ship;
  };

  /// Longest ship first, since those clash soonest.
  std::vector<std::vector<Spot>> spotsOfShip_;
};

}  // namespace

std::unique_ptr<Sampler> makeShipSampler(const Rules& rules) {
  if (rules.fleet.longest() > std::max(rules.rows, rules.columns)) return nullptr;
  if (rules.touch == Touch::Corners) return std::make_unique<ShipSampler<true>>(rules);
  return std::make_unique<ShipSampler<false>>(rules);
}

}  // namespace battleship::placing
