// Rules as text. Nothing here knows a key's values or wording: those come from rule_table.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "battleship/core/errors.h"
#include "battleship/core/rule_table.h"
#include "battleship/core/wording.h"
#include "kit/text/text.h"

namespace battleship {
namespace {

/// Proofs hash the text of `allKeys`, so a later key appears in it only when it is in use.
constexpr std::size_t kKeysAlwaysWritten = 6;

/// The row whose `name` is `text`. A refusal lists them all.
template <typename Row>
const Row& rowNamed(std::span<const Row> rows, std::string_view Row::*name, std::string_view text,
                    std::string_view what) {
  std::vector<std::string_view> names;
  for (const Row& row : rows) {
    if (row.*name == text) return row;
    names.push_back(row.*name);
  }
  throw InputError(fmt::format("{} must be one of {}, not {}", what, kit::joined(names, ", "),
                               kit::quote(text)));
}

int readValue(const RuleKey& key, std::string_view text) {
  if (key.most == 0) {
    return static_cast<int>(&rowNamed(key.words, &RuleWord::word, text, key.name) -
                            key.words.data());
  }
  if (!key.words.empty() && text == key.words.front().word) return 0;
  const std::uint64_t number = kit::parseUnsigned(text).value_or(0);
  if (number >= 1 && number <= static_cast<std::uint64_t>(key.most))
    return static_cast<int>(number);
  const std::string what = key.member.isList ? "a ship's length" : kit::toLower(key.label);
  throw InputError(
      fmt::format("{} must be from 1 to {}, not {}", what, key.most, kit::quote(text)));
}

void setValue(Rules& rules, const RuleKey& key, std::string_view value) {
  const auto items = key.member.isList ? kit::split(value, '+') : std::vector{value};
  if (items.size() > kMaxShips) {
    throw InputError(fmt::format("a fleet has at most {} ships, not {}", kMaxShips, items.size()));
  }
  RuleMember::Numbers numbers;
  for (const auto item : items) numbers.add(readValue(key, kit::trim(item)));
  key.member.set(rules, numbers);
}

/// Null if the key's value is a number or a list.
const RuleWord* wordOf(const RuleKey& key, const Rules& rules) {
  if (key.words.empty()) return nullptr;
  const auto value = static_cast<std::size_t>(key.member.get(rules).front());
  return value < key.words.size() ? &key.words[value] : nullptr;
}

bool differIn(const RuleKey& key, const Rules& one, const Rules& other) {
  return key.member.get(one) != key.member.get(other);
}

std::string settingOf(const RuleKey& key, const Rules& rules) {
  return fmt::format("{}={}", key.name, valueOf(key, rules));
}

const Preset& nearestPreset(const Rules& rules) {
  // Logs hash the text that starts with this preset, so no later one is ever a candidate.
  const auto candidates = presets().first(rules.namesHits() ? 5 : 4);
  const Preset* nearest = candidates.data();
  int leastCost = std::numeric_limits<int>::max();
  for (const Preset& preset : candidates) {
    int cost = 0;
    for (const RuleKey& key : ruleKeys()) {
      // People know a preset by its fleet, and next by whether ships may touch.
      const int weight = key.name == "fleet" ? 4 : key.name == "touch" ? 3 : 2;
      if (differIn(key, rules, preset.rules)) cost += weight;
    }
    if (cost > leastCost) continue;
    nearest = &preset;
    leastCost = cost;
  }
  return *nearest;
}

}  // namespace

const RuleKey* findRuleKey(std::string_view name) {
  for (const RuleKey& key : ruleKeys()) {
    if (key.name == name) return &key;
  }
  return nullptr;
}

bool applies(const RuleKey& key, const Rules& rules) {
  if (key.needs.empty()) return true;
  return settingOf(*findRuleKey(key.needs.substr(0, key.needs.find('='))), rules) == key.needs;
}

std::string valueOf(const RuleKey& key, const Rules& rules) {
  if (const RuleWord* word = wordOf(key, rules)) return std::string(word->word);
  return kit::joined(key.member.get(rules), "+");
}

Rules withValue(Rules rules, const RuleKey& key, std::string_view value) {
  setValue(rules, key, kit::toLower(value));
  for (const RuleKey& other : ruleKeys()) {
    if (!applies(other, rules)) other.member.set(rules, other.member.get(Rules{}));
  }
  return rules;
}

Rules Rules::parse(std::string_view text) {
  const std::string lower = kit::toLower(text);
  const auto parts = kit::split(lower, ',');
  const bool hasPreset = parts.front().find('=') == std::string_view::npos;
  Rules rules;
  if (hasPreset)
    rules = rowNamed(presets(), &Preset::name, kit::trim(parts[0]), "the preset").rules;
  for (const auto setting : std::span(parts).subspan(hasPreset)) {
    if (kit::trim(setting).empty()) continue;
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(fmt::format("{} is not key=value (example: classic,rows=8,fleet=4+3+2)",
                                   kit::quote(setting)));
    }
    const std::string_view name = kit::trim(setting.substr(0, equals));
    setValue(rules, rowNamed(ruleKeys(), &RuleKey::name, name, "a key of the rules"),
             setting.substr(equals + 1));
  }
  for (const RuleKey& key : ruleKeys()) {
    if (applies(key, rules) || !differIn(key, rules, Rules{})) continue;
    throw InputError(fmt::format("{} needs {}", settingOf(key, rules), key.needs));
  }
  return rules;
}

