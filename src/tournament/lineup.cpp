#include "battleship/tournament/lineup.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/tournament/continuation.h"
#include "battleship/tournament/entry_files.h"
#include "battleship/tournament/folder_layout.h"
#include "battleship/tournament/new_release.h"
#include "battleship/tournament/recorder.h"
#include "kit/files/files.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::optional<std::size_t> currentPlayerNamed(const Plan& plan, const std::string& name) {
  for (const std::size_t player : plan.roster()) {
    if (plan.nameOf(player) == name) return player;
  }
  return std::nullopt;
}

/// When a player came into a run. The lock is made at the start and never written to, and the
/// manifest is written anew for each late entry.
fs::file_time_type timeOfEntry(const TournamentSettings& settings, std::size_t player) {
  const auto written = fs::last_write_time(settings.folder / kManifestFile);
  const auto& stages = settings.earlierStages;
  if (!stages.empty() && player >= stages.front().players) return written;
  return std::min(written, fs::last_write_time(settings.folder / kLockFile));
}

}  // namespace

Lineup::Lineup(const Registry& registry, TournamentSettings settings,
               const std::optional<Manifest>& stored)
    : registry_(registry), manifest_(stored.value_or(Manifest{})) {
  settings.earlierStages.clear();
  settings.entries.clear();
  settings.roster.clear();
  settings.replacePlayers = settings.replacePlayers && settings.extend;
  const Plan asked(stored ? continuedSettings(std::move(settings), *stored) : std::move(settings));
  requireFleetFits(asked.rules());
  if (stored && !asked.settings().extend) {
    ChangedStrategies changed =
        adoptChangedStrategies(registry, manifest_, asked.settings().folder);
    findings_ = std::move(changed.notices);
    finishedBeforeChange_ = std::move(changed.finished);
  }
  // A change of entries cuts the plan off, which it can do only between two series.
  const bool mayCutPlan = asked.settings().extend &&
                          (asked.settings().replacePlayers || !manifest_.settings.entries.empty());
  const std::uint64_t lastKeptGame = mayCutPlan ? 0 : manifest_.settings.lastKeptGame;
  manifest_.settings = asked.settings();
  manifest_.settings.lastKeptGame = lastKeptGame;
  players_ = asked.players();
  chooseDirectories();
  if (manifest_.settings.folder.empty()) return;
  for (const auto& [name, own] : ownFiles()) contents_[name] = contentsOf(own);
  if (!stored) {
    for (const PlayerSpec& player : players_) manifest_.versions.push_back(versionNow(player));
    return;
  }

  TournamentSettings oldSettings = stored->settings;
  oldSettings.folder = manifest_.settings.folder;
  oldSettings.lastKeptGame = lastKeptGame;
  const Plan old(oldSettings);
  if (manifest_.settings.replacePlayers) guessOldContents(old, *stored);
  if (!manifest_.settings.extend) excuseFilesOfAKilledRun(old);
  addStageTo(manifest_.settings, old, match(old));
  // That the run goes on from another folder is not worth keeping by itself.
  Manifest before = *stored;
  if (!manifest_.settings.replacePlayers) before.directories = manifest_.directories;
  isNew_ = manifest_.text() != before.text();
}

std::map<std::string, OwnFiles> Lineup::ownFiles() const {
  const TournamentSettings& settings = manifest_.settings;
  if (settings.confinement == Confinement::NotAsked && !settings.replacePlayers) return {};
  return ownFilesOf(players_, manifest_.directories, settings.folder, settings.playersFiles);
}

void Lineup::chooseDirectories() {
  for (const auto& [name, directory] : directoriesOf(players_, manifest_.directories))
    manifest_.directories[name] = directory;
  if (!manifest_.settings.replacePlayers) return;
  // The file's commands mean the files here, as in a copy of the contest, if there are any here.
  for (const PlayerSpec& player : players_) {
    if (!player.isOutside()) continue;
    std::string& directory = manifest_.directories.at(player.name);
    const EntryFiles here = entryFilesOf(player.command, fs::current_path());
    if (!here.folder.empty() &&
        here.first.real != entryFilesOf(player.command, directory).first.real)
      directory = fs::current_path();
  }
}

Version Lineup::versionNow(const PlayerSpec& player) const {
  Version version{
      fingerprintOf(registry_, player, manifest_.settings.rules, manifest_.directories)};
  version.addRelease(Manifest::thisRelease());
  if (const auto contents = contents_.find(player.name); contents != contents_.end())
    version.contents = condensed(contents->second, manifest_.leftBehindBy(player.name));
  return version;
}

void Lineup::guessOldContents(const Plan& old, const Manifest& stored) {
  const std::vector<PlayerSpec> players = old.currentPlayers();
  const Directories directories = directoriesOf(players, stored.directories);
  bool hasGuessed = false;
  for (const auto& [name, own] :
       ownFilesOf(players, directories, old.settings().folder, manifest_.settings.playersFiles)) {
    const std::size_t player = currentPlayerNamed(old, name).value();
    Version& version = manifest_.versions[player];
    if (version.contents) continue;
    Contents contents = contentsAt(own, timeOfEntry(old.settings(), player), version.fingerprint);
    const auto now = fingerprintOf(registry_, old.players()[player], old.rules(), directories);
    for (const auto& [file, hash] : version.fingerprint) {
      if (!now.contains(file) || now.at(file) != hash)
        contents[fs::path(file).lexically_normal()] = hash;
    }
    version.contents = condensed(contents, {});
    hasGuessed = true;
  }
  if (!hasGuessed) return;
  findings_.emplace_back(
      "this run has no record of its entries' whole folders, so this once a file that no command "
      "names counts as changed if it is newer than the run");
}

