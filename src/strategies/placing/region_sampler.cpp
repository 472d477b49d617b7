#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "battleship/strategies/placing/region.h"
#include "battleship/strategies/placing/sampler.h"
#include "battleship/strategies/placing/spots.h"

namespace battleship::placing {
namespace {

constexpr std::size_t kMaxRegions = 9;
constexpr std::size_t kMaxSubFleets = 400;
constexpr std::int64_t kMaxGroups = 600'000;
constexpr std::size_t kTriesPerBatch = 64;

/// The buckets that one region may take from, given the mix of ships still to place: a stretch of
/// the sampler's columns.
struct AliasTable {
  std::uint16_t first = 0;
  std::uint16_t size = 0;
};

/// With the choices of a group for its region and each later one that add up to its mix.
struct CountedTable {
  AliasTable table;
  std::uint64_t ways = 0;
};

/// A region's groups with one mix of lengths, and the next region's table after taking one.
struct Bucket {
  const Region::Group* groups;
  std::uint32_t size;
  AliasTable next;
};

/// Walker's alias method: a column gives its first bucket in `share` of 2^64 draws.
struct Column {
  std::uint64_t share;
  std::array<Bucket, 2> buckets;
};

struct WeightedBucket {
  __uint128_t weight;
  Bucket bucket;
};

// Vose's construction: each column is a light bucket, topped up from a heavy one.
void addColumns(const std::vector<WeightedBucket>& buckets, std::uint64_t ways,
                std::vector<Column>& columns) {
  std::vector<WeightedBucket> light;
  std::vector<WeightedBucket> heavy;
  const auto file = [&](__uint128_t weight, const Bucket& bucket) {
    (weight < ways ? light : heavy).push_back({weight, bucket});
  };
  for (const WeightedBucket& each : buckets) file(each.weight * buckets.size(), each.bucket);
  while (!light.empty()) {
    const WeightedBucket low = light.back();
    const WeightedBucket high = heavy.back();
    light.pop_back();
    heavy.pop_back();
    columns.push_back(
        {static_cast<std::uint64_t>((low.weight << 64) / ways), {low.bucket, high.bucket}});
    file(high.weight - (ways - low.weight), high.bucket);
  }
  for (const WeightedBucket& full : heavy) columns.push_back({0, {full.bucket, full.bucket}});
}

/// A ship belongs to the region that holds its middle.
std::vector<std::vector<Ship>> spotsByRegion(const Rules& rules, int bandsDown, int bandsAcross) {
  const auto bandOf = [](int first, int last, int size, int bands) {
    return (first + last + 1) * bands / (2 * size);
  };
  std::vector<std::vector<Ship>> regions(static_cast<std::size_t>(bandsDown * bandsAcross));
  for (int length = kMaxShipLength; length >= 1; --length) {
    if (rules.fleet[length] == 0) continue;
    for (const Ship& ship : spotsFor(rules, length)) {
      const GridPosition bow = ship.bow();
      const GridPosition stern = ship.stern();
      const int down = bandOf(bow.rowIndex(), stern.rowIndex(), rules.rows, bandsDown);
      const int across = bandOf(bow.columnIndex(), stern.columnIndex(), rules.columns, bandsAcross);
      const int region = down * bandsAcross + across;
      regions[static_cast<std::size_t>(region)].push_back(ship);
    }
  }
  return regions;
}

/// A try picks a group for each region, uniformly among the choices that add up to the fleet, and
/// fails if two groups clash. Each layout is exactly one such choice.
class RegionSampler final : public Sampler {
 public:
  [[nodiscard]] bool build(const Rules& rules, int bandsDown, int bandsAcross) {
    const SubFleets subFleets(rules.fleet);
    const auto spots = spotsByRegion(rules, bandsDown, bandsAcross);
    if (subFleets.size() > kMaxSubFleets || spots.size() > kMaxRegions) return false;

    mustCheckSides_ = rules.touch == Touch::Corners;

    // From the last region back, since a table weighs its buckets by the ways to go on from them.
    regions_.resize(spots.size());
    std::int64_t budget = kMaxGroups;
    std::vector<CountedTable> later(subFleets.size());
    later.front().ways = 1;
    for (std::size_t index = regions_.size(); index-- > 0;) {
      if (!regions_[index].list(rules, subFleets, spots[index], budget)) return false;
      std::vector<CountedTable> tables;
      for (std::size_t mix = 0; mix < subFleets.size(); ++mix) {
        const auto table = addTable(regions_[index], subFleets, mix, later);
        if (!table) return false;
        tables.push_back(*table);
      }
      later = std::move(tables);
    }
    first_ = later.back().table;
    return later.back().ways != 0;
  }

