#include "parlour/frame/game_entry.h"

#include "kit/terminal/style.h"

namespace parlour {

std::vector<kit::Option> withGameOptions(std::vector<kit::Option> options) {
  options.insert(options.end(), {{"new", "", "start a new game; saved ones are kept"},
                                 {"saved", "", "list the saved games, and play none"},
                                 {"resume", "N", "go on with the saved game of that number"}});
  return withSharedOptions(options);
}

std::vector<kit::Option> withSharedOptions(std::vector<kit::Option> options) {
  options.insert(options.end(), {seedOption(),
                                 kit::plainOption(),
                                 {"theme", "dark|light", "the screen's colours (default: dark)"}});
  return options;
}

kit::Option seedOption() { return {"seed", "N", "fix everything that is left to chance"}; }

bool usesFullScreen(const kit::Arguments& arguments) {
  if (const auto theme = arguments.choice("theme", {"dark", "light"})) {
    kit::theme = static_cast<kit::Theme>(*theme);
  }
  return kit::wantsFullScreen(arguments);
}

}  // namespace parlour