// A run that was killed could not note them itself.
void Lineup::excuseFilesOfAKilledRun(const Plan& old) {
  if (old.settings().confinement != Confinement::Off || settleFolder(old) == old.games()) return;
  for (const auto& [name, contents] : contents_) {
    const Version& version = manifest_.versions[currentPlayerNamed(old, name).value()];
    if (version.contents) manifest_.leftBehind[name].merge(filesMade(*version.contents, contents));
  }
}

std::vector<std::size_t> Lineup::match(const Plan& old) {
  std::vector<std::size_t> roster;
  roster.reserve(players_.size());
  for (const PlayerSpec& player : players_) roster.push_back(enter(player, old));
  if (!obstacles_.empty()) {
    throw InputError(fmt::format(
        "cannot go on with {}: {}; {}, {}or give --allow-changed to rate it as one player "
        "with its old self",
        kit::escaped(old.settings().folder), kit::printable(kit::joined(obstacles_, "; "), 2000),
        hasStrategyOfEarlierRelease_ ? "begin a new run" : "put it back",
        manifest_.settings.playersFiles.empty()
            ? ""
            : "play its games again with --extend --players FILE, "));
  }
  if (manifest_.settings.replacePlayers) reportTheRest(old, roster);
  return roster;
}

std::size_t Lineup::enter(const PlayerSpec& player, const Plan& old) {
  const TournamentSettings& settings = manifest_.settings;
  const Version now = versionNow(player);
  const auto changesSince = [&](std::size_t earlier) -> std::vector<std::string> {
    if (old.players()[earlier].command != player.command) return {"its command differs"};
    return manifest_.versions[earlier].changesIn(now, manifest_.leftBehindBy(player.name));
  };

  const auto current = currentPlayerNamed(old, player.name);
  if (current && finishedBeforeChange_.contains(*current)) return *current;
  std::string news = player.name + " is new";
  if (current) {
    const std::vector<std::string> changes = changesSince(*current);
    if (changes.empty()) {
      Version& known = manifest_.versions[*current];
      if (settings.extend) known.fingerprint = now.fingerprint;
      if (settings.replacePlayers) known.contents = now.contents;
      return *current;
    }
    news = describeChanges(player.name, changes);
    if (settings.allowChanged && old.players()[*current].command == player.command) {
      findings_.push_back("going on although " + news);
      const Version before = std::exchange(manifest_.versions[*current], now);
      if (player.isOutside()) return *current;
      for (const std::string& release : before.releases)
        manifest_.versions[*current].addRelease(release);
      return *current;
    }
    if (!settings.replacePlayers) obstacles_.push_back(news);
    hasStrategyOfEarlierRelease_ |=
        settings.extend && !player.isOutside() &&
        isEarlierRelease(manifest_.versions[*current].releases.back(), Manifest::thisRelease());
  }
  for (std::size_t earlier = old.players().size(); earlier-- > 0;) {
    if (old.nameOf(earlier) != player.name || earlier == current) continue;
    if (!current) news = player.name + " is back, but has changed";
    if (!changesSince(earlier).empty()) continue;
    findings_.push_back(player.name + " is back as it once was: its games from then count again");
    return earlier;
  }
  if (settings.replacePlayers || !old.settings().entries.empty())
    findings_.push_back(news + ": it plays all its games" + (current ? " again" : ""));
  manifest_.versions.push_back(now);
  return manifest_.versions.size() - 1;
}

void Lineup::reportTheRest(const Plan& old, const std::vector<std::size_t>& roster) {
  std::int64_t unchanged = 0;
  for (const std::size_t player : old.roster()) {
    unchanged += std::ranges::count(roster, player);
    if (std::ranges::count(players_, old.nameOf(player), &PlayerSpec::name) == 0)
      findings_.push_back(old.nameOf(player) + " is no longer named: it leaves the results");
  }
  if (old.settings().gauntlet && players_.front().name != old.nameOf(old.roster().front()))
    findings_.push_back(players_.front().name + " is now named first, so it runs the gauntlet");
  findings_.push_back(fmt::format("{} as before", unchanged == 1
                                                      ? "1 entry stays"
                                                      : fmt::format("{} entries stay", unchanged)));
}

bool Lineup::noteWhatWasLeftBehind() {
  if (confines(manifest_.settings.confinement)) return false;
  const auto known = manifest_.leftBehind;
  for (const auto& [name, own] : ownFiles()) {
    const Contents after = contentsOf(own);
    FileNames files = filesMade(contents_.at(name), after);
    files.merge(logsGrown(contents_.at(name), after));
    if (!files.empty()) manifest_.leftBehind[name].merge(files);
  }
  return manifest_.leftBehind != known;
}

}  // namespace battleship
