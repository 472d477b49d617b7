#include <fmt/format.h>

#include <algorithm>

#include "battleship/app/play/play.h"
#include "battleship/cli/match_options.h"
#include "battleship/core/errors.h"
#include "battleship/play/levels.h"
#include "battleship/strategies/registry.h"
#include "kit/text/text.h"

namespace battleship::cli {
namespace {

/// `--opponent expert` would put that name on the default level.
void refuseLevelAsName(const std::string& opponent) {
  const std::string name = kit::toLower(kit::trim(opponent));
  const auto* const level = std::find_if(kLevels.begin(), kLevels.end(), [&](const Level& known) {
    return known.name == name || known.bot == name;
  });
  const Registry registry = Registry::builtIn();
  const auto isNamed = [&](const auto& entry) { return entry.name == kit::split(name, '/')[0]; };
  const auto& strategies = registry.strategies();
  const bool isLevel = level != kLevels.end();
  if (isLevel ? level->name == kDefaultLevel
              : std::none_of(strategies.begin(), strategies.end(), isNamed)) {
    return;
  }
  throw InputError(fmt::format(
      "--opponent only names the computer, so {} would play at the level {}; choose how it plays "
      "with --level {}",
      kit::quote(opponent), kDefaultLevel,
      isLevel ? std::string(level->name) : namesOf(kLevels, "|")));
}

int play(const Arguments& arguments) {
  app::MatchOptions options = matchOptionsOf(arguments);
  const std::string opponent = arguments.text("opponent").value_or("");
  std::vector<std::string_view> levels;
  levels.reserve(kLevels.size());
  for (const Level& level : kLevels) levels.push_back(level.name);
  const auto level = arguments.choice("level", levels);
  if (opponent.find('=') != std::string::npos || looksLikeCommand(opponent)) {
    throw InputError(fmt::format(
        "--opponent takes a name, and does not run a bot such as {}. To play against it, use "
        "--against {}",
        kit::quote(opponent), botArgument(opponent)));
  }
  if (arguments.has("hotseat")) {
    if (level || options.bot || options.against) {
      throw InputError("--hotseat is for two people, so it takes no --level, --against or --bot");
    }
    return report(app::playHotSeat(options, opponent), arguments);
  }
  if (level && options.against) throw InputError("give either --level or --against, not both");
  if (level) options.against = levels[*level];
  if (!options.against) refuseLevelAsName(opponent);
  return report(app::playComputer(options, opponent), arguments);
}

}  // namespace

Command playCommand() {
  const auto options = withMatchOptions(
      {{"level", namesOf(kLevels, "|"), "how well the computer plays (default: medium)"},
       {"against", "PLAYER", "the opponent: a level, a strategy, STRATEGY/PLACER or NAME=COMMAND"},
       {"hotseat", "", "two people take turns at this keyboard"},
       {"opponent", "NAME", "the second player's name; --level says how the computer plays"}},
      {"rules", "name", "fleet", "bot", "seed", "delay", "hints", "rematch", "log", "plain",
       "json"});
  return {"play",
          "",
          "play the computer, or a friend at the same keyboard",
          "Every move is saved as it is made, so 'battleship resume' goes on after you quit.",
          options,
          {"battleship play", "battleship play --level expert --rules classic",
           "battleship play --against 'mine=python3 bot.py'",
           "battleship play --hotseat --name Ada --opponent Grace"},
          play};
}

}  // namespace battleship::cli
