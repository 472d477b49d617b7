#include "battleship/tournament/new_release.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "battleship/core/errors.h"
#include "battleship/tournament/folder_reader.h"
#include "battleship/tournament/scoreboard.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// The new fingerprints, by player.
std::map<std::size_t, kit::TextMap> changedWithRelease(const Registry& registry,
                                                       const Manifest& manifest, const Plan& plan) {
  std::map<std::size_t, kit::TextMap> changed;
  for (const std::size_t player : plan.roster()) {
    const PlayerSpec& spec = plan.players()[player];
    const Version& version = manifest.versions[player];
    if (spec.isOutside() || !isEarlierRelease(version.releases.back(), Manifest::thisRelease()))
      continue;
    const kit::TextMap now = fingerprintOf(registry, spec, plan.rules(), {});
    if (changesBetween(version.fingerprint, now).empty()) continue;
    try {
      if (now == fingerprintOf(Registry::builtIn(), spec, plan.rules(), {})) changed[player] = now;
    } catch (const InputError&) {
      // A program that uses the library has added this strategy, so no release has changed it.
    }
  }
  return changed;
}

bool playsFrom(const Plan& plan, std::size_t player, std::uint64_t game) {
  for (; game < plan.endGame(); ++game) {
    const Pairing players = plan.playersOf(game);
    if (players.a == player || players.b == player) return true;
  }
  return false;
}

}  // namespace

ChangedStrategies adoptChangedStrategies(const Registry& registry, Manifest& manifest,
                                         const std::filesystem::path& folder) {
  const Plan plan(manifest.settings);
  const auto changed = changedWithRelease(registry, manifest, plan);
  if (changed.empty()) return {};

  Scoreboard scoreboard(plan);
  std::set<std::size_t> havePlayed;
  FolderReader reader(folder, plan);
  while (const auto game = reader.next()) {
    scoreboard.add(*game);
    havePlayed.insert({game->row.players.a, game->row.players.b});
  }
  const std::uint64_t nextGame = plan.firstGame() + scoreboard.progress().games;

  ChangedStrategies strategies;
  for (const auto& [player, fingerprint] : changed) {
    if (scoreboard.isComplete() || !playsFrom(plan, player, nextGame)) {
      strategies.finished.insert(player);
      continue;
    }
    Version& version = manifest.versions[player];
    const bool hasPlayed = havePlayed.contains(player);
    strategies.notices.push_back(
        fmt::format("{} has changed since release {}: {}", plan.nameOf(player),
                    kit::printable(version.releases.back(), 40),
                    hasPlayed ? "its stored games are kept, so its figures will mix both versions"
                              : "it has no stored game, so all its games are by the new version"));
    if (hasPlayed) manifest.settings.lastKeptGame = nextGame - 1;
    if (!hasPlayed) version.releases.clear();
    version.addRelease(Manifest::thisRelease());
    version.fingerprint = fingerprint;
  }
  return strategies;
}

}  // namespace battleship
