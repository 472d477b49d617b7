#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/commands/command.h"
#include "parlour/frame/save_file.h"

namespace parlour {

/// How well a saved game suits a command's options.
enum class Fit : std::uint8_t {
  None,   ///< They ask for another game.
  Loose,  ///< They say nothing against it.
  Exact,  ///< They would start just such a game.
};

/// The game that a command goes on with, or the place for a new one.
struct ChosenSave {
  SaveFile file;
  /// Empty for a new game.
  std::string text{};
  /// Whether other games are saved too.
  bool hasOthers = false;
  /// Sentences about unreadable saves, and about how to get back to the other games.
  std::vector<std::string> notices{};
};

/// Follows `--new` and `--resume`. Without them it takes the save that fits best, and of equal ones
/// the last played. `fitOf` throws `InputError` for a save that it cannot read.
[[nodiscard]] ChosenSave chooseSave(const std::string& game, const kit::Arguments& options,
                                    const std::function<Fit(std::string_view)>& fitOf);

/// Says who plays a saved game and how far it is. Throws `InputError` if it cannot be read.
using SaveDescriber = std::function<std::string(std::string_view)>;

/// What `describe` says of the file, or why it cannot be read. The file is left as it is.
[[nodiscard]] std::string summaryOf(const SaveFile& file, const SaveDescriber& describe);
/// What `--saved` prints.
[[nodiscard]] std::string savedGamesText(const std::string& game, const SaveDescriber& describe);
/// `'parlour dots --resume 2'`.
[[nodiscard]] std::string resumeCommand(const std::string& game, const SaveFile& file);

}  // namespace parlour
