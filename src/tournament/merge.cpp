#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "battleship/core/errors.h"
#include "battleship/tournament/error_logs.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/manifest.h"
#include "battleship/tournament/recorder.h"
#include "battleship/tournament/reports/reports.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

struct Part {
  std::filesystem::path folder;
  Plan plan;
};

/// By their indexes.
using Parts = std::map<int, Part>;

void requireNoneMissing(const Parts& parts, int count) {
  constexpr int kMostNamed = 10;
  const int missing = count - static_cast<int>(parts.size());
  if (missing == 0) return;
  std::string names;
  for (int index = 1, named = 0; named < std::min(missing, kMostNamed); ++index) {
    if (parts.contains(index)) continue;
    names += (named++ > 0 ? ", " : "") + toString(Shard{index, count});
  }
  throw InputError(fmt::format("{} missing: {}{}", missing == 1 ? "a shard is" : "shards are",
                               names, missing > kMostNamed ? ", ..." : ""));
}

/// Whether a strategy's games in the two are by the same versions, which the fingerprint of its
/// last does not tell.
bool haveSameMix(const Version& one, const Version& other) {
  return one.releases == other.releases || (one.releases.size() == 1 && other.releases.size() == 1);
}

/// Notes in `whole` the strategies that another release has played differently in `shard`.
void addReleases(Manifest& whole, const Manifest& shard) {
  const Plan plan(whole.settings);
  for (const std::size_t player : plan.roster()) {
    Version& ours = whole.versions[player];
    const Version& theirs = shard.versions.at(player);
    if (plan.players()[player].isOutside() || theirs.fingerprint.empty()) continue;
    if (ours.changesIn(theirs, {}).empty() && haveSameMix(ours, theirs)) continue;
    if (isEarlierRelease(ours.releases.back(), theirs.releases.back()))
      ours.fingerprint = theirs.fingerprint;
    for (const std::string& release : theirs.releases) ours.addRelease(release);
  }
}

/// What differs between the players of two shards, as in `ann has changed (ann.py differs)`.
std::optional<std::string> changeBetween(const Manifest& first, const Manifest& second) {
  const Plan plan(first.settings);
  std::vector<std::string> changed;
  for (const std::size_t player : plan.roster()) {
    const std::string& name = plan.nameOf(player);
    const Version& theirs = second.versions.at(player);
    // A shard of release 1.0.0 has no hashes.
    if (theirs.fingerprint.empty() && !theirs.contents && second.release.starts_with("1.0"))
      continue;
    FileNames leftBehind = first.leftBehindBy(name);
    leftBehind.merge(second.leftBehindBy(name));
    auto changes = first.versions[player].changesIn(theirs, leftBehind);
    if (changes.empty() && !haveSameMix(first.versions[player], theirs))
      changes.emplace_back("different releases played its games");
    if (!changes.empty()) changed.push_back(describeChanges(name, changes));
  }
  if (changed.empty()) return std::nullopt;
  return kit::printable(kit::joined(changed, "; "), 2000);
}

Parts partsOf(const std::vector<std::filesystem::path>& folders, Manifest first,
              bool allowChanged) {
  Parts parts;
  for (const auto& folder : folders) {
    const Manifest manifest = Manifest::read(folder);
    const Shard shard = manifest.settings.shard;
    if (shard.count == first.settings.shard.count) first.settings.shard = shard;
    if (const auto difference = manifest.differenceFrom(first)) {
      throw InputError(fmt::format("{} and {} are of different runs: the first has {}",
                                   kit::escaped(folder), kit::escaped(folders.front()),
                                   *difference));
    }
    if (const auto change = changeBetween(first, manifest); change && !allowChanged) {
      throw InputError(fmt::format(
          "{} and {} had different players: {}; --allow-changed joins them all the same",
          kit::escaped(folder), kit::escaped(folders.front()), *change));
    }
    const auto [place, isNew] = parts.emplace(shard.index, Part{folder, Plan(manifest.settings)});
    if (isNew) continue;
    throw InputError(fmt::format("shard {} is given twice: {} and {}", toString(shard),
                                 kit::escaped(place->second.folder), kit::escaped(folder)));
  }
  requireNoneMissing(parts, first.settings.shard.count);
  return parts;
}

/// The whole is confined only if every part was.
Confinement confinementOf(const Parts& parts) {
  Confinement whole = parts.begin()->second.plan.settings().confinement;
  for (const auto& [index, part] : parts) {
    const Confinement own = part.plan.settings().confinement;
    if (own != whole) whole = std::max({whole, own, Confinement::Partly});
  }
  return whole;
}

void countPart(const Part& part, Scoreboard& scoreboard) {
  const std::uint64_t before = scoreboard.progress().games;
  FolderReader reader(part.folder, part.plan);
  while (const auto game = reader.next()) scoreboard.add(*game);
  const std::uint64_t games = scoreboard.progress().games - before;
  if (games == part.plan.games() || scoreboard.isComplete()) return;
  throw InputError(fmt::format(
      "shard {} in {} is unfinished, with {} of {} games; --resume it first",
      toString(part.plan.settings().shard), kit::escaped(part.folder), games, part.plan.games()));
}

}  // namespace

TournamentResults mergeShards(const std::vector<std::filesystem::path>& shards,
                              const std::filesystem::path& folder, const MergeOptions& options) {
  constexpr std::string_view kAdvice = "give another --out";
  if (shards.empty()) throw InputError("there are no shards to merge");
  requireUnused(folder, kAdvice);
  Manifest whole = Manifest::read(shards.front());
  const Parts parts = partsOf(shards, whole, options.allowChanged);
  for (const auto& shard : shards) addReleases(whole, Manifest::read(shard));
  whole.settings.shard = {};
  whole.settings.lastKeptGame = 0;
  whole.settings.folder = folder;
  whole.settings.confinement = confinementOf(parts);
  const Plan plan(whole.settings);

  // Everything is read once before anything is written, so that a refusal leaves no folder.
  Scoreboard scoreboard(plan);
  for (const auto& [index, part] : parts) countPart(part, scoreboard);

  const kit::Descriptor lock = lockFolder(folder);
  requireUnused(folder, kAdvice);
  kit::replaceFile(folder / kManifestFile, whole.text());
  Recorder recorder(plan);
  recorder.openFolder();
  ErrorLogs errorLogs(plan);
  for (const auto& [index, part] : parts) {
    FolderReader reader(part.folder, part.plan);
    while (const auto game = reader.next()) recorder.add(*game);
    errorLogs.addAllOf(part.folder);
  }
  recorder.sync();
  return writeReports(plan, recorder.scoreboard(), whole.mixedReleases());
}

}  // namespace battleship
