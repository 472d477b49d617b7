#include "battleship/strategies/registry.h"

#include <fmt/format.h>

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/strategies/built_in.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

template <typename Entries>
auto findNamed(Entries& entries, std::string_view name) {
  return std::find_if(entries.begin(), entries.end(), [&](const auto& entry) {
    return kit::toLower(entry.name) == kit::toLower(name);
  });
}

template <typename Entry>
void addOrReplace(std::vector<Entry>& entries, Entry entry) {
  const auto old = findNamed(entries, entry.name);
  (old != entries.end() ? *old : entries.emplace_back()) = std::move(entry);
}

template <typename Entry>
const Entry& require(const std::vector<Entry>& entries, std::string_view name,
                     std::string_view kind) {
  const auto found = findNamed(entries, name);
  if (found != entries.end()) return *found;
  const std::string names =
      kit::joined(entries, ", ", [](const Entry& entry) { return entry.name; });
  throw InputError(fmt::format("there is no {} {}; choose from {}", kind, kit::quote(name), names));
}

}  // namespace

Registry Registry::builtIn() {
  Registry all;
  const auto addInstant = [&all](Entry<Strategy> entry) {
    entry.isInstant = true;
    all.addStrategy(std::move(entry));
  };
  addInstant({"random", "fires at any cell not yet shot", makeRandomStrategy});
  addInstant({"dfs", "hunts at random, follows hits depth first", makeDfsStrategy});
  addInstant({"parity", "hunts on diagonals, follows hits depth first", makeParityStrategy});
  addInstant({"dfs-density", "hunts as density, follows hits as dfs", makeDfsDensityStrategy});
  addInstant({"density", "fires where the most ship placements cross", makeDensityStrategy});
  all.addStrategy({"expert", "weighs whole fleets, and searches endgames", makeExpertStrategy});
  all.addStrategy({"adaptive", "plays as expert, and learns where its opponent hides",
                   makeAdaptiveStrategy, true});

  all.addPlacer({"uniform", "every legal layout is equally likely", makeUniformPlacer});
  all.addPlacer({"hidden", "varied fleets that density is slow to find", makeHiddenPlacer});
  all.addPlacer({"adaptive", "learns where its opponent fires late", makeAdaptivePlacer, true});
  return all;
}

void Registry::addStrategy(Entry<Strategy> entry) { addOrReplace(strategies_, std::move(entry)); }
void Registry::addPlacer(Entry<Placer> entry) { addOrReplace(placers_, std::move(entry)); }

const Registry::Entry<Strategy>& Registry::strategy(std::string_view name) const {
  return require(strategies_, name, "strategy");
}

const Registry::Entry<Placer>& Registry::placer(std::string_view name) const {
  return require(placers_, name, "placer");
}

}  // namespace battleship
