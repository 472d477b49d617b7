#include "battleship/app/local_match.h"
#include "battleship/cli/match_options.h"
#include "battleship/core/errors.h"
#include "battleship/play/levels.h"

namespace battleship::cli {
namespace {

int play(const Arguments& arguments) {
  const app::MatchOptions options = matchOptionsOf(arguments);
  const std::string opponent = arguments.text("opponent").value_or("");
  std::vector<std::string_view> levels;
  levels.reserve(kLevels.size());
  for (const Level& level : kLevels) levels.push_back(level.name);
  const auto level = arguments.choice("level", levels);
  if (!arguments.has("hotseat")) {
    return report(app::playComputer(options, level ? levels[*level] : kDefaultLevel, opponent),
                  arguments);
  }
  if (level || options.bot) {
    throw InputError("--hotseat is for two people, so it takes neither --level nor --bot");
  }
  return report(app::playHotSeat(options, opponent), arguments);
}

}  // namespace

Command playCommand() {
  const auto options = withMatchOptions(
      {{"level", namesOf(kLevels, "|"), "how well the computer plays (default: medium)"},
       {"hotseat", "", "two people take turns at this keyboard"},
       {"opponent", "NAME", "the second player's name"}},
      {"rules", "name", "fleet", "bot", "seed", "delay", "hints", "rematch", "log", "plain",
       "json"});
  return {"play",
          "",
          "play the computer, or a friend at the same keyboard",
          "Every move is saved as it is made, so 'battleship resume' goes on after you quit.",
          options,
          {"battleship play", "battleship play --level expert --rules classic",
           "battleship play --hotseat --name Ada --opponent Grace"},
          play};
}

}  // namespace battleship::cli
