#include <array>
#include <vector>

#include "battleship/strategies/placing/sampler.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::placing {
namespace {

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

  [[nodiscard]] bool hasSpotForEachShip() const { return !spotsOfShip_.front().empty(); }

  bool playRound(Random& random, Fleet& fleet) const override {
    std::array<Claim, kMaxShips> claims;
    fleet.clear();
    for (const std::vector<Spot>& spots : spotsOfShip_) {
      const Spot& spot = spots[random.below(spots.size())];
      bool clashes = false;
      for (std::size_t other = 0; other < fleet.size(); ++other) {
        clashes |= spot.claim.overlaps(claims[other]);
      }
      if (clashes) return false;
      claims[fleet.size()] = spot.claim;
      fleet.add(spot.ship);
    }
    return true;
  }

  [[nodiscard]] int triesPerRound() const override { return 1; }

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
  auto sampler = std::make_unique<ShipSampler>(rules);
  return sampler->hasSpotForEachShip() ? std::move(sampler) : nullptr;
}

}  // namespace battleship::placing
