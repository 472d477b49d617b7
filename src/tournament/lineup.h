#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "battleship/tournament/manifest.h"

namespace battleship {

/// The players that a run is asked to have, as they are on the disk now, matched with those that it
/// has had. A player is the same if its name, its command and its files are.
class Lineup {
 public:
  /// `stored` is the run that goes on, if any. Throws `InputError` for settings that make no
  /// tournament or are not those of that run, and for a changed player that may not be replaced.
  Lineup(const Registry& registry, TournamentSettings settings,
         const std::optional<Manifest>& stored);

  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  /// Whether the stored manifest must be replaced.
  [[nodiscard]] bool isNew() const { return isNew_; }
  /// A line for each player that is new, changed, back or gone.
  [[nodiscard]] const std::vector<std::string>& findings() const { return findings_; }

  /// After the games: adds to the manifest what unconfined entries have written among their own
  /// files, so that it does not pass for a resubmission. False if there is nothing.
  [[nodiscard]] bool noteWhatWasLeftBehind();

 private:
  [[nodiscard]] std::map<std::string, OwnFiles> ownFiles() const;
  void chooseDirectories();
  [[nodiscard]] Version versionNow(const PlayerSpec& player) const;
  void guessOldContents(const Plan& old, const Manifest& stored);
  void excuseFilesOfAKilledRun(const Plan& old);
  [[nodiscard]] std::vector<std::size_t> match(const Plan& old);
  /// The player's place among those of the run, where it is added if need be.
  [[nodiscard]] std::size_t enter(const PlayerSpec& player, const Plan& old);
  void reportTheRest(const Plan& old, const std::vector<std::size_t>& roster);

  const Registry& registry_;
  Manifest manifest_;
  std::vector<PlayerSpec> players_;
  /// By name, for the outside bots of a contest; not condensed.
  std::map<std::string, Contents> contents_;
  std::vector<std::string> findings_;
  /// The changes that keep the run from going on.
  std::vector<std::string> obstacles_;
  /// Whether one of them is a strategy that cannot be put back as it was.
  bool hasStrategyOfEarlierRelease_ = false;
  /// The strategies that have changed with this release, but have no game left to play.
  std::set<std::size_t> finishedBeforeChange_;
  bool isNew_ = true;
};

}  // namespace battleship
