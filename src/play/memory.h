#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/play/player.h"
#include "battleship/strategies/registry.h"

namespace battleship {

// A learner's memory of a person is their latest logs in a folder, found by their name in any case.

/// Whether the player `STRATEGY[/PLACER]` keeps a memory of its opponent.
[[nodiscard]] bool learns(const Registry& registry, std::string_view spec);

/// Asked at each game, since over a network nobody has come when the player is made.
using NameSource = std::function<std::string()>;

/// That player. If it learns, it starts from the finished matches of `name` under the same rules.
[[nodiscard]] std::unique_ptr<Player> makeRememberingPlayer(const Registry& registry,
                                                            std::string_view spec, NameSource name,
                                                            std::filesystem::path folder);

/// One to three sentences for `name`: what `adaptive` has noticed in those matches.
[[nodiscard]] std::vector<std::string> noticedHabits(std::string_view name, const Rules& rules,
                                                     const std::filesystem::path& folder);

/// Puts all that `name` has played so far out of every learner's memory. The logs stay. False if
/// they have played nothing.
bool forgetPlayer(std::string_view name, const std::filesystem::path& folder);

}  // namespace battleship
