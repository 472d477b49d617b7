#pragma once

#include <filesystem>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/play/levels.h"

namespace battleship::ui {

/// The user's login name, or "Player".
[[nodiscard]] std::string defaultName();

/// What the menu remembers. Every text in it is safe to print.
struct Settings {
  std::string name = defaultName();
  /// The second player of a hot seat.
  std::string opponent = "Player 2";
  Rules rules{};
  std::string level{kDefaultLevel};
  /// The host last joined by its address.
  std::string address{};

  friend bool operator==(const Settings&, const Settings&) = default;
};

[[nodiscard]] std::filesystem::path settingsPath();

/// The defaults stand in for whatever is missing or cannot be read, since no game should wait for
/// a preference. `problem`, if given, is told of what could not be read.
[[nodiscard]] Settings loadSettings(const std::filesystem::path& path = settingsPath(),
                                    std::string* problem = nullptr);
void saveSettings(const Settings& settings, const std::filesystem::path& path = settingsPath());

}  // namespace battleship::ui
