#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

#include "battleship/cli/commands.h"
#include "battleship/cli/common_options.h"
#include "battleship/net/discovery.h"
#include "battleship/ui/line_reader.h"
#include "battleship/ui/menu/menu.h"

namespace battleship::cli {
namespace {

std::vector<ui::LanGame> lanGames() {
  std::vector<ui::LanGame> games;
  for (const net::FoundGame& found : net::findGames()) {
    games.push_back({found.name, found.rules, fmt::format("{}:{}", found.address, found.port),
                     found.game, found.needsPassword});
  }
  return games;
}

int runMenu(const Arguments& arguments) {
  const bool isFullScreen = wantsFullScreen(arguments);
  ui::MenuServices services;
  services.makePrompter = [&] {
    return isFullScreen ? ui::fullScreenPrompter() : ui::plainPrompter(STDIN_FILENO, std::cout);
  };
  services.run = [&](ui::CommandLine line) {
    if (!isFullScreen) line.emplace_back("--plain");
    if (runCommandLine(line) == kExitDone || !isFullScreen) return;
    // The command has said what went wrong, and the menu would cover that up.
    std::cout << "Press Enter for the menu." << std::endl;
    (void)ui::LineReader(STDIN_FILENO).next();
  };
  services.findGames = lanGames;
  for (const std::string option : {"bind", "port"}) {
    const auto value = arguments.text(option);
    if (value) services.hostOptions.push_back(fmt::format("--{}={}", option, *value));
  }
  ui::runMenu(services);
  return kExitDone;
}

}  // namespace

Command menuCommand() {
  return {
      "menu",
      "",
      "choose a game from a menu (the same as no command)",
      "Play the computer, host or join a game, share the keyboard, keep a paper sheet, resume a "
      "match or watch a replay. The name, rules and level chosen here are remembered.",
      {plainOption(),
       {"bind", "ADDR", "host on this address only (default: all interfaces)"},
       {"port", "PORT", "host on this port"}},
      {"battleship", "battleship --plain", "battleship menu --bind 192.168.1.20"},
      runMenu};
}

}  // namespace battleship::cli
