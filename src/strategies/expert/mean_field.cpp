#include "battleship/strategies/expert/mean_field.h"

#include <cmath>
#include <span>

#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/odds/cover_search.h"

namespace battleship::expert {
namespace {

/// For each number of equal ships up to `ships`, the ways to put them in `spots`, clashes ignored.
void countWays(std::span<double> ways, double spots, int ships) {
  ways[0] = 1;
  for (std::size_t count = 1; count <= static_cast<std::size_t>(ships); ++count) {
    ways[count] = ways[count - 1] * spots / static_cast<double>(count);
  }
}

double clearanceOf(const Ship& ship, const Clearance& clearance, const PlaneShape& shape) {
  const int step = shape.step(ship.direction());
  const int stern = shape.index(ship.stern());
  const Plane& joins = clearance.joins[ship.direction()];
  float product = clearance.cells[stern];
  for (int at = shape.index(ship.bow()); at < stern; at += step) {
    product *= clearance.cells[at] * joins[at];
  }
  return product;
}

}  // namespace

MeanField::MeanField(const Rules& rules, std::int64_t coverWork)
    : coverWork_(coverWork), shape_(rules), crowding_(rules), footprint_(shape_) {
  for (int length = 1; length <= shape_.longest(); ++length) {
    unhit_[length].allowed = PlanePair(shape_);
  }
}

bool MeanField::estimate(const Puzzle& puzzle, int rounds, ShipMap& map) {
  ships_ = puzzle.ships;
  if (puzzle.isRefuted || !listCovers(puzzle, map)) return false;
  crowding_.setShips(ships_, !map.wounded.empty());
  for (int round = 0; round < rounds; ++round) {
    if (!weighCovers(map)) return false;
    if (!map.wounded.empty()) spreadWounded(map);
    for (int length = shape_.longest(); length >= 1; --length) {
      if (ships_[length] > 0) spreadUnhit(length, map.bows[length]);
    }
  }
  return weighCovers(map);
}

bool MeanField::listCovers(const Puzzle& puzzle, ShipMap& map) {
  map.clear();
  covers_.clear();
  for (int length = 1; length <= shape_.longest(); ++length) unhit_[length].allowed.clear();
  const bool anyHits = !puzzle.hits.empty();
  Puzzle overHits{puzzle.rules, puzzle.ships, puzzle.hits, {}};
  for (const Ship& ship : puzzle.spots) {
    if (anyHits && liesOverAny(ship, puzzle.hits)) {
      overHits.spots.push_back(ship);
      map.wounded.push_back({ship, 0});
    } else {
      unhit_[ship.length()].allowed[ship.direction()][shape_.index(ship.bow())] = 1;
    }
  }
  for (int length = 1; length <= shape_.longest(); ++length) {
    unhit_[length].spots = unhit_[length].allowed.across.sum() + unhit_[length].allowed.down.sum();
  }
  if (!anyHits) {
    covers_.push_back({{}, ships_});
    return true;
  }

  const odds::SpotTable table(overHits);
  std::int64_t work = coverWork_;
  return odds::forEachCover(table, work, [&](const odds::Cover& found) {
    Cover& cover = covers_.emplace_back();
    cover.rest = found.rest;
    for (const std::size_t slot : found.slots) {
      cover.ships.add(static_cast<std::uint16_t>(table.spot(slot)));
    }
  });
}

bool MeanField::weighCovers(ShipMap& map) {
  clearances_.clear();
  if (!map.wounded.empty()) {
    const Clearance& clearance = crowding_.clearanceFor(Crowding::kWounded);
    for (const auto& spot : map.wounded) {
      clearances_.push_back(clearanceOf(spot.ship, clearance, shape_));
    }
  }
  for (int length = 1; length <= shape_.longest(); ++length) {
    countWays(ways_[length], unhit_[length].spots * unhit_[length].fit, ships_[length]);
  }

  weights_.assign(map.wounded.size(), 0);
  PerLength<double> unhitShips;
  double total = 0;
  for (const Cover& cover : covers_) {
    double weight = 1;
    for (int length = 1; length <= shape_.longest(); ++length) {
      weight *= ways_[length][static_cast<std::size_t>(cover.rest[length])];
    }
    for (const std::size_t spot : cover.ships) weight *= clearances_[spot];
    for (const std::size_t spot : cover.ships) weights_[spot] += weight;
    for (int length = 1; length <= shape_.longest(); ++length) {
      unhitShips[length] += weight * cover.rest[length];
    }
    total += weight;
  }
  if (!(total > 0 && std::isfinite(total))) return false;

  for (std::size_t spot = 0; spot < weights_.size(); ++spot) {
    map.wounded[spot].chance = static_cast<float>(weights_[spot] / total);
  }
  // Each clash has been charged to both of its ships, so give one charge back.
  double charged = 1;
  for (int length = 1; length <= shape_.longest(); ++length) {
    unhit_[length].expectedShips = unhitShips[length] / total;
    for (int ship = 0; ship < ships_[length]; ++ship) charged *= unhit_[length].fit;
  }
  layouts_ = total / std::sqrt(charged);
  return true;
}

void MeanField::spreadWounded(const ShipMap& map) {
  footprint_.clear();
  for (const auto& [ship, chance] : map.wounded) {
    const int step = shape_.step(ship.direction());
    const int stern = shape_.index(ship.stern());
    footprint_.cells[stern] += chance;
    for (int at = shape_.index(ship.bow()); at < stern; at += step) {
      footprint_.cells[at] += chance;
      footprint_.joins[ship.direction()][at] += chance;
    }
  }
  crowding_.update(Crowding::kWounded, footprint_);
}

void MeanField::spreadUnhit(int length, PlanePair& bows) {
  Unhit& unhit = unhit_[length];
  const Clearance& clearance = crowding_.clearanceFor(length);
  onFastPath([&] {
    for (const Direction direction : kDirections) {
      Plane& weights = bows[direction];
      const Plane& allowed = unhit.allowed[direction];
      const Plane& joins = clearance.joins[direction];
      const std::ptrdiff_t step = shape_.step(direction);
      weights.fill([&](auto at) { return allowed[at] * clearance.cells[at]; });
      for (std::ptrdiff_t ahead = 0; ahead < (length - 1) * step; ahead += step) {
        weights.fill([&](auto at) {
          return weights[at] * (joins[at + ahead] * clearance.cells[at + ahead + step]);
        });
      }
    }
    const double free = bows.across.sum() + bows.down.sum();
    const bool hasRoom = free > 1e-30;
    unhit.fit = hasRoom ? free / unhit.spots : 1;
    const auto scale = static_cast<float>(hasRoom ? unhit.expectedShips / free : 0);

    footprint_.clear();
    for (const Direction direction : kDirections) {
      Plane& chances = bows[direction];
      Plane& joins = footprint_.joins[direction];
      const std::ptrdiff_t stern = (length - 1) * shape_.step(direction);
      chances.fill([&](auto at) { return chances[at] * scale; });
      joins.addLines(chances, shape_.step(direction), length - 1);
      footprint_.cells.add([&](auto at) { return joins[at] + chances[at - stern]; });
    }
  });
  crowding_.update(length, footprint_);
}

}  // namespace battleship::expert
