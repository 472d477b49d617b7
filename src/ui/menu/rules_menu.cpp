#include "battleship/ui/menu/prompter.h"

#include <algorithm>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/rule_table.h"
#include "battleship/strategies/registry.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/screen/board_widget.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

/// A key of words steps to its next one, and any other is typed.
void change(Prompter& prompter, Rules& rules, const RuleKey& key) {
  if (key.most == 0) {
    const auto next = static_cast<std::size_t>(key.member.get(rules).front()) + 1;
    rules = withValue(rules, key, key.words[next % key.words.size()].word);
    return;
  }
  prompter.ask({std::string(key.label), helpOn(key), valueOf(key, rules)}, [&](std::string value) {
    std::replace(value.begin(), value.end(), ',', ' ');
    rules = withValue(rules, key, kit::joined(kit::splitWords(value), "+"));
  });
}

/// The keys may pass through rules that no fleet fits; only the result is held to that.
std::optional<Rules> customise(Prompter& prompter, Rules rules) {
  for (std::size_t chosen = 0;;) {
    std::vector<const RuleKey*> keys;
    std::vector<Choice> choices;
    for (const RuleKey& key : ruleKeys()) {
      if (!applies(key, rules)) continue;
      keys.push_back(&key);
      choices.push_back({std::string(key.label), valueOf(key, rules), helpOn(key)});
    }
    choices.push_back({"Use these rules", "", kit::sentence(describe(rules))});
    choices.push_back({"Cancel"});
    chosen = prompter.choose("Custom rules", choices, chosen);
    if (chosen == choices.size() - 1) return std::nullopt;
    if (chosen < keys.size()) {
      change(prompter, rules, *keys[chosen]);
      continue;
    }
    try {
      requireFleetFits(rules);
      return rules;
    } catch (const InputError& error) {
      prompter.tell("These rules cannot be played", kit::sentence(error.what()));
    }
  }
}

/// Where ships may touch, two of this fleet do, so that the picture shows it.
Fleet exampleFleet(const Rules& rules) {
  const auto placer = Registry::builtIn().placer(kDefaultPlacer).make(rules);
  Rules apart = rules;
  apart.touch = Touch::Corners;
  Random random(1);
  Fleet fleet = placer->place(random);
  while (rules.touch == Touch::Yes && !whyIllegal(apart, fleet)) fleet = placer->place(random);
  return fleet;
}

Choice presetChoice(const Preset& preset) {
  const Rules& rules = preset.rules;
  const OwnGrid grid(rules, exampleFleet(rules));
  BoardPicture picture(grid);
  picture.title = preset.name;
  picture.footer = kit::joined(rules.fleet.lengths(), " ");
  const std::string summary(preset.knownAs.empty() ? preset.trait : preset.knownAs);
  return {std::string(preset.name), summary, kit::sentence(describe(rules)),
          gridText(grid, picture.footer),
          [picture](Canvas& canvas, Rect room) { BoardWidget().draw(canvas, room, picture); }};
}

}  // namespace

Rules chooseRules(Prompter& prompter, const Rules& rules, const std::string& title) {
  const std::size_t custom = presets().size();
  std::vector<Choice> choices;
  std::size_t present = custom;
  for (const Preset& preset : presets()) {
    if (preset.rules == rules) present = choices.size();
    choices.push_back(presetChoice(preset));
  }
  const std::string inUse = present == custom ? " Now: " + plainName(rules) + '.' : "";
  choices.push_back({"Custom", "", "Any board, fleet and kind of turn." + inUse});
  choices.push_back({"Back"});

  const std::size_t chosen = prompter.choose(title, choices, present);
  if (chosen < custom) return presets()[chosen].rules;
  return chosen == custom ? customise(prompter, rules).value_or(rules) : rules;
}

}  // namespace battleship::ui
