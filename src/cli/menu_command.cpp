#include "battleship/app/menu.h"
#include "battleship/cli/match_options.h"

namespace battleship::cli {
namespace {

int menu(const Arguments& arguments) {
  app::runMenu({displayOf(arguments), listeningAddressOf(arguments)});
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
      menu};
}

}  // namespace battleship::cli