  // The tries go through each region together, so that their waits for memory overlap, and no
  // branch depends on whether one fails.
  bool tryBatch(Random& shared, Fleet& fleet) const override {
    Random random = shared;
    std::array<Try, kTriesPerBatch> tries;
    std::array<std::size_t, kTriesPerBatch> alive;
    std::size_t count = 0;
    for (; count < kTriesPerBatch; ++count) {
      tries[count].claimed = Mask{};
      tries[count].table = first_;
      alive[count] = count;
    }
    for (std::size_t region = 0; region < regions_.size() && count > 0; ++region) {
      for (const std::size_t index : std::span(alive).first(count)) {
        drawColumn(tries[index], random);
      }
      for (const std::size_t index : std::span(alive).first(count)) drawGroup(tries[index], region);
      std::size_t kept = 0;
      for (const std::size_t index : std::span(alive).first(count)) {
        const Mask mask = regions_[region].maskOf(*tries[index].groups[region]);
        alive[kept] = index;
        kept += static_cast<std::size_t>(!meet(tries[index].claimed, mask));
        tries[index].claimed |= mask;
      }
      count = kept;
    }
    shared = random;
    for (const std::size_t index : std::span(alive).first(count)) {
      if (mustCheckSides_ && anySidesTouch(tries[index])) continue;
      fleet.clear();
      for (std::size_t region = 0; region < regions_.size(); ++region) {
        regions_[region].addShips(*tries[index].groups[region], fleet);
      }
      return true;
    }
    return false;
  }

  [[nodiscard]] int triesPerBatch() const override { return kTriesPerBatch; }

 private:
  struct Try {
    Mask claimed;
    AliasTable table;
    const Column* column;
    /// Random fractions, for the column's bucket and for the bucket's group.
    std::uint64_t whichBucket;
    std::uint64_t whichGroup;
    std::array<const Region::Group*, kMaxRegions> groups;
  };

  [[nodiscard]] bool anySidesTouch(const Try& attempt) const {
    // A group's own ships keep apart, so what it keeps clear may hold no ship but those.
    for (std::size_t region = 0; region + 1 < regions_.size(); ++region) {
      const Region::Group& group = *attempt.groups[region];
      const Mask others = attempt.claimed ^ regions_[region].maskOf(group);
      if (meet(others, regions_[region].keptClearBy(group))) return true;
    }
    return false;
  }

  // The high half of a random number times a size picks an item, and the low half is left over as
  // a random fraction. Rounding at 64 bits is the only departure from exact odds.
  void drawColumn(Try& attempt, Random& random) const {
    const __uint128_t pick = __uint128_t{random.next()} * attempt.table.size;
    attempt.column = &columns_[attempt.table.first + static_cast<std::size_t>(pick >> 64)];
    attempt.whichBucket = static_cast<std::uint64_t>(pick);
    attempt.whichGroup = random.next();
    __builtin_prefetch(attempt.column);
  }

  static void drawGroup(Try& attempt, std::size_t region) {
    const Column& column = *attempt.column;
    const Bucket& bucket = column.buckets[attempt.whichBucket >= column.share ? 1 : 0];
    attempt.groups[region] = bucket.groups + (__uint128_t{attempt.whichGroup} * bucket.size >> 64);
    attempt.table = bucket.next;
    __builtin_prefetch(attempt.groups[region]);
  }

  /// Nothing if its ways or its columns are too many for their types.
  std::optional<CountedTable> addTable(const Region& region, const SubFleets& subFleets,
                                       std::size_t mix, const std::vector<CountedTable>& later) {
    std::vector<WeightedBucket> buckets;
    __uint128_t ways = 0;
    for (std::size_t part = 0; part <= mix; ++part) {
      const auto groups = region.groupsOf(part);
      const CountedTable& next = later[mix - part];
      const __uint128_t weight = __uint128_t{next.ways} * groups.size();
      if (weight == 0 || !subFleets.isPartOf(part, mix)) continue;
      buckets.push_back(
          {weight, {groups.data(), static_cast<std::uint32_t>(groups.size()), next.table}});
      ways += weight;
    }
    if (ways > UINT64_MAX || columns_.size() > UINT16_MAX) return std::nullopt;
    const AliasTable table{static_cast<std::uint16_t>(columns_.size()),
                           static_cast<std::uint16_t>(buckets.size())};
    addColumns(buckets, static_cast<std::uint64_t>(ways), columns_);
    return CountedTable{table, static_cast<std::uint64_t>(ways)};
  }

  std::vector<Region> regions_;
  std::vector<Column> columns_;
  AliasTable first_;
  bool mustCheckSides_ = false;
};

}  // namespace

std::unique_ptr<Sampler> makeRegionSampler(const Rules& rules, int bandsDown, int bandsAcross) {
  auto sampler = std::make_unique<RegionSampler>();
  return sampler->build(rules, bandsDown, bandsAcross) ? std::move(sampler) : nullptr;
}

}  // namespace battleship::placing
