#include <algorithm>
#include <cmath>

#include "battleship/core/interrupt.h"
#include "battleship/strategies/fast_path.h"
#include "battleship/strategies/odds/methods.h"

namespace battleship::odds {
namespace {

/// The error comes from the spread between independent batches, so there must be enough of them.
constexpr std::int64_t kMinBatches = 48;
constexpr std::int64_t kMaxParticles = 8192;
constexpr std::int64_t kShipCost = 60;
constexpr std::int64_t kHitCost = 150;

std::size_t nthBit(Word bits, int index) {
  int position = 0;
  for (int width = 32; width > 0; width /= 2) {
    const int below = std::popcount(bits >> position & ((Word{1} << width) - 1));
    const int skip = -static_cast<int>(index >= below);
    index -= below & skip;
    position += width & skip;
  }
  return static_cast<std::size_t>(position);
}

/// A fleet being built.
struct Particle {
  double weight = 1;
  ShipCounts rest;
  int toSink = 0;
  HitSet covered;
  InlineList<std::uint16_t, kMaxShips> slots;
};

/// Builds many fleets side by side, a ship at a time: first over the hits, then in open water.
/// Weights undo the bias of building in order, and resampling drops the fleets that have grown
/// unlikely, which keeps a few from taking all the weight on a large or tight board.
class Sampler {
 public:
  Sampler(const SpotTable& table, std::size_t particles, Random& random)
      : table_(table),
        random_(random),
        particles_(particles),
        spareParticles_(particles),
        free_(particles, table.words()),
        spareFree_(particles, table.words()) {
    for (int length = 1; length <= kMaxShipLength; ++length) {
      perSpot_[length] = 1.0 / std::max(1, countBits(table.all(), table.segment(length)));
    }
    balanceProposal();
  }

  /// The weight that one layout adds to a particle, on average.
  [[nodiscard]] double weightOfALayout() const {
    double weight = balance_;
    for (int length = 1; length <= kMaxShipLength; ++length) {
      // Equal ships can be placed in any order.
      for (int ship = 1; ship <= table_.puzzle().ships[length]; ++ship) {
        weight *= ship * perSpot_[length];
      }
    }
    return weight;
  }

  /// Each spot's weight, and then the total: unbiased counts, all on one scale.
  std::vector<double> runBatch() {
    const Puzzle& puzzle = table_.puzzle();
    for (std::size_t index = 0; index < particles_.size(); ++index) {
      particles_[index] = {1, puzzle.ships, puzzle.sunkCount.value_or(0), {}, {}};
      std::copy_n(table_.all(), table_.words(), free_[index]);
    }
    for (std::size_t hit = 0; hit < table_.hitCount(); ++hit) {
      advance([&](std::size_t index) { cover(index, hit); });
    }
    for (Particle& particle : particles_) {
      if (particle.toSink > 0) particle.weight = 0;
    }
    for (int length = kMaxShipLength; length >= 1; --length) {
      for (int left = puzzle.ships[length]; left > 0; --left) {
        advance([&](std::size_t index) {
          if (particles_[index].rest[length] == left) placeFreely(index, length);
        });
      }
    }
    std::vector<double> weights(puzzle.spots.size() + 1);
    for (const Particle& particle : particles_) {
      for (const std::size_t slot : particle.slots) weights[table_.spot(slot)] += particle.weight;
      weights.back() += particle.weight;
    }
    return weights;
  }

 private:
  /// A ship that explains more hits leaves more ships free to lie anywhere. Each hit gets a factor
  /// such that the spots over it have chances that sum to about 1. Every layout has each factor
  /// once, so they steer the search and leave the result alone.
  void balanceProposal() {
    proposal_.resize(table_.slots());
    forEachBit(table_.all(), {0, table_.words()},
               [&](std::size_t slot) { proposal_[slot] = perSpot_[table_.ship(slot).length()]; });
    for (int round = 0; round < 20; ++round) {
      for (std::size_t hit = 0; hit < table_.hitCount(); ++hit) {
        double sum = 0;
        for (const std::size_t slot : table_.slotsOver(hit)) {
          sum += proposal_[slot] * table_.puzzle().ships[table_.ship(slot).length()];
        }
        for (const std::size_t slot : table_.slotsOver(hit)) proposal_[slot] /= std::sqrt(sum);
        balance_ /= std::sqrt(sum);
      }
      if (table_.puzzle().sunkCount) balanceSinkings(*table_.puzzle().sunkCount);
    }
  }

  /// In the same way, one factor on the sunken spots makes about `count` of them likely.
  void balanceSinkings(int count) {
    double sum = 0;
    forEachBit(table_.all(), {0, table_.words()}, [&](std::size_t slot) {
      sum += table_.sinkings(slot) * proposal_[slot] *
             table_.puzzle().ships[table_.ship(slot).length()];
    });
    forEachBit(table_.all(), {0, table_.words()}, [&](std::size_t slot) {
      if (table_.sinkings(slot) > 0) proposal_[slot] *= count / sum;
    });
    for (int sunk = 0; sunk < count; ++sunk) balance_ *= count / sum;
  }

  template <typename Step>
  void advance(Step step) {
    InterruptScope::poll();
    resampleIfUneven();
    onFastPath([&] {
      for (std::size_t index = 0; index < particles_.size(); ++index) {
        if (particles_[index].weight > 0) step(index);
      }
    });
  }

