#include "kit/commands/program.h"
#include "parlour/cli/commands.h"
#include "parlour/kingdoms/command.h"

int main(int argc, char** argv) {
  using namespace parlour;
  std::vector<GameEntry> games = boardGames();
  games.push_back(kingdomsGame());

  kit::Program program{
      .name = "parlour",
      .version = BATTLESHIP_VERSION,
      .summary = "Board games, puzzles and a card game",
      .details =
          "With no command it opens a menu. The manual is share/doc/battleship/docs/"
          "parlour.md, below the prefix that the program is installed in.",
      .commands = {menuCommand(games)},
      .examples = "  parlour                                  open the menu\n",
      .environment = {{"XDG_DATA_HOME", "Saves go in its folder parlour; default ~/.local/share."},
                      {"NO_COLOR", "Turns colour off."}},
      .unnamed = [&](const auto&) { return menuCommand(games); }};
  for (const GameEntry& game : games) program.commands.push_back(game.command);
  for (const auto& more : {solveCommands(), engineCommands(), classicCommands()}) {
    program.commands.insert(program.commands.end(), more.begin(), more.end());
  }
  return kit::runProgram(program, argc, argv);
}
