#include "battleship/ui/menu/rules_menu.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/wording.h"
#include "battleship/strategies/registry.h"
#include "battleship/ui/console_view.h"
#include "battleship/ui/screen/board_widget.h"
#include "kit/text/text.h"

namespace battleship::ui {
namespace {

struct RuleKey {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  /// The values that it steps through; none if its value is typed.
  std::string_view values;
};

constexpr std::array<RuleKey, 6> kRuleKeys{{
    {"rows", "Rows", "How many rows, up to 26", ""},
    {"columns", "Columns", "How many columns, up to 26", ""},
    {"fleet", "Fleet", "The ships' lengths, from 1 to 8, such as 5+4+3", ""},
    {"touch", "Ships may touch",
     "no: not even at a corner. corners: at a corner, but not along a side", "yes no corners"},
    {"turns", "Turns", "again: a hit earns another shot. salvo: a shot for each ship afloat",
     "alternate again salvo"},
    {"announce", "Answers tell",
     "length: 'sunk 3'. plain: only 'sunk'. name: each hit says which ship", "length plain name"},
}};

void change(Prompter& prompter, Rules& rules, const RuleKey& key) {
  const auto set = [&](std::string value) {
    std::replace(value.begin(), value.end(), ',', ' ');
    rules = Rules::parse(
        fmt::format("{},{}={}", toString(rules), key.name, fmt::join(kit::splitWords(value), "+")));
  };
  const std::string now = valueOfKey(rules, key.name);
  const auto values = kit::splitWords(key.values);
  if (values.empty()) {
    prompter.ask({std::string(key.label), std::string(key.help), now}, set);
    return;
  }
  const auto next = std::find(values.begin(), values.end(), now) + 1;
  set(std::string(next < values.end() ? *next : values.front()));
}

/// The keys may pass through rules that no fleet fits; only the result is held to that.
std::optional<Rules> customise(Prompter& prompter, Rules rules) {
  for (std::size_t chosen = 0;;) {
    std::vector<Choice> choices;
    choices.reserve(kRuleKeys.size() + 2);
    for (const RuleKey& key : kRuleKeys) {
      choices.push_back(
          {std::string(key.label), valueOfKey(rules, key.name), kit::sentence(key.help)});
    }
    choices.push_back({"Use these rules", "", kit::sentence(describe(rules))});
    choices.push_back({"Cancel"});
    chosen = prompter.choose("Custom rules", choices, chosen);
    if (chosen == choices.size() - 1) return std::nullopt;
    if (chosen < kRuleKeys.size()) {
      change(prompter, rules, kRuleKeys[chosen]);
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

/// What tells a preset from the others, for someone who knows it by no name.
std::string_view traitOf(std::string_view preset) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kTraits{
      {{"german", "10 ships, apart"},
       {"open", "10 ships, touching"},
       {"classic", "5 ships"},
       {"russian", "a hit fires again"},
       {"hasbro", "hits name the ship"},
       {"salvo", "a shot per ship"}}};
  const auto* found = std::find_if(kTraits.begin(), kTraits.end(),
                                   [&](const auto& trait) { return trait.first == preset; });
  return found == kTraits.end() ? "" : found->second;
}

Choice presetChoice(std::string_view name) {
  const Rules rules = Rules::parse(name);
  const OwnGrid grid(rules, exampleFleet(rules));
  BoardPicture picture(grid);
  picture.title = name;
  picture.footer = fmt::format("{}", fmt::join(rules.fleet.lengths(), " "));
  return {std::string(name), std::string(traitOf(name)), kit::sentence(describe(rules)),
          gridText(grid, picture.footer),
          [picture](Canvas& canvas, Rect room) { BoardWidget().draw(canvas, room, picture); }};
}

}  // namespace

Rules chooseRules(Prompter& prompter, const Rules& rules, const std::string& title) {
  const auto presets = Rules::presetNames();
  std::vector<Choice> choices;
  std::size_t present = presets.size();
  for (const std::string_view name : presets) {
    if (name == presetName(rules)) present = choices.size();
    choices.push_back(presetChoice(name));
  }
  const std::string inUse = present == presets.size() ? " Now: " + toString(rules) + '.' : "";
  choices.push_back({"Custom", "", "Any board, fleet and kind of turn." + inUse});
  choices.push_back({"Back"});

  const std::size_t chosen = prompter.choose(title, choices, present);
  if (chosen < presets.size()) return Rules::parse(presets[chosen]);
  return chosen == presets.size() ? customise(prompter, rules).value_or(rules) : rules;
}

}  // namespace battleship::ui
