#include "battleship/bots/player_spec.h"

#include <fmt/core.h>

#include "battleship/bots/bot_player.h"
#include "battleship/bots/command_line.h"
#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/play/strategy_player.h"

namespace battleship {

PlayerSpec PlayerSpec::parse(std::string_view text) {
  const std::size_t equals = text.find('=');
  PlayerSpec spec{std::string(text), {}, {}};
  spec.name = trim(printable(trim(text.substr(0, equals)), kMaxName));
  if (equals == std::string_view::npos) return spec;

  spec.command = splitCommandLine(text.substr(equals + 1));
  if (spec.name.empty() || spec.command.empty()) {
    throw InputError(fmt::format("{} has no {}; an outside bot is given as NAME=COMMAND",
                                 quote(text), spec.name.empty() ? "name" : "command"));
  }
  return spec;
}

std::unique_ptr<Player> makePlayer(const Registry& registry, const PlayerSpec& spec,
                                   const BotOptions& options) {
  if (spec.isOutside()) return std::make_unique<BotPlayer>(spec.command, options);
  try {
    return std::make_unique<StrategyPlayer>(registry, trim(spec.text));
  } catch (const InputError& error) {
    const bool looksLikeCommand =
        spec.text.find_first_of(". ") != std::string::npos || spec.text.starts_with('/');
    if (!looksLikeCommand) throw;
    throw InputError(fmt::format("{} is no strategy; an outside bot is given as NAME=COMMAND: {}",
                                 quote(spec.text), quote("mine=" + spec.text)));
  }
}

}  // namespace battleship
