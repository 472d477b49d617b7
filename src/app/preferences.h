#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "battleship/core/rules.h"
#include "battleship/play/levels.h"
#include "battleship/ui/appearance.h"

namespace battleship::app {

/// As in flags and in the file, in the order of `ui::Letters` and `kit::Theme`.
inline constexpr std::array<std::string_view, 2> kLettersNames{"rows", "columns"};
inline constexpr std::array<std::string_view, 2> kThemeNames{"dark", "light"};

[[nodiscard]] constexpr std::string_view nameOf(ui::Letters letters) {
  return kLettersNames[static_cast<std::size_t>(letters)];
}
[[nodiscard]] constexpr std::string_view nameOf(kit::Theme theme) {
  return kThemeNames[static_cast<std::size_t>(theme)];
}

/// The user's login name, or "Player".
[[nodiscard]] std::string defaultName();

/// What the menu remembers. Every text in it is safe to print.
struct Preferences {
  std::string name = defaultName();
  /// The second player of a hot seat.
  std::string opponent = "Player 2";
  Rules rules{};
  std::string level{kDefaultLevel};
  /// The host last joined by its address.
  std::string address{};
  ui::Appearance appearance{};

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

[[nodiscard]] std::filesystem::path preferencesPath();

/// The defaults stand in for whatever is missing or cannot be read, since no game should wait for
/// a preference. `problem`, if given, is told of what could not be read.
[[nodiscard]] Preferences loadPreferences(const std::filesystem::path& path = preferencesPath(),
                                          std::string* problem = nullptr);
void savePreferences(const Preferences& preferences,
                     const std::filesystem::path& path = preferencesPath());

}  // namespace battleship::app
