#pragma once

#include <string>
#include <vector>

#include "kit/commands/command.h"
#include "parlour/frame/saved_games.h"

namespace parlour {

/// An option of a game's command, as the menu offers it.
struct Setting {
  std::string option;
  std::string label;
  /// The menu starts with the first.
  std::vector<std::string> values;
  /// It is offered only while the number of this earlier setting, if any, is at least `least`.
  std::string needs{};
  int least = 0;
};

/// All that the program knows of a game.
struct GameEntry {
  std::string title;
  /// Its name is that of its saves, among which it chooses with `chooseSave`.
  kit::Command command;
  SaveDescriber describeSave;
  std::vector<Setting> settings{};
};

/// The options for saved games, and then `withSharedOptions`. The menu relies on them.
[[nodiscard]] std::vector<kit::Option> withGameOptions(std::vector<kit::Option> options);
/// `--seed`, `--plain` and `--theme` after a command's own options.
[[nodiscard]] std::vector<kit::Option> withSharedOptions(std::vector<kit::Option> options);
[[nodiscard]] kit::Option seedOption();

/// Whether there is a terminal and no `--plain`. It also applies `--theme`.
[[nodiscard]] bool usesFullScreen(const kit::Arguments& arguments);

}  // namespace parlour
