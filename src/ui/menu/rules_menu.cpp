#include "battleship/ui/menu/rules_menu.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "battleship/core/errors.h"
#include "battleship/core/layout_search.h"
#include "battleship/core/text.h"
#include "battleship/ui/narration.h"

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
    {"fleet", "Fleet", "The ships' lengths, from 1 to 5, such as 5+4+3", ""},
    {"touch", "Ships may touch", "If not, they may not meet at a corner either", "yes no"},
    {"turns", "Turns", "again: a hit earns another shot. salvo: a shot for each ship afloat",
     "alternate again salvo"},
    {"announce", "A sinking tells", "length: 'sunk 3'. plain: only 'sunk'", "length plain"},
}};

std::string valueOf(const Rules& rules, const RuleKey& key) {
  const std::string keys = allKeys(rules, ' ');
  for (const std::string_view setting : splitWords(keys)) {
    if (split(setting, '=').front() == key.name) return std::string(split(setting, '=').back());
  }
  return {};
}

void change(Prompter& prompter, Rules& rules, const RuleKey& key) {
  const auto set = [&](std::string value) {
    std::replace(value.begin(), value.end(), ',', ' ');
    rules = Rules::parse(
        fmt::format("{},{}={}", toString(rules), key.name, fmt::join(splitWords(value), "+")));
  };
  const std::string now = valueOf(rules, key);
  const auto values = splitWords(key.values);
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
      choices.push_back({std::string(key.label), valueOf(rules, key), sentence(key.help)});
    }
    choices.push_back({"Use these rules", "", sentence(describe(rules))});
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
      prompter.tell("These rules cannot be played", sentence(error.what()));
    }
  }
}

}  // namespace

Rules chooseRules(Prompter& prompter, const Rules& rules) {
  const auto presets = Rules::presetNames();
  std::vector<Choice> choices;
  std::size_t present = presets.size();
  for (const std::string_view name : presets) {
    const Rules preset = Rules::parse(name);
    if (preset == rules) present = choices.size();
    choices.push_back({std::string(name), fmt::format("{}", fmt::join(preset.fleet.lengths(), " ")),
                       sentence(describe(preset))});
  }
  choices.push_back({"Custom", present == presets.size() ? toString(rules) : "",
                     "Any board, fleet and kind of turn."});
  choices.push_back({"Back"});

  const std::size_t chosen = prompter.choose("Rules", choices, present);
  if (chosen < presets.size()) return Rules::parse(presets[chosen]);
  return chosen == presets.size() ? customise(prompter, rules).value_or(rules) : rules;
}

}  // namespace battleship::ui