const Preset* findPreset(const Rules& rules) {
  for (const Preset& preset : presets()) {
    if (preset.rules == rules) return &preset;
  }
  return nullptr;
}

std::string_view presetName(const Rules& rules) {
  const Preset* preset = findPreset(rules);
  return preset != nullptr ? preset->name : "";
}

std::string shortName(const Rules& rules) {
  const Preset* preset = findPreset(rules);
  return preset != nullptr ? std::string(preset->name) : toString(rules);
}

std::string toString(const Rules& rules) {
  const Preset& preset = nearestPreset(rules);
  std::string text(preset.name);
  for (const RuleKey& key : ruleKeys()) {
    if (differIn(key, rules, preset.rules) && applies(key, rules)) {
      text += ',' + settingOf(key, rules);
    }
  }
  return text;
}

std::string allKeys(const Rules& rules, char separator) {
  std::string text;
  std::size_t index = 0;
  for (const RuleKey& key : ruleKeys()) {
    const bool isSet = differIn(key, rules, Rules{}) && applies(key, rules);
    if (index++ >= kKeysAlwaysWritten && !isSet) continue;
    if (!text.empty()) text += separator;
    text += settingOf(key, rules);
  }
  return text;
}

std::string syntaxOf(const RuleKey& key) {
  std::vector<std::string_view> forms;
  for (const RuleWord& word : key.words) forms.push_back(word.word);
  if (key.most > 0) forms.emplace_back(key.member.isList ? "N+N+..." : "N");
  return kit::joined(forms, "|");
}

std::string helpOn(const RuleKey& key) {
  std::vector<std::string> parts;
  if (key.most > 0) {
    parts.push_back(fmt::format(
        "{} from 1 to {}.", key.member.isList ? "The ships' lengths, each" : "A number", key.most));
  }
  for (const RuleWord& word : key.words) {
    parts.push_back(fmt::format("{}: {}.", word.word, word.meaning));
  }
  return kit::joined(parts, " ");
}

std::vector<std::string> phrasesOf(const Rules& rules) {
  std::vector<std::string> phrases;
  for (const RuleKey& key : ruleKeys()) {
    std::string phrase;
    if (const RuleWord* word = wordOf(key, rules)) {
      phrase = word->phrase;
    } else if (key.phrase != nullptr) {
      phrase = key.phrase(rules);
    }
    if (!phrase.empty() && applies(key, rules)) phrases.push_back(std::move(phrase));
  }
  return phrases;
}

std::string describe(const Rules& rules) { return kit::joined(phrasesOf(rules), ", "); }

std::string plainName(const Rules& rules) {
  std::string name(presetName(rules));
  if (name.empty()) name = nearestPreset(rules).name;
  const auto shared = phrasesOf(Rules::parse(name));
  name.front() += 'A' - 'a';
  for (const std::string& phrase : phrasesOf(rules)) {
    if (std::find(shared.begin(), shared.end(), phrase) == shared.end()) name += ", " + phrase;
  }
  return name;
}

}  // namespace battleship
