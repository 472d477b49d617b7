#include "battleship/cli/common_options.h"

#include <fmt/format.h>

#include <iostream>

#include "battleship/app/preferences.h"
#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/rule_table.h"
#include "battleship/tournament/plan.h"
#include "kit/data/json.h"
#include "kit/process/limits.h"
#include "kit/text/text.h"

namespace battleship::cli {

Option rulesOption() {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) names.emplace_back(preset.name);
  names.front() += " (default)";
  std::vector<std::string> keys;
  for (const RuleKey& key : ruleKeys()) {
    keys.push_back(fmt::format("{}={}", key.name, syntaxOf(key)));
    if (key.needs.empty()) continue;
    keys.back() += fmt::format(" ({}, under {})", kit::toLower(key.label), key.needs);
  }
  return {"rules", "RULES",
          fmt::format("{}; then any changes, as in classic,rows=8,fleet=4+3+2. The keys: {}",
                      kit::joined(names, ", "), kit::joined(keys, ", "))};
}

Option placerOption() {
  return {"placer", "PLACER",
          "uniform (default): every legal layout is equally likely; hidden: fleets that are hard "
          "to find; adaptive: fleets that lie where the opponent searches late"};
}

Option seedOption() { return {"seed", "N", "fix every choice that a bot makes"}; }
Option threadsOption() {
  return {"threads", "N", "how many threads to use (default: every core, within any CPU quota)"};
}

Command withShipNames(Command command) {
  command.options.push_back(
      {"names", kit::joined(kShipNamesWords, "|"),
       fmt::format("what you call the ships. classic: {}; modern, as in today's Hasbro box: {} "
                   "(default: the menu's setting, or classic)",
                   describe(ShipNames::Classic), describe(ShipNames::Modern))});
  command.run = [run = command.run](const Arguments& arguments) {
    const auto names = arguments.choice("names", {kShipNamesWords.begin(), kShipNamesWords.end()});
    ui::Appearance appearance = app::loadPreferences().appearance;
    if (names) appearance.names = static_cast<ShipNames>(*names);
    ui::setAppearance(appearance);
    return run(arguments);
  };
  return command;
}

Command withAppearance(Command command, bool hasFullScreen) {
  command.options.push_back(
      {"letters", "rows|columns",
       "what the letters name on your boards (default: the menu's setting, or rows)"});
  if (hasFullScreen) {
    command.options.push_back(
        {"theme", "dark|light", "the screen's colours (default: the menu's setting, or dark)"});
    command.options.push_back({"no-bell", "", "do not ring when your turn comes"});
  }
  command.run = [run = command.run](const Arguments& arguments) {
    const auto letters =
        arguments.choice("letters", {app::kLettersNames.begin(), app::kLettersNames.end()});
    const auto theme =
        arguments.choice("theme", {app::kThemeNames.begin(), app::kThemeNames.end()});
    ui::Appearance appearance = ui::appearance();
    if (letters) appearance.letters = static_cast<ui::Letters>(*letters);
    if (theme) appearance.theme = static_cast<kit::Theme>(*theme);
    if (arguments.has("no-bell")) appearance.bell = false;
    ui::setAppearance(appearance);
    return run(arguments);
  };
  // This runs first, and loads the settings.
  return withShipNames(std::move(command));
}

Rules rulesOf(const Arguments& arguments, const std::string& option) {
  const auto text = arguments.text(option);
  return text ? readAt("--" + option, [&] { return playableRules(*text); }) : Rules{};
}

Registry::Entry<Placer> placerOf(const Arguments& arguments, const Rules& rules) {
  auto placer =
      Registry::builtIn().placer(arguments.text("placer").value_or(std::string(kDefaultPlacer)));
  if (placer.make(rules)->isApproximate()) {
    std::cerr << "note: " << kApproximateFleetsNote << '\n';
  }
  return placer;
}

int threadsOf(const Arguments& arguments) {
  return arguments.integer("threads", 1, 1024).value_or(kit::usableCores());
}

app::Display displayOf(const Arguments& arguments) {
  if (arguments.has("json")) return app::Display::Quiet;
  return kit::wantsFullScreen(arguments) ? app::Display::FullScreen : app::Display::Plain;
}

void printJson(const kit::Json& object) { std::cout << kit::compact(object) << std::endl; }

Option moveTimeOption() {
  return {"move-time", "MS",
          fmt::format("an outside bot's time for a fleet or a turn (default: {})",
                      TimeLimits{}.move.count())};
}

Option timeBankOption() {
  return {"time-bank", "MS",
          fmt::format("how late an outside bot may be in each game, in all (default: {})",
                      kDefaultTimeBank.count())};
}

Option startTimeOption() {
  return {"start-time", "MS",
          fmt::format("an outside bot's time to say 'ready' (default: {})",
                      TimeLimits{}.start.count())};
}

Option memoryOption() {
  return {"memory", "MB", "the most that an outside bot and its children may use (0: no limit)"};
}

Option noSandboxOption() {
  return {"no-sandbox", "", "do not confine the bots of --players: they can then read your files"};
}

std::optional<int> memoryOf(const Arguments& arguments) {
  return arguments.integer("memory", 0, kMaxMemoryMegabytes);
}

TimeLimits timeLimitsOf(const Arguments& arguments, TimeLimits limits) {
  using std::chrono::milliseconds;
  constexpr int kDay = 86'400'000;
  limits.move = arguments.integer<milliseconds>("move-time", 1, kDay).value_or(limits.move);
  limits.start = arguments.integer<milliseconds>("start-time", 1, kDay).value_or(limits.start);
  if (const auto bank = arguments.integer<milliseconds>("time-bank", 0, kDay)) limits.bank = bank;
  return limits;
}

}  // namespace battleship::cli
