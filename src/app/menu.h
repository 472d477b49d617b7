#pragma once

#include <optional>

#include "battleship/app/play/play.h"
#include "battleship/app/preferences.h"
#include "battleship/ui/menu/prompter.h"

namespace battleship::app {

struct MenuOptions {
  Display display = Display::Plain;
  /// Where to listen when hosting.
  net::Address hostAddress{};
};

/// Runs what the user chooses and comes back, until they quit. It remembers their `Preferences`.
void runMenu(const MenuOptions& options);

/// What the menu's screens share.
class Menu {
 public:
  explicit Menu(MenuOptions given);

  /// Valid until the next `run`.
  [[nodiscard]] ui::Prompter& prompter();
  /// Saves the preferences if they have changed, and tells the user if it cannot.
  void save(bool evenUnchanged = false);
  /// Lends the terminal to `job`, and tells the user of any failure. Returns its kind.
  std::optional<FailureKind> run(
      const std::function<std::optional<MatchResult>(MatchOptions)>& job);
  void tellProblem(std::string_view problem);

  MenuOptions options;
  Preferences preferences;

 private:
  Preferences saved_;
  std::unique_ptr<ui::Prompter> prompter_;
};

// The screens that have files of their own.
void hostFromMenu(Menu& menu);
void joinFromMenu(Menu& menu);
void statsFromMenu(Menu& menu);
void serveFromMenu(Menu& menu);

}  // namespace battleship::app
