#include <fmt/format.h>

#include "kit/errors.h"
#include "kit/text/text.h"
#include "parlour/cli/commands.h"
#include "parlour/rules/dots.h"
#include "parlour/rules/magic.h"
#include "parlour/table/saves.h"
#include "parlour/table/start_position.h"
#include "parlour/table/table.h"

namespace parlour {
namespace {

/// A setting, and the option that stands for it on a command line.
struct Choice {
  Setting setting;
  std::string value;
  std::string help;
};

Choice numberChoice(std::string option, const std::string& label, int usual, int least, int most) {
  std::vector<std::string> values{std::to_string(usual)};
  for (int number = least; number <= most; ++number) {
    if (number != usual) values.push_back(std::to_string(number));
  }
  return {{std::move(option), label, values},
          "N",
          fmt::format("{}, from {} to {} (default: {})", kit::toLower(label), least, most, usual)};
}

/// A seat takes any word as a person's name, so `gtp=COMMAND` would sit a person there.
void refuseOutsideBots(const kit::Arguments& arguments) {
  for (const std::string_view seat : kSeatOptions) {
    const std::string player = arguments.text(seat).value_or("");
    if (player.find('=') == std::string::npos) continue;
    throw kit::InputError(
        fmt::format("--{} takes a person's name or a level, and does not run a bot such as {}; "
                    "'parlour match' plays an engine given as gtp=COMMAND",
                    seat, kit::quote(player)));
  }
}

GameEntry boardGame(const std::string& name, const std::string& title, const std::string& summary,
                    std::size_t seats, std::vector<Choice> choices, const std::string& example) {
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const std::string option(kSeatOptions[seat]);
    std::vector<std::string> players{"person", "easy", "medium", "hard", "expert", "random"};
    if (seat > 0) std::swap(players[0], players[1]);
    if (seats == 1) players = {"person", "expert"};
    choices.push_back({{option, seats == 1 ? "Player" : fmt::format("Player {}", seat + 1), players,
                        seat >= 2 ? "players" : "", static_cast<int>(seat + 1)},
                       "PLAYER",
                       "a person's name, or a bot's level (default: a person)"});
  }
  const auto describe = [name](std::string_view text) { return summaryOf(*readSave(name, text)); };
  GameEntry game{title,
                 {name,
                  "",
                  summary,
                  seats == 1 ? "A bot of any level shows a solution."
                             : "The levels are random, easy, medium, hard and expert.",
                  {},
                  {"parlour " + name, fmt::format("parlour {} {}", name, example)},
                  [name, title, describe](const kit::Arguments& arguments) {
                    if (arguments.has("saved")) {
                      fmt::print("{}", savedGamesText(name, describe));
                      return kit::kExitDone;
                    }
                    refuseOutsideBots(arguments);
                    const bool isFullScreen = usesFullScreen(arguments);
                    Table table(name, arguments);
                    isFullScreen ? playOnScreen(table, title) : playByLines(table);
                    return kit::kExitDone;
                  }},
                 describe};
  game.command.details +=
      " It resumes a saved game, unless the options ask for another; the saved one is then kept. "
      "In the game, ? shows the rules.";
  for (const auto& [setting, value, help] : choices) {
    game.command.options.push_back({setting.option, value, help});
    game.settings.push_back(setting);
  }
  for (const kit::Option& option : startOptions(name)) game.command.options.push_back(option);
  game.command.options = withGameOptions(game.command.options);
  return game;
}

kit::Command classicCommand(const std::string& game, bool hasPlayers) {
  const std::string name = classicNameOf(game);
  const auto run = [game](const kit::Arguments& arguments) {
    Setup setup{.game = game, .isCasual = true};
    for (const std::string& player : arguments.operands())
      setup.seats.push_back(personNamed(player));
    if (!setup.seats.empty() &&
        kit::splitWords(setup.seats[0].name) == kit::splitWords(setup.seats[1].name)) {
      throw kit::InputError("the two players need different names");
    }
    Table table(withOptions(setup, arguments), arguments.operands());
    playByLines(table);
    return kit::kExitDone;
  };
  return {name,
          hasPlayers ? "FIRST SECOND" : "",
          fmt::format("play {} line by line, saved in this folder", game),
          fmt::format("The saved game is {}{}.txt.{}", name, hasPlayers ? "_FIRST_SECOND" : "",
                      game == "checkers" ? " The rules are the casual ones." : ""),
          {},
          {fmt::format("parlour {}{}", name, hasPlayers ? " Alice Bob" : "")},
          run};
}

}  // namespace

std::vector<GameEntry> boardGames() {
  return {boardGame("dots", "Dots and Boxes", "draw edges, and close more boxes than the others",
                    Dots::kMostPlayers,
                    {numberChoice("rows", "Rows of boxes", 3, 1, Dots::kLongestSide),
                     numberChoice("columns", "Columns of boxes", 3, 1, Dots::kLongestSide),
                     numberChoice("players", "Players", 2, 2, Dots::kMostPlayers)},
                    "--rows 5 --columns 5 --second expert"),
          boardGame("almonds", "Nine Almonds", "jump almonds until one is left in the centre", 1,
                    {}, "--first expert"),
          boardGame("magic", "Magic Square", "place numbers so that every line has the same sum", 1,
                    {numberChoice("size", "Order", 3, Magic::kLeastOrder, Magic::kGreatestOrder)},
                    "--size 4"),
          boardGame("reversi", "Reversi", "turn discs, and have the most at the end", 2, {},
                    "--first Alice --second hard"),
          boardGame("checkers", "Checkers", "jump and capture all of the other side's pieces", 2,
                    {{{"rules", "Rules", {"english", "casual"}},
                      "english|casual",
                      "casual makes no capture compulsory (default: english)"}},
                    "--rules casual --second easy")};
}

std::vector<kit::Command> classicCommands() {
  return {classicCommand("almonds", false), classicCommand("magic", false),
          classicCommand("reversi", true), classicCommand("checkers", true)};
}

}  // namespace parlour
