#include "battleship/strategies/adaptive/old_fleets.h"

#include <algorithm>

#include "battleship/strategies/odds/symmetry.h"

namespace battleship::adaptive {
namespace {

constexpr std::size_t kMaxOldFleets = 400;
/// What is left after a game of a fleet's weight, and of the counts of new and old fleets.
constexpr double kFleetMemory = 0.97;
constexpr double kCountMemory = 0.9;
/// Each game adds this to the counts of old fleets, so that a first repeat is no surprise.
constexpr double kSuspicion = 0.02;

bool wouldAnswer(const OldFleets::Suspect& suspect, const Shot& shot, const Area& hits) {
  if (suspect.cells.contains(shot.position) != shot.isHit()) return false;
  return std::none_of(suspect.fleet.begin(), suspect.fleet.end(), [&](const Ship& ship) {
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
  new_ *= kCountMemory;
  same_ = same_ * kCountMemory + kSuspicion;
  turned_ = turned_ * kCountMemory + kSuspicion / 4;
  ++(isSame ? same_ : isOld ? turned_ : new_);
  new_ = std::max(new_, 0.1);

  const double weight = 1 + (isSame ? same->weight : 0);
  if (isSame) used_.erase(same);
  for (Used& old : used_) old.weight *= kFleetMemory;
  used_.push_front({canonical(fleet), weight});
  if (used_.size() > kMaxOldFleets) used_.pop_back();
  return isOld;
}

void OldFleets::newGame() {
  // A floor, since a player may go back to any fleet that did well, however long ago.
  const auto weightOf = [](const Used& old) { return old.weight + 0.2; };
  double total = 0;
  for (const Used& old : used_) total += weightOf(old) * (new_ + same_ + turned_);
  const int symmetries = odds::Symmetry::countFor(rules_);
  suspects_.clear();
  for (const Used& old : used_) {
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      const Fleet image = turned(old.fleet, symmetry);
      const double count = symmetry == 0 ? same_ : turned_ / (symmetries - 1);
      suspects_.push_back({image, occupiedArea(image), count * weightOf(old) / total});
    }
  }
}

void OldFleets::observe(const Shot& shot, const Area& hits) {
  std::erase_if(suspects_,
                [&](const Suspect& suspect) { return !wouldAnswer(suspect, shot, hits); });
}

}  // namespace battleship::adaptive
