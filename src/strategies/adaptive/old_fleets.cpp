#include "battleship/strategies/adaptive/old_fleets.h"

#include <algorithm>

#include "battleship/strategies/odds/symmetry.h"

namespace battleship::adaptive {
namespace {

constexpr std::size_t kMaxOldFleets = 400;
/// After each game, these multiply a fleet's weight and the counts of new and repeated fleets.
constexpr double kFleetDecay = 0.97;
constexpr double kCountDecay = 0.9;
/// Each game adds this to the counts of repeats, so that a first repeat is never ruled out.
constexpr double kRepeatPseudoCount = 0.02;

bool wouldAnswer(const OldFleets::Candidate& candidate, const Shot& shot, const Area& hits) {
  if (candidate.cells.contains(shot.position) != shot.isHit()) return false;
  return std::none_of(candidate.fleet.begin(), candidate.fleet.end(), [&](const Ship& ship) {
    return ship.contains(shot.position) &&
           (hits.includes(ship.occupiedArea()) != shot.isSinking() ||
            (shot.sunkLength != 0 && shot.sunkLength != ship.length()));
  });
}

}  // namespace

Fleet OldFleets::turned(const Fleet& fleet, int symmetry) const {
  Fleet image;
  for (const Ship& ship : fleet) image.add(odds::Symmetry(rules_, symmetry)(ship));
  return canonical(image);
}

bool OldFleets::learn(const Fleet& fleet) {
  const auto find = [&](int symmetry) {
    const Fleet image = turned(fleet, symmetry);
    return std::find_if(used_.begin(), used_.end(),
                        [&](const Used& old) { return old.fleet == image; });
  };
  const auto same = find(0);
  const bool isSame = same != used_.end();
  bool isOld = isSame;
  for (int symmetry = 1; symmetry < odds::Symmetry::countFor(rules_); ++symmetry) {
    isOld = isOld || find(symmetry) != used_.end();
  }
  new_ *= kCountDecay;
  same_ = same_ * kCountDecay + kRepeatPseudoCount;
  turned_ = turned_ * kCountDecay + kRepeatPseudoCount / 4;
  ++(isSame ? same_ : isOld ? turned_ : new_);
  new_ = std::max(new_, 0.1);

  const double weight = 1 + (isSame ? same->weight : 0);
  if (isSame) used_.erase(same);
  for (Used& old : used_) old.weight *= kFleetDecay;
  used_.push_front({canonical(fleet), weight});
  if (used_.size() > kMaxOldFleets) used_.pop_back();
  return isOld;
}

void OldFleets::newGame() {
  // The weight has a floor, since a player may go back to any fleet that did well, however old.
  const auto weightOf = [](const Used& old) { return old.weight + 0.2; };
  double total = 0;
  for (const Used& old : used_) total += weightOf(old) * (new_ + same_ + turned_);
  const int symmetries = odds::Symmetry::countFor(rules_);
  candidates_.clear();
  for (const Used& old : used_) {
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      const Fleet image = turned(old.fleet, symmetry);
      const double count = symmetry == 0 ? same_ : turned_ / (symmetries - 1);
      candidates_.push_back({image, occupiedArea(image), count * weightOf(old) / total});
    }
  }
}

void OldFleets::observe(const Shot& shot, const Area& hits) {
  std::erase_if(candidates_,
                [&](const Candidate& candidate) { return !wouldAnswer(candidate, shot, hits); });
}

}  // namespace battleship::adaptive
