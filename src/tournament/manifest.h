#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "battleship/tournament/tournament.h"

namespace battleship {

/// `run.json`: all that decides which games a run has and how they go.
struct Manifest {
  TournamentSettings settings;
  /// Another release's strategies may play differently.
  std::string release = thisRelease();

  [[nodiscard]] static std::string thisRelease();
  /// Throws `InputError` if `folder` has none, or it is damaged or of a later format.
  [[nodiscard]] static Manifest read(const std::filesystem::path& folder);

  [[nodiscard]] std::string text() const;
  /// The first setting that differs, as in `seed 1, not 2`, where 1 is this one's.
  [[nodiscard]] std::optional<std::string> differenceFrom(const Manifest& other) const;
};

}  // namespace battleship
