#include "battleship/seat/fleet_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/files/fleet_file.h"
#include "battleship/notation/fleet_text.h"
#include "battleship/strategies/registry.h"
#include "battleship/table/narration.h"
#include "kit/environment.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship::seat {
namespace {

/// With the ships' names where hits give them, since loading shuffles equal ships that have none.
std::string savedText(const Rules& rules, const Fleet& fleet, ShipNames names) {
  if (!rules.namesHits() || fleet.size() == 1) return toString(rules, fleet) + '\n';
  const std::string named = table::fleetText(rules, fleet, names);
  return kit::joined(kit::split(named, ','), "\n", kit::trim) + '\n';
}

/// Whether writing a fleet to `path` loses nothing but another fleet as `saveFleet` writes them.
bool isSafeToReplace(const std::filesystem::path& path, const Rules& rules) {
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return true;
  if (!std::filesystem::is_regular_file(path, unreadable)) return false;
  try {
    const std::string bytes = kit::readFile(path, kit::kMaxTypedFileBytes);
    if (rules.namesHits() && std::ranges::count(bytes, '\n') > 1) {
      const Fleet fleet = parseFleet(bytes, rules);
      return bytes == savedText(rules, fleet, ShipNames::Classic) ||
             bytes == savedText(rules, fleet, ShipNames::Modern);
    }
    (void)parseFleetLine(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Drops the ships of `rules` into `free` one by one. Nothing if one of them finds no place.
std::optional<Fleet> scatter(const Rules& rules, Area free, Random& random) {
  Fleet fleet;
  for (const int length : rules.fleet.lengths()) {
    std::vector<Ship> places;
    for (const GridPosition bow : free) {
      for (const Direction direction : {Direction::Across, Direction::Down}) {
        const Ship ship(bow, direction, length);
        if (rules.contains(ship) && free.includes(ship.occupiedArea())) places.push_back(ship);
      }
    }
    if (places.empty()) return std::nullopt;
    fleet.add(places[random.below(places.size())]);
    free -= rules.keptClearBy(fleet.back());
  }
  return fleet;
}

/// The same by search, which finds room where there is little, but crowds the ships together.
std::optional<Fleet> pack(const Rules& rules, const Area& free, Random& random) {
  OpponentGrid room(rules);
  for (const GridPosition cell : rules.board() - free) room.shotResult(Shot{cell});
  const FoundLayout found = findLayout(room, kRulesBudget, &random);
  return found.verdict == Verdict::Possible ? std::optional(found.fleet) : std::nullopt;
}

}  // namespace

FleetDraft::FleetDraft(const Rules& rules, std::uint64_t seed, const std::optional<Fleet>& last)
    : rules_(rules), random_(seed), last_(last) {}

Fleet FleetDraft::ships() const {
  Fleet placed;
  for (const Ship& ship : byPlace_) {
    if (ship.isValid()) placed.add(ship);
  }
  return placed;
}

std::optional<Ship> FleetDraft::shipAt(GridPosition cell) const {
  for (const Ship& ship : ships()) {
    if (ship.contains(cell)) return ship;
  }
  return std::nullopt;
}

int FleetDraft::nextPlace(int length) const {
  int place = rules_.fleet.firstPlace(length);
  while (isPlaced(place)) ++place;
  return place;
}

void FleetDraft::add(std::span<const Ship> ships) { replace(byPlace_, ships); }

Ship FleetDraft::pickUp(GridPosition cell) {
  const auto taken = shipAt(cell);
  if (!taken) throw InputError(fmt::format("there is no ship at {}", toString(cell)));
  earlier_.push_back(byPlace_);
  std::replace(byPlace_.begin(), byPlace_.end(), *taken, Ship());
  return *taken;
}

void FleetDraft::fillAtRandom() {
  if (ships().empty() || isComplete()) {
    replace({}, Registry::builtIn().placer(kDefaultPlacer).make(rules_)->place(random_));
    return;
  }
  constexpr int kAttempts = 100;
  Area free = rules_.board();
  for (const Ship& ship : ships()) free -= rules_.keptClearBy(ship);
  Rules rest = rules_;
  rest.fleet = missing();
  std::optional<Fleet> others;
  for (int attempt = 0; attempt < kAttempts && !others; ++attempt) {
    others = scatter(rest, free, random_);
  }
  if (!others) others = pack(rest, free, random_);
  if (!others) throw InputError("found no room for the other ships: move or undo one");
  add(shuffleEqualShips(rest, *others, random_));
}

void FleetDraft::repeatLast() {
  if (!last_) throw InputError("the same fleet is for a rematch");
  replace({}, *last_);
}

void FleetDraft::clear() {
  if (!ships().empty()) replace({}, {});
}

void FleetDraft::undo() {
  if (earlier_.empty()) throw InputError("there is nothing to undo");
  byPlace_ = earlier_.back();
  earlier_.pop_back();
}

void FleetDraft::load(const std::filesystem::path& path, ShipNames names) {
  replace({}, readFleetFile(path, rules_, rules_.namesHits() ? random_.next() : 0, names));
}

void saveFleet(const Rules& rules, const Fleet& fleet, const std::filesystem::path& path,
               ShipNames names) {
  if (const auto why = whyIllegal(rules, fleet)) throw InputError(*why);
  if (!isSafeToReplace(path, rules)) {
    throw InputError(kit::escaped(path) + " exists and is not a saved fleet; give another name");
  }
  try {
    kit::replaceFile(path, savedText(rules, fleet, names));
  } catch (const std::runtime_error& error) {
    throw InputError(error.what());  // A full disk refuses this one step, and ends no game.
  }
}

void FleetDraft::replace(const Places& places, std::span<const Ship> ships) {
  FleetDraft trial(rules_, 0);
  trial.byPlace_ = places;
  for (const Ship& ship : ships) {
    if (const auto why = whyNotPlaceable(rules_, trial.ships(), ship)) throw InputError(*why);
    trial.byPlace_[static_cast<std::size_t>(trial.nextPlace(ship.length()) - 1)] = ship;
  }
  earlier_.push_back(std::exchange(byPlace_, trial.byPlace_));
}

std::filesystem::path typedPath(std::string_view text) {
  text = kit::trim(text);
  const bool isQuoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  if (isQuoted) text = text.substr(1, text.size() - 2);
  // To the readers of files `-` is standard input, where the game's own input comes from.
  if (text.empty() || text == "-") throw InputError("give the name of a file");
  const std::filesystem::path home = kit::environment("HOME");
  if (home.empty() || !text.starts_with("~/")) return text;
  return home / text.substr(2);
}

}  // namespace battleship::seat