  void cover(std::size_t index, std::size_t hit) {
    Particle& particle = particles_[index];
    if (particle.covered[hit]) return;
    const auto options = table_.slotsOver(hit);
    InlineList<double, kMaxShipsOverCell> sums;
    double sum = 0;
    for (const std::size_t slot : options) {
      const int ships = particle.rest[table_.ship(slot).length()];
      const bool isFree = hasBit(free_[index], slot) && table_.sinkings(slot) <= particle.toSink;
      sums.add(sum += proposal_[slot] * (isFree ? ships : 0));
    }
    particle.weight *= sum;
    if (sum == 0) return;
    const double* const chosen = std::upper_bound(sums.begin(), sums.end(), random_.unit() * sum);
    const std::size_t slot = options[static_cast<std::size_t>(chosen - sums.begin())];
    particle.covered |= table_.hitsUnder(slot);
    particle.toSink -= table_.sinkings(slot);
    place(index, slot, table_.ship(slot).length());
  }

  void placeFreely(std::size_t index, int length) {
    const Word* const free = free_[index];
    const int options = countBits(free, table_.segment(length));
    particles_[index].weight *= options * perSpot_[length];
    if (options == 0) return;
    int chosen = random_.below(options);
    std::size_t word = table_.segment(length).begin;
    for (; chosen >= std::popcount(free[word]); ++word) chosen -= std::popcount(free[word]);
    place(index, word * kWordBits + nthBit(free[word], chosen), length);
  }

  void place(std::size_t index, std::size_t slot, int length) {
    particles_[index].rest.remove(length);
    particles_[index].slots.add(static_cast<std::uint16_t>(slot));
    free_.assignWithout(index, free_[index], table_.clashes(slot));
  }

  /// Systematic resampling, once the weights are worth less than half as many equal ones.
  void resampleIfUneven() {
    double sum = 0;
    double squares = 0;
    for (const Particle& particle : particles_) {
      sum += particle.weight;
      squares += particle.weight * particle.weight;
    }
    const auto count = static_cast<double>(particles_.size());
    if (2 * sum * sum >= squares * count) return;

    const double offset = 1 - random_.unit();
    std::size_t source = 0;
    double passed = particles_[0].weight;
    for (std::size_t index = 0; index < particles_.size(); ++index) {
      const double mark = std::min(sum, (static_cast<double>(index) + offset) * sum / count);
      while (passed < mark) passed += particles_[++source].weight;
      spareParticles_[index] = particles_[source];
      spareParticles_[index].weight = sum / count;
      std::copy_n(free_[source], table_.words(), spareFree_[index]);
    }
    std::swap(particles_, spareParticles_);
    std::swap(free_, spareFree_);
  }

  const SpotTable& table_;
  Random& random_;
  PerLength<double> perSpot_;
  std::vector<double> proposal_;
  /// The product of the factors that every layout has.
  double balance_ = 1;
  std::vector<Particle> particles_;
  std::vector<Particle> spareParticles_;
  BitRows free_;
  BitRows spareFree_;
};

/// A batch's share of the weight, and its weight on each cell.
struct Batch {
  double weight;
  std::vector<double> cells;
};

double largestError(const std::vector<Batch>& batches, const std::vector<double>& cells,
                    double total) {
  double concentration = 0;
  std::vector<double> variances(cells.size());
  for (const Batch& batch : batches) {
    const double share = batch.weight / total;
    concentration += share * share;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      const double residual = batch.cells[cell] / total - share * cells[cell];
      variances[cell] += residual * residual;
    }
  }
  // If a few batches have all the weight, their spread says little: count each as one layout.
  if (concentration > 0.25) return 0.5 * std::sqrt(concentration);
  return std::sqrt(*std::max_element(variances.begin(), variances.end()) / (1 - concentration));
}

}  // namespace

std::optional<Estimate> estimateBySampling(const SpotTable& table, std::int64_t work,
                                           Random& random) {
  const Puzzle& puzzle = table.puzzle();
  const std::int64_t fleetCost =
      (puzzle.ships.ships() + 1) * (kShipCost + 2 * static_cast<std::int64_t>(table.words())) +
      kHitCost * static_cast<std::int64_t>(table.hitCount());
  const std::int64_t fleets = std::max(kMinBatches, work / fleetCost);
  const std::int64_t particles = std::min(fleets / kMinBatches, kMaxParticles);
  Sampler sampler(table, static_cast<std::size_t>(particles), random);

  SpotChances chances(puzzle.spots.size());
  std::vector<Batch> batches;
  double total = 0;
  for (std::int64_t left = fleets / particles; left > 0; --left) {
    std::vector<double> weights = sampler.runBatch();
    const double weight = weights.back();
    weights.pop_back();
    total += weight;
    for (std::size_t spot = 0; spot < chances.size(); ++spot) chances[spot] += weights[spot];
    batches.push_back({weight, cellChances(puzzle, weights)});
  }
  if (total == 0) return std::nullopt;
  for (double& chance : chances) chance /= total;
  const auto built = static_cast<double>(particles * std::ssize(batches));
  return Estimate{chances, largestError(batches, cellChances(puzzle, chances), total),
                  total / built / sampler.weightOfALayout()};
}

}  // namespace battleship::odds
