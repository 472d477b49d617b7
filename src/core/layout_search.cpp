#include "battleship/core/layout_search.h"

#include <fmt/format.h>

#include <functional>
#include <unordered_set>

#include "battleship/core/errors.h"
#include "battleship/core/interrupt.h"
#include "battleship/core/packing_bounds.h"

namespace battleship {
namespace {

/// Where more ships may lie, and which are still to be placed.
struct Room {
  Area free;
  ShipCounts ships;

  friend bool operator==(const Room&, const Room&) = default;
};

struct RoomHash {
  std::size_t operator()(const Room& room) const {
    auto hash = static_cast<std::uint64_t>(room.ships.cells() * kMaxShips + room.ships.ships());
    for (int row = 0; row < kMaxSide; ++row) hash = (hash ^ room.free.row(row)) * 0x100000001b3;
    return static_cast<std::size_t>(hash);
  }
};

/// How to place the ships that no hit pins down. Long ships first is quick on a board full of
/// holes; filling cell by cell is quick where the fleet barely fits.
enum class Order { LongestFirst, CellByCell };

/// What a layout must fit.
struct Clues {
  Position marks;
  /// If the shots have an order, its sinkings and names stand in for sunk marks.
  const OpponentGrid* grid = nullptr;
  /// If set, it is asked about the ships that are left once the sunken ones are placed.
  std::function<bool(const ShipCounts&)> acceptsAfloat{};
};

/// Backtracks in three stages: the sunken ships, a ship over each other hit, and the rest.
class Search {
 public:
  Search(const Clues& clues, Order order, std::int64_t budget, Random* random)
      : clues_(clues),
        grid_(clues.grid),
        rules_(clues.marks.rules),
        hits_(clues.marks.struck()),
        order_(order),
        budget_(budget),
        random_(random) {}

  FoundLayout run() {
    const std::int64_t given = budget_;
    const Position& marks = clues_.marks;
    const Room room{rules_.board() - marks.misses, rules_.fleet};
    if (grid_ != nullptr ? placeSunken(room, 0)
                         : placeWrecks(room, marks.sunkCount ? marks.hits : marks.sunk)) {
      return {Verdict::Possible, inOrderOfNames(), given - budget_};
    }
    return {budget_ < 0 ? Verdict::Undecided : Verdict::Impossible, {}, given - budget_};
  }

 private:
  /// False once the budget is spent.
  bool spendStep() {
    if (budget_ % 1024 == 0) InterruptScope::poll();
    return --budget_ >= 0;
  }

  using Options = Sinking::Readings;
  static constexpr std::size_t kMaxDeadEnds = 200'000;

  /// The fleet found, with each named ship moved to its place.
  [[nodiscard]] Fleet inOrderOfNames() const {
    if (!rules_.namesHits()) return fleet_;
    Fleet fleet = ordered(rules_, fleet_);
    if (grid_ == nullptr) return fleet;
    for (const NamedShip& named : grid_->namedShips()) {
      const auto isIt = [&](const Ship& ship) { return ship.overlaps(named.struck); };
      std::swap(*std::find_if(fleet.begin(), fleet.end(), isIt),
                fleet[static_cast<std::size_t>(named.place - 1)]);
    }
    return fleet;
  }

  template <typename Next>
  bool tryShip(const Room& room, const Ship& ship, Next next) {
    if (!spendStep()) return false;
    Room rest{room.free - rules_.keptClearBy(ship), room.ships};
    rest.ships.remove(ship.length());
    fleet_.add(ship);
    if (next(rest)) return true;
    fleet_.removeLast();
    return false;
  }

  template <typename Next>
  bool tryEach(const Room& room, Options options, Next next) {
    if (random_ != nullptr) random_->shuffle(options);
    return std::any_of(options.begin(), options.end(),
                       [&](const Ship& ship) { return tryShip(room, ship, next); });
  }

  [[nodiscard]] bool fits(const Room& room, const Ship& ship) const {
    if (room.ships[ship.length()] == 0 || !rules_.contains(ship)) return false;
    if (grid_ != nullptr && !grid_->namedShips().empty() && !grid_->agreesWithNames(ship))
      return false;
    const Area body = ship.occupiedArea();
    return room.free.includes(body) && !(rules_.keptClearBy(ship) - body).intersects(hits_);
  }

  /// The ships afloat that could cover `cell`, longest first.
  [[nodiscard]] Options shipsOver(const Room& room, GridPosition cell) const {
    Options options;
    for (int length = room.ships.longest(); length >= 1; --length) {
      for (int back = 0; back < length && room.ships[length] > 0; ++back) {
        for (const Ship ship : {Ship(cell.moved(0, -back), Direction::Across, length),
                                Ship(cell.moved(-back, 0), Direction::Down, length)}) {
          if (fits(room, ship) && !hits_.includes(ship.occupiedArea()) && !options.contains(ship)) {
            options.add(ship);
          }
        }
      }
    }
    return options;
  }

  bool placeSunken(const Room& room, std::size_t index) {
    if (index == grid_->sinkings().size()) return coverHits(room);
    Options options = grid_->sinkings()[index].readings;
    options.removeIf([&](const Ship& ship) { return !fits(room, ship); });
    return tryEach(room, options, [&](const Room& rest) { return placeSunken(rest, index + 1); });
  }

