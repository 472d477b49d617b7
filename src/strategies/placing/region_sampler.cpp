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
constexpr std::size_t kMaxMixes = 400;
constexpr std::int64_t kMaxGroups = 600'000;
constexpr std::size_t kTriesPerRound = 64;

/// The piles that one region may take from, given the mix of ships still to place: a stretch of
/// the sampler's columns.
struct Menu {
  std::uint16_t first = 0;
  std::uint16_t size = 0;
};

/// With the choices of a group for its region and each later one that add up to its mix.
struct CountedMenu {
  Menu menu;
  std::uint64_t ways = 0;
};

/// A region's groups with one mix of lengths, and the next region's menu after taking one.
struct Pile {
  const Region::Group* groups;
  std::uint32_t size;
  Menu next;
};

/// Walker's alias method: a column gives its first pile in `share` of 2^64 draws.
struct Column {
  std::uint64_t share;
  std::array<Pile, 2> piles;
};

struct WeightedPile {
  __uint128_t weight;
  Pile pile;
};

// Vose's construction: each column is a light pile, topped up from a heavy one.
void addColumns(const std::vector<WeightedPile>& piles, std::uint64_t ways,
                std::vector<Column>& columns) {
  std::vector<WeightedPile> light;
  std::vector<WeightedPile> heavy;
  const auto file = [&](__uint128_t weight, const Pile& pile) {
    (weight < ways ? light : heavy).push_back({weight, pile});
  };
  for (const WeightedPile& each : piles) file(each.weight * piles.size(), each.pile);
  while (!light.empty()) {
    const WeightedPile low = light.back();
    const WeightedPile high = heavy.back();
    light.pop_back();
    heavy.pop_back();
    columns.push_back(
        {static_cast<std::uint64_t>((low.weight << 64) / ways), {low.pile, high.pile}});
    file(high.weight - (ways - low.weight), high.pile);
  }
  for (const WeightedPile& full : heavy) columns.push_back({0, {full.pile, full.pile}});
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
    const Mixes mixes(rules.fleet);
    const auto spots = spotsByRegion(rules, bandsDown, bandsAcross);
    if (mixes.count() > kMaxMixes || spots.size() > kMaxRegions) return false;

    // From the last region back, since a menu weighs its piles by the ways to go on from them.
    regions_.resize(spots.size());
    std::int64_t budget = kMaxGroups;
    std::vector<CountedMenu> later(mixes.count());
    later.front().ways = 1;
    for (std::size_t index = regions_.size(); index-- > 0;) {
      if (!regions_[index].list(rules, mixes, spots[index], budget)) return false;
      std::vector<CountedMenu> menus;
      for (std::size_t mix = 0; mix < mixes.count(); ++mix) {
        const auto menu = addMenu(regions_[index], mixes, mix, later);
        if (!menu) return false;
        menus.push_back(*menu);
      }
      later = std::move(menus);
    }
    first_ = later.back().menu;
    return later.back().ways != 0;
  }

  // The tries go through each region together, so that their waits for memory overlap, and no
  // branch depends on whether one fails.
  bool playRound(Random& shared, Fleet& fleet) const override {
    Random random = shared;
    std::array<Try, kTriesPerRound> tries;
    std::array<std::size_t, kTriesPerRound> alive;
    std::size_t count = 0;
    for (; count < kTriesPerRound; ++count) {
      tries[count].claimed = Mask{};
      tries[count].menu = first_;
      alive[count] = count;
    }
    for (std::size_t region = 0; region < regions_.size() && count > 0; ++region) {
      for (const std::size_t index : std::span(alive).first(count)) {
        drawGroup(tries[index], region, random);
      }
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
    if (count == 0) return false;

    fleet.clear();
    for (std::size_t region = 0; region < regions_.size(); ++region) {
      regions_[region].addShips(*tries[alive[0]].groups[region], fleet);
    }
    return true;
  }

  [[nodiscard]] int triesPerRound() const override { return kTriesPerRound; }

 private:
  struct Try {
    Mask claimed;
    Menu menu;
    std::array<const Region::Group*, kMaxRegions> groups;
  };

  // The high half of a random number times a size picks an item, and the low half is left over as
  // a random fraction. Rounding at 64 bits is the only departure from exact odds.
  void drawGroup(Try& attempt, std::size_t region, Random& random) const {
    const __uint128_t pick = __uint128_t{random.next()} * attempt.menu.size;
    const Column& column = columns_[attempt.menu.first + static_cast<std::size_t>(pick >> 64)];
    const Pile& pile = column.piles[static_cast<std::uint64_t>(pick) >= column.share ? 1 : 0];
    attempt.groups[region] = pile.groups + (__uint128_t{random.next()} * pile.size >> 64);
    attempt.menu = pile.next;
    __builtin_prefetch(attempt.groups[region]);
  }

  /// Nothing if its ways or its columns are too many for their types.
  std::optional<CountedMenu> addMenu(const Region& region, const Mixes& mixes, std::size_t mix,
                                     const std::vector<CountedMenu>& later) {
    std::vector<WeightedPile> piles;
    __uint128_t ways = 0;
    for (std::size_t part = 0; part <= mix; ++part) {
      const auto groups = region.groupsOf(part);
      const CountedMenu& next = later[mix - part];
      const __uint128_t weight = __uint128_t{next.ways} * groups.size();
      if (weight == 0 || !mixes.isPartOf(part, mix)) continue;
      piles.push_back(
          {weight, {groups.data(), static_cast<std::uint32_t>(groups.size()), next.menu}});
      ways += weight;
    }
    if (ways > UINT64_MAX || columns_.size() > UINT16_MAX) return std::nullopt;
    const Menu menu{static_cast<std::uint16_t>(columns_.size()),
                    static_cast<std::uint16_t>(piles.size())};
    addColumns(piles, static_cast<std::uint64_t>(ways), columns_);
    return CountedMenu{menu, static_cast<std::uint64_t>(ways)};
  }

  std::vector<Region> regions_;
  std::vector<Column> columns_;
  Menu first_;
};

}  // namespace

std::unique_ptr<Sampler> makeRegionSampler(const Rules& rules, int bandsDown, int bandsAcross) {
  auto sampler = std::make_unique<RegionSampler>();
  return sampler->build(rules, bandsDown, bandsAcross) ? std::move(sampler) : nullptr;
}

}  // namespace battleship::placing
