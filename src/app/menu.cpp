#include "battleship/app/menu.h"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <utility>

#include "battleship/core/errors.h"
#include "battleship/core/wording.h"
#include "battleship/ui/replay/replay.h"
#include "kit/text/text.h"

namespace battleship::app {
namespace {

bool askName(Menu& menu, const std::string& text, std::string& name) {
  return menu.prompter().ask({"Name", text, name, kMaxNameLength}, [&](const std::string& answer) {
    const std::size_t length = kit::widen(kit::trim(answer)).size();
    if (length == 0) throw InputError("a name cannot be empty");
    if (length > kMaxNameLength)
      throw InputError(
          fmt::format("that has {} characters, and the limit is {}", length, kMaxNameLength));
    name = kit::printable(kit::trim(answer));
  });
}

void playFromMenu(Menu& menu) {
  std::vector<ui::Choice> choices;
  std::size_t last = 0;
  for (const Level& level : kLevels) {
    if (level.name == menu.preferences.level) last = choices.size();
    choices.push_back({std::string(level.name), "", std::string(level.description)});
  }
  choices.push_back({"Back"});
  const std::size_t chosen = menu.prompter().choose("Level", choices, last);
  if (chosen == kLevels.size()) return;
  menu.preferences.level = kLevels[chosen].name;
  menu.run([&](MatchOptions match) {
    match.against = kLevels[chosen].name;
    return playComputer(match);
  });
}

void hotSeatFromMenu(Menu& menu) {
  if (!askName(menu, "The first player's name", menu.preferences.name)) return;
  if (!askName(menu, "The second player's name", menu.preferences.opponent)) return;
  menu.run(
      [&](const MatchOptions& match) { return playHotSeat(match, menu.preferences.opponent); });
}

void forgetFromMenu(Menu& menu) {
  const ui::Choice yes{"Forget " + menu.preferences.name, "",
                       "It starts afresh in your next match."};
  if (menu.prompter().choose("Forget me", {yes, {"Back"}}, 1) != 0) return;
  try {
    menu.prompter().tell("Forgotten", forget(menu.preferences.name));
  } catch (const std::runtime_error& error) {
    menu.tellProblem(error.what());
  }
}

void settingsFromMenu(Menu& menu) {
  for (std::size_t chosen = 0;;) {
    ui::Appearance shown = ui::appearance();
    chosen = menu.prompter().choose(
        "Settings",
        {{"Letters", std::string(nameOf(shown.letters)),
          "Whether letters name the rows or the columns. B7 is the same cell either way."},
         {"Theme", std::string(nameOf(shown.theme)), "A dark or a light screen."},
         {"Bell", shown.bell ? "on" : "off", "Rings when your turn comes."},
         {"Ship names", std::string(toString(shown.names)),
          kit::sentence(describe(shown.names)) + " Today's Hasbro box has the modern names."},
         {"Forget me", "", "The adaptive level forgets what it has learnt of you. Your logs stay."},
         {"Back"}},
        chosen);
    ui::Appearance& kept = menu.preferences.appearance;
    if (chosen == 0) {
      kept.letters = shown.letters =
          shown.letters == ui::Letters::Rows ? ui::Letters::Columns : ui::Letters::Rows;
    } else if (chosen == 1) {
      kept.theme = shown.theme =
          shown.theme == kit::Theme::Dark ? kit::Theme::Light : kit::Theme::Dark;
    } else if (chosen == 2) {
      kept.bell = shown.bell = !shown.bell;
    } else if (chosen == 3) {
      kept.names = shown.names = other(shown.names);
    } else if (chosen == 4) {
      forgetFromMenu(menu);
    } else {
      return;
    }
    ui::setAppearance(shown);
    menu.save();
  }
}

struct Entry {
  ui::Choice choice;
  std::function<void(Menu&)> open;
};

/// An entry's action for a job that asks nothing first and has no result.
template <typename Job>
auto running(Job job) {
  return [job](Menu& menu) {
    menu.run([&](const MatchOptions& match) {
      job(match);
      return std::nullopt;
    });
  };
}

std::vector<Entry> mainEntries(const Preferences& preferences) {
  return {
      {{"Play the computer", "", "From easy to expert, or one that learns your habits."},
       playFromMenu},
      {{"Host a game", "", "Wait for a player on the network."}, hostFromMenu},
      {{"Join a game", "", "Find a host on the LAN, or type its address."}, joinFromMenu},
      {{"Hot seat", "", "Two players take turns at this keyboard."}, hotSeatFromMenu},
      {{"Paper sheet", "", "Keep your side of a game on paper or a real box, or just their grid."},
       running([](const MatchOptions& match) { keepSheet(match); })},
      {{"Resume", "", "Go on with the latest unfinished match."},
       [](Menu& menu) { menu.run([](const MatchOptions& match) { return resume(match); }); }},
      {{"History and replays", "", "Look through your matches, and watch one again."},
       running([](const MatchOptions& match) {
         ui::showHistory(match.display == Display::FullScreen);
       })},
      {{"Statistics", "", "Your record, your accuracy, and the habit that costs you most."},
       statsFromMenu},
      {{"Serve browsers", "", "Let anyone on the network play here, from a phone too."},
       serveFromMenu},
      {{"Rules", shortName(preferences.rules), kit::sentence(describe(preferences.rules))},
       [](Menu& menu) {
         menu.preferences.rules = ui::chooseRules(menu.prompter(), menu.preferences.rules);
       }},
      {{"Name", preferences.name, "What your opponents see."},
       [](Menu& menu) { askName(menu, "Your name", menu.preferences.name); }},
      {{"Settings", "",
        "The letters, a light screen, the bell, ships' names, the computer's memory."},
       settingsFromMenu},
  };
}

/// Only a person is asked: lines piped in were written for the main menu.
void welcome(Menu& menu) {
  std::error_code ignored;
  if (isatty(STDIN_FILENO) != 1 || std::filesystem::exists(preferencesPath(), ignored)) return;
  askName(menu, "Welcome aboard. What is your name?", menu.preferences.name);
  menu.preferences.rules =
      ui::chooseRules(menu.prompter(), menu.preferences.rules, "Which rules do you know?");
  menu.save(true);
}

}  // namespace

Menu::Menu(MenuOptions given) : options(std::move(given)) {
  std::string problem;
  saved_ = preferences = loadPreferences(preferencesPath(), &problem);
  if (!problem.empty()) tellProblem(problem);
}

ui::Prompter& Menu::prompter() {
  if (!prompter_) {
    prompter_ = options.display == Display::FullScreen ? ui::fullScreenPrompter()
                                                       : ui::plainPrompter(STDIN_FILENO, std::cout);
  }
  return *prompter_;
}

void Menu::save(bool evenUnchanged) {
  try {
    if (std::exchange(saved_, preferences) != preferences || evenUnchanged)
      savePreferences(preferences);
  } catch (const std::runtime_error& error) {
    tellProblem(error.what());  // They still hold for this run, and keep nobody from playing.
  }
}

std::optional<FailureKind> Menu::run(
    const std::function<std::optional<MatchResult>(MatchOptions)>& job) {
  save();
  prompter_.reset();
  try {
    const auto result = job({options.display, preferences.rules, preferences.name});
    if (result) printResult(*result, options.display);
    if (!result || result->failure.empty()) return std::nullopt;
    tellProblem(result->failure);
    return result->failureKind;
  } catch (const std::runtime_error& error) {
    tellProblem(error.what());
    return FailureKind::Other;
  }
}

void Menu::tellProblem(std::string_view problem) {
  prompter().tell("That did not work", kit::sentence(problem));
}

void runMenu(const MenuOptions& options) {
  Menu menu(options);
  welcome(menu);
  for (std::size_t chosen = 0;; menu.save()) {
    const auto entries = mainEntries(menu.preferences);
    std::vector<ui::Choice> choices(entries.size() + 1, {"Quit"});
    for (std::size_t index = 0; index < entries.size(); ++index)
      choices[index] = entries[index].choice;
    chosen = menu.prompter().choose("Battleship", choices, chosen);
    if (chosen == entries.size()) return;
    entries[chosen].open(menu);
  }
}

}  // namespace battleship::app