  /// Decides `cells` in reading order. Each is the bow of a sunken ship that lies within them or,
  /// under a sunk count, is left to a ship afloat.
  bool placeWrecks(const Room& room, Area cells) {
    const std::optional<int>& count = clues_.marks.sunkCount;
    const int left = count.value_or(0) - static_cast<int>(fleet_.size());
    if (count ? left == 0 : cells.empty()) {
      return (!clues_.acceptsAfloat || clues_.acceptsAfloat(room.ships)) && coverHits(room);
    }
    if (!spendStep() || cells.count() < left) return false;
    const GridPosition bow = *cells.begin();
    Options options;
    for (int length = room.ships.longest(); length >= 1; --length) {
      for (const Direction direction : {Direction::Across, Direction::Down}) {
        const Ship ship(bow, direction, length);
        if (ship.direction() == direction && fits(room, ship) &&
            cells.includes(ship.occupiedArea())) {
          options.add(ship);
        }
      }
    }
    const auto next = [&](const Room& rest) { return placeWrecks(rest, cells & rest.free); };
    if (tryEach(room, options, next)) return true;
    cells.erase(bow);
    return count && !shipsOver(room, bow).empty() && next(room);
  }

  bool coverHits(const Room& room) {
    std::optional<Options> fewest;
    for (const GridPosition hit : hits_& room.free) {
      --budget_;
      const Options options = shipsOver(room, hit);
      if (!fewest || options.size() < fewest->size()) fewest = options;
      if (options.size() <= 1) break;
    }
    if (fewest) return tryEach(room, *fewest, [&](const Room& rest) { return coverHits(rest); });
    if (!passesColouring(room.free, room.ships, rules_.touch)) return false;
    return order_ == Order::LongestFirst ? placeLongest(room, Ship()) : fillFirstCell(room);
  }

  // Equal ships go in ascending order, so that no set of them is tried twice.
  bool placeLongest(const Room& room, const Ship& previous) {
    if (room.ships.ships() == 0) return true;
    if (!hasRoomFor(room.free, room.ships, rules_.touch)) return false;
    const int length = room.ships.longest();
    for (const GridPosition bow : room.free) {
      for (const Direction direction : {Direction::Across, Direction::Down}) {
        const Ship ship(bow, direction, length);
        if (ship.direction() != direction || !fits(room, ship)) continue;
        if (previous.length() == length && ship < previous) continue;
        if (tryShip(room, ship, [&](const Room& rest) { return placeLongest(rest, ship); })) {
          return true;
        }
        if (budget_ < 0) return false;
      }
    }
    return false;
  }

  bool fillFirstCell(Room room) {
    if (room.ships.ships() == 0) return true;
    room.free = coverableCells(room.free, room.ships.lengths().back());
    if (!spendStep() || deadEnds_.contains(room)) return false;
    if (!hasRoomFor(room.free, room.ships, rules_.touch)) return false;

    const GridPosition cell = *room.free.begin();
    const auto next = [&](const Room& rest) { return fillFirstCell(rest); };
    Room asWater = room;
    asWater.free.erase(cell);
    if (tryEach(room, shipsOver(room, cell), next) || next(asWater)) return true;
    if (deadEnds_.size() < kMaxDeadEnds) deadEnds_.insert(room);
    return false;
  }

  const Clues& clues_;
  const OpponentGrid* grid_;
  const Rules& rules_;
  Area hits_;
  Order order_;
  std::int64_t budget_;
  Random* random_;
  Fleet fleet_;
  std::unordered_set<Room, RoomHash> deadEnds_;
};

FoundLayout searchBothWays(const Clues& clues, std::int64_t budget, Random* random) {
  const std::int64_t firstShare = random != nullptr ? 0 : budget / 8;
  FoundLayout found = Search(clues, Order::LongestFirst, firstShare, random).run();
  if (found.verdict != Verdict::Undecided) return found;
  found = Search(clues, Order::CellByCell, budget - firstShare, random).run();
  found.steps += firstShare;
  return found;
}

/// The range with `ships` in it.
ShipsAfloat widened(ShipsAfloat range, const ShipCounts& ships) {
  for (int length = 1; length <= kMaxShipLength; ++length) {
    while (range.fewest[length] > ships[length]) range.fewest.remove(length);
    while (range.most[length] < ships[length]) range.most.add(length);
  }
  return range;
}

}  // namespace

FoundLayout findLayout(const OpponentGrid& grid, std::int64_t budget, Random* random) {
  return searchBothWays({{grid.rules(), grid.misses(), grid.hits()}, &grid}, budget, random);
}

FoundLayout findLayout(const Position& position, std::int64_t budget, Random* random) {
  return searchBothWays({position}, budget, random);
}

ShipsAfloat shipsAfloatIn(const Position& position) {
  constexpr std::int64_t kSteps = 10'000;
  const ShipCounts& fleet = position.rules.fleet;
  if (position.sunk.empty() && position.sunkCount.value_or(0) == 0) return {fleet, fleet};

  // Each round looks for a layout that lies outside the range so far.
  ShipsAfloat range{fleet, {}};
  for (std::int64_t left = 10 * kSteps; left > 0;) {
    std::optional<ShipsAfloat> tried;
    const auto widens = [&](const ShipCounts& ships) {
      if (widened(range, ships) == range) return false;
      tried = widened(range, ships);
      return true;
    };
    const FoundLayout found = searchBothWays({position, nullptr, widens}, kSteps, nullptr);
    if (found.verdict == Verdict::Impossible) return range;
    if (!tried) break;
    range = *tried;
    left -= found.steps;
  }
  return {{}, fleet};
}

void requireFleetFits(const Rules& rules) {
  const Verdict verdict = findLayout(OpponentGrid(rules), kRulesBudget).verdict;
  if (verdict == Verdict::Possible) return;
  throw InputError(fmt::format(
      "{} ({}); use a larger board or fewer ships",
      verdict == Verdict::Impossible
          ? "no fleet fits these rules"
          : "undecided whether a fleet fits: the search ran out of work before it found one",
      describe(rules)));
}

Rules playableRules(std::string_view text) {
  const Rules rules = Rules::parse(text);
  requireFleetFits(rules);
  return rules;
}

}  // namespace battleship
