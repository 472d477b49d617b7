#include "battleship/ui/fleet_draft.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/text.h"
#include "battleship/record/environment.h"
#include "battleship/record/files.h"
#include "battleship/record/fleet_file.h"
#include "battleship/strategies/registry.h"

namespace battleship::ui {
namespace {

/// Whether writing a fleet to `path` loses nothing but another fleet as `save` writes them.
bool isSafeToReplace(const std::filesystem::path& path) {
  std::error_code unreadable;
  if (!std::filesystem::exists(path, unreadable)) return true;
  if (!std::filesystem::is_regular_file(path, unreadable)) return false;
  try {
    (void)parseFleetLine(readFile(path, kMaxTypedFileBytes));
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

std::optional<Ship> FleetDraft::shipAt(GridPosition cell) const {
  for (const Ship& ship : ships_) {
    if (ship.contains(cell)) return ship;
  }
  return std::nullopt;
}

void FleetDraft::add(std::span<const Ship> ships) {
  Fleet grown = ships_;
  for (const Ship& ship : ships) {
    if (const auto why = whyNotPlaceable(rules_, grown, ship)) throw InputError(*why);
    grown.add(ship);
  }
  become(grown);
}

Ship FleetDraft::pickUp(GridPosition cell) {
  const auto taken = shipAt(cell);
  if (!taken) throw InputError(fmt::format("there is no ship at {}", toString(cell)));
  Fleet rest = ships_;
  rest.removeIf([&](const Ship& ship) { return ship == *taken; });
  become(rest);
  return *taken;
}

void FleetDraft::fillAtRandom() {
  if (ships_.empty() || isComplete()) {
    become(Registry::builtIn().placer(kDefaultPlacer).make(rules_)->place(random_));
    return;
  }
  constexpr int kAttempts = 100;
  Area free = rules_.board();
  for (const Ship& ship : ships_) free -= rules_.keptClearBy(ship);
  Rules rest = rules_;
  rest.fleet = missing();
  std::optional<Fleet> others;
  for (int attempt = 0; attempt < kAttempts && !others; ++attempt) {
    others = scatter(rest, free, random_);
  }
  if (!others) others = pack(rest, free, random_);
  if (!others) throw InputError("found no room for the other ships: move or undo one");
  add(*others);
}

void FleetDraft::clear() {
  if (!ships_.empty()) become({});
}

void FleetDraft::undo() {
  if (earlier_.empty()) throw InputError("there is nothing to undo");
  ships_ = earlier_.back();
  earlier_.pop_back();
}

void FleetDraft::load(const std::filesystem::path& path) { become(readFleetFile(path, rules_)); }

void FleetDraft::save(const std::filesystem::path& path) const {
  if (const auto why = whyIllegal(rules_, ships_)) throw InputError(*why);
  if (!isSafeToReplace(path)) {
    throw InputError(shown(path) + " exists and is not a saved fleet; give another name");
  }
  try {
    replaceFile(path, toString(ships_) + '\n');
  } catch (const std::runtime_error& error) {
    throw InputError(error.what());  // A full disk refuses this one step, and ends no game.
  }
}

void FleetDraft::become(const Fleet& ships) {
  earlier_.push_back(ships_);
  ships_ = ships;
}

std::filesystem::path typedPath(std::string_view text) {
  text = trim(text);
  const bool isQuoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  if (isQuoted) text = text.substr(1, text.size() - 2);
  // To the readers of files `-` is standard input, where the game's own input comes from.
  if (text.empty() || text == "-") throw InputError("give the name of a file");
  const std::filesystem::path home = environment("HOME");
  if (home.empty() || !text.starts_with("~/")) return text;
  return home / text.substr(2);
}

}  // namespace battleship::ui
