#include "battleship/cli/common_options.h"
#include "battleship/core/rule_table.h"
#include "kit/commands/program.h"

namespace battleship::cli {

// Each is defined in the file of its name.
Command menuCommand(), playCommand(), hostCommand(), joinCommand(), serveCommand(), demoCommand(),
    resumeCommand(), sheetCommand(), replayCommand(), statsCommand(), forgetCommand(),
    playersCommand(), fleetCheckCommand(), fleetRandomCommand(), oddsCommand(), simCommand(),
    botCommand(), checkBotCommand(), tournamentCommand(), mergeCommand(), exportCommand();
std::optional<Command> originalCommand(const std::vector<std::string>& words);

namespace {

kit::Program program() {
  const Registry registry = Registry::builtIn();
  return {
      .name = "battleship",
      .version = BATTLESHIP_VERSION,
      .summary = "Battleship for people and bots",
      .details =
          "Play the computer, a friend at one keyboard or a peer on the LAN, run tournaments "
          "between bots, and replay any logged match. With no command it opens a menu. The manual "
          "is in share/doc/battleship, below the prefix that the program is installed in.",
      .commands =
          {
              withAppearance(menuCommand()),
              withAppearance(playCommand()),
              withAppearance(hostCommand()),
              withAppearance(joinCommand()),
              serveCommand(),
              withAppearance(demoCommand()),
              withAppearance(resumeCommand()),
              withAppearance(sheetCommand()),
              withAppearance(replayCommand()),
              withAppearance(statsCommand(), false),
              forgetCommand(),
              playersCommand(),
              withShipNames(fleetCheckCommand()),
              fleetRandomCommand(),
              withAppearance(oddsCommand(), false),
              simCommand(),
              botCommand(),
              checkBotCommand(),
              tournamentCommand(),
              mergeCommand(),
              exportCommand(),
          },
      .examples = R"(  battleship                               open the menu
  battleship play --level hard             play the computer
  battleship host --name Ada               wait for a friend on the LAN
  battleship join                          find that game and join it
  battleship serve                         let anyone on the LAN play from a browser
  battleship tournament density parity --games 1000 --out results

The original client's flags work too, with a bot playing under the open rules:
  battleship -t listener|initiator -a IP -p PORT -i ID -g GAME
)",
      .environment =
          {{"XDG_DATA_HOME",
            "Logs and saves go in its folder battleship; the default is ~/.local/share."},
           {"NO_COLOR", "Turns colour off."},
           {"BATTLESHIP_PASSWORD", "Stands in for --password."}},
      .completions = {{"STRATEGY", namesOf(registry.strategies(), " ")},
                      {"PLAYER", namesOf(registry.strategies(), " ")},
                      {"PLACER", namesOf(registry.placers(), " ")},
                      {"RULES", namesOf(presets(), " ")}},
      .unnamed = [](const auto& words) {
        return originalCommand(words).value_or(withAppearance(menuCommand()));
      }};
}

}  // namespace
}  // namespace battleship::cli

int main(int argc, char** argv) { return kit::runProgram(battleship::cli::program(), argc, argv); }
