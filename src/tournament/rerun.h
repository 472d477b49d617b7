#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "battleship/strategies/registry.h"

namespace battleship {

struct Rerun {
  struct Bot {
    /// `3-name`.
    std::string fileName;
    std::string command;
    /// Every line that it was sent, earlier games of the series included. Fed to the bot's standard
    /// input, it plays the same again.
    std::string input{};
  };

  std::vector<Bot> bots{};
};

/// Plays a stored game again, with its seeds and limits, and with the players as they are now. In a
/// series, the games before it are played first, unseen. `onLine` gets each line to (`>`) and from
/// (`<`) the outside bots, their error output (`!`), and the result, all safe to print. The folder
/// is not changed. Bots that the run confines are confined, if `maySandbox`. Throws `InputError`.
[[nodiscard]] Rerun rerunGame(const Registry& registry, const std::filesystem::path& folder,
                              std::uint64_t number,
                              const std::function<void(const std::string&)>& onLine,
                              bool maySandbox = true);

}  // namespace battleship
