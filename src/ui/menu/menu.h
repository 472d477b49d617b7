#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "battleship/core/rules.h"
#include "battleship/ui/menu/prompter.h"

namespace battleship::ui {

/// A command line, without the program's name.
using CommandLine = std::vector<std::string>;

/// A host that waits on the LAN.
struct LanGame {
  std::string name;
  Rules rules;
  /// `HOST:PORT`.
  std::string address;
  std::uint32_t game = 0;
  bool needsPassword = false;
};

/// What the menu needs from the rest of the program.
struct MenuServices {
  /// Called anew after each command, which needs the terminal for itself.
  std::function<std::unique_ptr<Prompter>()> makePrompter;
  /// Throws if the command fails.
  std::function<void(const CommandLine&)> run;
  /// Called only when the user asks to look.
  std::function<std::vector<LanGame>()> findGames;
  /// Added to the command line of `host`.
  CommandLine hostOptions{};
};

/// Runs what the user chooses and comes back, until they quit. It remembers their `Settings`.
void runMenu(const MenuServices& services);

}  // namespace battleship::ui
