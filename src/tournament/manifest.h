#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "battleship/tournament/fingerprints.h"

namespace battleship {

/// `run.json`: all that decides which games a run has and how they go.
struct Manifest {
  TournamentSettings settings;
  /// Empty in a folder of release 1.0.0, whose strategies play as they always did.
  Fingerprints fingerprints{};
  Directories directories{};
  /// Of the program that began the run. Nothing depends on it.
  std::string release = thisRelease();

  [[nodiscard]] static std::string thisRelease();
  /// Throws `InputError` if `folder` has none, or it is damaged or of a later format.
  [[nodiscard]] static Manifest read(const std::filesystem::path& folder);

  [[nodiscard]] std::string text() const;
  /// The settings that differ, as in `seed 1, not 2`, where 1 is this one's.
  [[nodiscard]] std::optional<std::string> differenceFrom(const Manifest& other) const;
};

}  // namespace battleship
