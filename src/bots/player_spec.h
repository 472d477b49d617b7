#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/bots/bot_options.h"
#include "battleship/play/player.h"
#include "battleship/strategies/registry.h"

namespace battleship {

/// A player as users name one: `STRATEGY`, `STRATEGY/PLACER`, or `NAME=COMMAND`.
struct PlayerSpec {
  /// Room for a version and its settings. A match cuts it further, to `kMaxNameLength`.
  static constexpr std::size_t kMaxName = 64;

  /// As it was typed.
  std::string text;
  /// Safe to print.
  std::string name;
  /// An outside bot's program and arguments; empty for a strategy.
  std::vector<std::string> command;

  /// Throws `InputError`. Whether the strategy or the program exists is for `makePlayer`.
  [[nodiscard]] static PlayerSpec parse(std::string_view text);

  [[nodiscard]] bool isOutside() const { return !command.empty(); }
};

/// The `NAME=COMMAND` to suggest to someone who gave only a command, or only a bot's file.
[[nodiscard]] std::string suggestedSpec(std::string_view command);

/// A line of a players' file without what a word processor or a web page has done to it: no-break
/// spaces, invisible characters, and in the command also curly quotes, dashes and full-width forms.
/// The name keeps its spelling, and so does the path of a file that exists.
[[nodiscard]] std::string plainPlayerLine(std::string_view line);

/// The players in a file, one to a line. Blank lines and those that start with `#` are passed over.
/// Throws `InputError`, naming the line, for one that is no player or has the name of another bot.
[[nodiscard]] std::vector<PlayerSpec> readPlayers(const Registry& registry,
                                                  const std::filesystem::path& file);

/// Throws `InputError` for a name that `registry` lacks, or a program that cannot be started. An
/// outside bot starts at once and inherits none of our files or sockets. It ends, with all that it
/// started, when the player is destroyed or this process ends in any way.
[[nodiscard]] std::unique_ptr<Player> makePlayer(const Registry& registry, const PlayerSpec& spec,
                                                 const BotOptions& options = {});

}  // namespace battleship
