#include <unistd.h>

#include <iostream>
#include <map>
#include <optional>
#include <utility>

#include "kit/errors.h"
#include "kit/terminal/prompter.h"
#include "kit/text/text.h"
#include "parlour/cli/commands.h"
#include "parlour/frame/saved_games.h"

namespace parlour {
namespace {

using OptionValues = std::map<std::string, std::string, std::less<>>;

void changeSetting(kit::Prompter& prompter, const Setting& setting, std::string& value) {
  std::vector<kit::Choice> choices;
  std::size_t present = 0;
  for (const std::string& offered : setting.values) {
    if (offered == value) present = choices.size();
    choices.push_back({offered});
  }
  choices.push_back({"Back"});
  const std::size_t chosen = prompter.choose(setting.label, choices, present);
  if (chosen < setting.values.size()) value = setting.values[chosen];
}

/// An index into `saves`, or their number if the user goes back.
std::size_t pickSave(kit::Prompter& prompter, const GameEntry& game,
                     const std::vector<SaveFile>& saves) {
  std::vector<kit::Choice> choices;
  choices.reserve(saves.size() + 1);
  for (const SaveFile& file : saves) choices.push_back({summaryOf(file, game.describeSave)});
  choices.push_back({"Back"});
  return prompter.choose("Saved games, the last played first", choices, 0);
}

/// The options to run the game's command with, unless the user goes back.
std::optional<OptionValues> setUp(kit::Prompter& prompter, const GameEntry& game,
                                  OptionValues& values) {
  for (;;) {
    std::vector<kit::Choice> choices;
    const std::vector<SaveFile> saves = SaveFile::allOf(game.command.name);
    if (!saves.empty()) {
      choices.push_back({saves.size() == 1 ? "Resume the saved game" : "Resume a saved game"});
    }
    const std::size_t start = choices.size();
    choices.push_back({"Start a new game", "", saves.empty() ? "" : "Saved games are kept."});
    OptionValues options{{"new", ""}};
    std::vector<const Setting*> offered;
    for (const Setting& setting : game.settings) {
      values.try_emplace(setting.option, setting.values.front());
      if (!setting.needs.empty() && std::stoi(values[setting.needs]) < setting.least) continue;
      offered.push_back(&setting);
      options[setting.option] = values[setting.option];
      choices.push_back({setting.label, values[setting.option]});
    }
    choices.push_back({"Back"});

    const std::size_t chosen = prompter.choose(game.title, choices, 0);
    if (chosen < start) {
      const std::size_t save = saves.size() == 1 ? 0 : pickSave(prompter, game, saves);
      if (save == saves.size()) continue;
      return OptionValues{{"resume", std::to_string(saves[save].number())}};
    }
    if (chosen == start) return options;
    if (chosen + 1 == choices.size()) return std::nullopt;
    const Setting& setting = *offered[chosen - start - 1];
    changeSetting(prompter, setting, values[setting.option]);
  }
}

int runMenu(const std::vector<GameEntry>& games, const kit::Arguments& arguments) {
  std::vector<kit::Choice> choices;
  choices.reserve(games.size() + 1);
  for (const GameEntry& game : games) {
    choices.push_back({game.title, "", kit::sentence(game.command.summary)});
  }
  choices.push_back({"Quit"});
  std::vector<OptionValues> settings(games.size());
  std::string refusal;
  for (std::size_t chosen = 0;;) {
    auto prompter = usesFullScreen(arguments) ? kit::fullScreenPrompter({"parlour"})
                                              : kit::plainPrompter(STDIN_FILENO, std::cout);
    if (!refusal.empty()) prompter->tell(games[chosen].title, std::exchange(refusal, {}));
    std::optional<OptionValues> options;
    while (!options) {
      chosen = prompter->choose("Games", choices, chosen);
      if (chosen == games.size()) return kit::kExitDone;
      options = setUp(*prompter, games[chosen], settings[chosen]);
    }
    prompter.reset();  // The game needs the terminal.
    for (const char* option : {"plain", "seed"}) {
      if (const auto value = arguments.text(option)) (*options)[option] = *value;
    }
    try {
      games[chosen].command.run({{options->begin(), options->end()}, {}});
    } catch (const kit::InputError& error) {
      refusal = kit::sentence(error.what());
    }
  }
}

}  // namespace

kit::Command menuCommand(const std::vector<GameEntry>& games) {
  return {"menu",
          "",
          "choose a game from a menu (the same as no command)",
          "",
          withSharedOptions({}),
          {"parlour", "parlour --plain"},
          [games](const kit::Arguments& arguments) { return runMenu(games, arguments); }};
}

}  // namespace parlour
