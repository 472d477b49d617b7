#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "battleship/tournament/entry_contents.h"
#include "battleship/tournament/fingerprints.h"

namespace battleship {

/// Compares by numbers, so that 1.9.0 is earlier than 1.10.0.
[[nodiscard]] bool isEarlierRelease(std::string_view release, std::string_view other);

/// What tells one version of a player from the next.
struct Version {
  /// Empty in a folder of release 1.0.0, whose strategies play as they always did.
  kit::TextMap fingerprint{};
  /// For an outside bot that has been entered in a contest since release 1.1.0.
  std::optional<Contents> contents{};
  /// For a strategy, the release of each way in which it has played in the run, the earliest first.
  std::vector<std::string> releases{};

  /// Notes that the run also has games by the strategy as `release` plays it.
  void addRelease(const std::string& release);
  /// Empty if it is the same player. `leftBehind` has the files that do not count.
  [[nodiscard]] std::vector<std::string> changesIn(const Version& now,
                                                   const FileNames& leftBehind) const;
};

/// `run.json`: all that decides which games a run has and how they go.
struct Manifest {
  TournamentSettings settings;
  /// One for each of the plan's players, or none if the run has no folder.
  std::vector<Version> versions{};
  Directories directories{};
  /// By name, the files that an unconfined entry has written among its own.
  std::map<std::string, FileNames> leftBehind{};
  /// Of the program that began the run.
  std::string release = thisRelease();

  [[nodiscard]] static std::string thisRelease();
  /// Throws `InputError` if `folder` has none, or it is damaged or of a later format.
  [[nodiscard]] static Manifest read(const std::filesystem::path& folder);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] MixedReleases mixedReleases() const;
  [[nodiscard]] FileNames leftBehindBy(const std::string& name) const;
  /// The settings that differ, as in `seed 1, not 2`, where 1 is this one's.
  [[nodiscard]] std::optional<std::string> differenceFrom(const Manifest& other) const;
};

}  // namespace battleship
