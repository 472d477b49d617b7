#include "battleship/ui/menu/network_menu.h"

#include <fmt/core.h>

#include "battleship/core/errors.h"
#include "battleship/core/text.h"
#include "battleship/ui/narration.h"

namespace battleship::ui {

std::optional<CommandLine> NetworkMenu::host() {
  constexpr int kClockStep = 30;
  constexpr int kLongestClock = 120;
  int clock = 0;
  for (std::size_t chosen = 0;;) {
    chosen = prompter_.choose("Host a game",
                              {{"Start", "", "Wait for a guest, who will play by your rules."},
                               passwordChoice(),
                               {"Turn clock", clock == 0 ? "none" : fmt::format("{} s", clock),
                                "Whoever takes longer over a turn loses."},
                               {"Back"}},
                              chosen);
    if (chosen == 0) break;
    if (chosen == 1) askPassword();
    if (chosen == 2) clock = clock == kLongestClock ? 0 : clock + kClockStep;
    if (chosen == 3) return std::nullopt;
  }
  CommandLine line = services_.hostOptions;
  line.insert(line.begin(), {"host", "--rules=" + toString(settings_.rules)});
  if (clock != 0) line.push_back(fmt::format("--turn-clock={}", clock));
  return asPlayer(line);
}

std::optional<CommandLine> NetworkMenu::join() {
  for (std::size_t chosen = 0;;) {
    chosen = prompter_.choose(
        "Join a game",
        {{"Look for games on the LAN", "", "Asks the local networks who is hosting."},
         {"Type an address", settings_.address, "As shown on the host's screen."},
         passwordChoice(),
         {"Back"}},
        chosen);
    if (chosen == 3) return std::nullopt;
    if (chosen == 2) askPassword();
    if (auto line = chosen == 0 ? joinFound() : chosen == 1 ? joinTyped() : std::nullopt) {
      return line;
    }
  }
}

std::optional<CommandLine> NetworkMenu::joinTyped() {
  const auto accept = [this](const std::string& answer) {
    const auto words = splitWords(answer);
    if (words.size() != 1 || words[0].starts_with('-')) {
      throw InputError("an address looks like 192.168.1.20, ann-laptop or 192.168.1.20:7420");
    }
    settings_.address = printable(words[0], words[0].size());
  };
  const Question question{"Join a game", "The host's address, as HOST or HOST:PORT",
                          settings_.address};
  if (!prompter_.ask(question, accept)) return std::nullopt;
  return asPlayer({"join", settings_.address});
}

std::optional<CommandLine> NetworkMenu::joinFound() {
  for (;;) {
    prompter_.announce("Looking for games...");
    std::vector<LanGame> games;
    try {
      games = services_.findGames();
    } catch (const std::runtime_error& error) {
      prompter_.tell("The search failed", sentence(error.what()));
    }
    std::vector<Choice> choices;
    choices.reserve(games.size() + 2);
    for (const LanGame& game : games) {
      choices.push_back({game.name,
                         toString(game.rules) + (game.needsPassword ? " (password)" : ""),
                         fmt::format("At {}: {}.", game.address, describe(game.rules))});
    }
    choices.push_back({"Look again", "", "A firewall can hide a game: then type its address."});
    choices.push_back({"Back"});
    const std::size_t chosen =
        prompter_.choose(games.empty() ? "No game found" : "Games on the LAN", choices, 0);
    if (chosen > games.size()) return std::nullopt;
    if (chosen == games.size()) continue;

    const LanGame& game = games[chosen];
    if (!game.needsPassword) password_.clear();
    if (game.needsPassword && !askPassword()) continue;
    return asPlayer({"join", game.address, fmt::format("--game={}", game.game)});
  }
}

bool NetworkMenu::askPassword() {
  Question question{"Password", "The game's password, or nothing for none", password_};
  question.isSecret = true;
  return prompter_.ask(question, [this](const std::string& answer) { password_ = answer; });
}

Choice NetworkMenu::passwordChoice() const {
  return {"Password", password_.empty() ? "none" : "set", "Keeps others out. It is not stored."};
}

CommandLine NetworkMenu::asPlayer(CommandLine line) const {
  line.push_back("--name=" + settings_.name);
  if (!password_.empty()) line.push_back("--password=" + password_);
  return line;
}

}  // namespace battleship::ui
