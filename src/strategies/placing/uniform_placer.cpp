#include <array>
#include <mutex>
#include <optional>
#include <utility>

#include "battleship/strategies/built_in.h"
#include "battleship/strategies/placing/sampler.h"

namespace battleship {
namespace {

using placing::Sampler;

/// In tries for a fleet: not worth building a better sampler, and too slow to use at all.
constexpr int kQuickTries = 500;
constexpr int kMostTries = 100'000;

/// Larger regions waste fewer tries, and take longer to list.
constexpr std::array<std::pair<int, int>, 4> kBands{{{3, 3}, {2, 2}, {2, 1}, {1, 1}}};

/// Whether a fleet takes about `tries` or fewer. The seed is fixed, so the answer is too.
bool needsAtMost(int tries, const Sampler& sampler) {
  constexpr int kFleets = 8;
  Random random(0);
  Fleet fleet;
  int found = 0;
  for (int spent = 0; spent < kFleets * tries && found < kFleets;
       spent += sampler.triesPerBatch()) {
    found += static_cast<int>(sampler.tryBatch(random, fleet));
  }
  return found == kFleets;
}

/// Null if the rules are too tight for any.
std::unique_ptr<Sampler> bestSampler(const Rules& rules) {
  std::unique_ptr<Sampler> sampler = placing::makeShipSampler(rules);
  if (!sampler) return nullptr;
  for (const auto& [down, across] : kBands) {
    if (needsAtMost(kQuickTries, *sampler)) return sampler;
    std::unique_ptr<Sampler> better = placing::makeRegionSampler(rules, down, across);
    if (!better) break;
    sampler = std::move(better);
  }
  return needsAtMost(kMostTries, *sampler) ? std::move(sampler) : nullptr;
}

/// A sampler can take megabytes, so the players and threads of a run all use the latest one.
std::shared_ptr<const Sampler> sharedSampler(Rules rules) {
  // Trial games change the turns, which have no bearing on fleets.
  rules.turns = Turns::Alternate;
  static std::mutex mutex;
  static std::optional<Rules> latestRules;
  static std::shared_ptr<const Sampler> latest;
  const std::lock_guard lock(mutex);
  if (latestRules != rules) {
    latest = bestSampler(rules);
    latestRules = rules;
  }
  return latest;
}

class ExactPlacer final : public Placer {
 public:
  ExactPlacer(const Rules& rules, std::shared_ptr<const Sampler> sampler)
      : rules_(rules), sampler_(std::move(sampler)) {}

  Fleet place(Random& random) override {
    Fleet fleet;
    while (!sampler_->tryBatch(random, fleet)) {
    }
    if (rules_.namesHits()) fleet = shuffleEqualShips(rules_, fleet, random);
    return fleet;
  }

 private:
  Rules rules_;
  std::shared_ptr<const Sampler> sampler_;
};

}  // namespace

std::unique_ptr<Placer> makeUniformPlacer(const Rules& rules) {
  std::shared_ptr<const Sampler> sampler = sharedSampler(rules);
  if (!sampler) return placing::makeShufflingPlacer(rules);
  return std::make_unique<ExactPlacer>(rules, std::move(sampler));
}

}  // namespace battleship
