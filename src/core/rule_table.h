#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "battleship/core/rules.h"

namespace battleship {

/// A value of a key that is written as a word.
struct RuleWord {
  std::string_view word;
  /// What a picker calls it, below the key's label.
  std::string_view label;
  /// Its part of `describe`; empty if it goes without saying.
  std::string_view phrase;
  /// What it means, for help and for refusals.
  std::string_view meaning;
};

/// How the table reaches a member of `Rules`. Every value is a list of numbers: a fleet is its
/// lengths, and anything else is a single number.
struct RuleMember {
  using Numbers = InlineList<int, kMaxShips>;

  Numbers (*get)(const Rules&);
  void (*set)(Rules&, const Numbers&);
  bool isList;
};

/// A row of the table: all that is known about one key of the rules. Its default is that of its
/// member.
struct RuleKey {
  std::string_view name;
  std::string_view label;
  RuleMember member;
  /// The words for the values from 0. A key that also takes numbers has at most one word.
  std::span<const RuleWord> words{};
  /// It takes the numbers from 1 to this, or none if this is 0.
  int most = 0;
  /// Its part of `describe` when its value is no word.
  std::string (*phrase)(const Rules&) = nullptr;
  /// A setting of another key, such as `turns=salvo`, without which this key has no meaning.
  std::string_view needs{};
};

struct Preset {
  std::string_view name;
  /// What tells it from the others, for someone who knows it by no name. It is empty where
  /// `knownAs` does that.
  std::string_view trait;
  Rules rules;
  /// The other game that has these rules, if any.
  std::string_view knownAs{};
};

[[nodiscard]] std::span<const RuleKey> ruleKeys();
/// The first one is the default.
[[nodiscard]] std::span<const Preset> presets();

/// Null unless `rules` are exactly a preset.
[[nodiscard]] const Preset* findPreset(const Rules& rules);
/// Null if there is no such key.
[[nodiscard]] const RuleKey* findRuleKey(std::string_view name);
/// Whether `rules` have the setting that `key` needs.
[[nodiscard]] bool applies(const RuleKey& key, const Rules& rules);
/// The value as it stands after `key=`.
[[nodiscard]] std::string valueOf(const RuleKey& key, const Rules& rules);
/// `rules` with one key changed, and with the default for any key that then has no meaning. Throws
/// `InputError` if the key has no such value.
[[nodiscard]] Rules withValue(Rules rules, const RuleKey& key, std::string_view value);

/// The values that a key takes, in short: `no|yes|corners`, `N` or `N+N+...`.
[[nodiscard]] std::string syntaxOf(const RuleKey& key);
/// Sentences that explain each value of a key.
[[nodiscard]] std::string helpOn(const RuleKey& key);
/// The parts of `describe`: "10x10", "ships 5 4 3 3 2", and so on.
[[nodiscard]] std::vector<std::string> phrasesOf(const Rules& rules);
/// The nearest preset and what differs from it, with no keys: "Classic, 4x4, ships 3 2".
[[nodiscard]] std::string plainName(const Rules& rules);

}  // namespace battleship
