#include "battleship/api/rules_json.h"

#include <nlohmann/json.hpp>

#include "battleship/core/rule_table.h"
#include "battleship/core/ship_names.h"
#include "kit/text/text.h"

namespace battleship::api {

kit::Json rulesJson(const Rules& rules) {
  const Preset* preset = findPreset(rules);
  const bool isKnown = preset != nullptr && !preset->knownAs.empty();
  kit::Json object{{"rules", toString(rules)},
                   {"preset", preset != nullptr ? kit::Json(preset->name) : kit::Json()},
                   {"known_as", isKnown ? kit::Json(preset->knownAs) : kit::Json()},
                   {"description", describe(rules)},
                   {"phrases", phrasesOf(rules)},
                   {"most_shots", rules.mostShotsATurn()}};
  for (const RuleKey& key : ruleKeys()) {
    const std::string value = valueOf(key, rules);
    const auto number = key.member.isList ? std::nullopt : kit::parseUnsigned(value);
    object[std::string(key.name)] = number ? kit::Json(*number) : kit::Json(value);
  }
  for (int place = 1; place <= rules.fleet.ships(); ++place) {
    object["ships"].push_back(
        {{"length", rules.fleet.lengthAt(place)}, {"name", shipName(rules, place)}});
  }
  return object;
}

kit::Json ruleKeysJson() {
  kit::Json keys = kit::Json::array();
  for (const RuleKey& key : ruleKeys()) {
    kit::Json words = kit::Json::array();
    for (const RuleWord& word : key.words) {
      words.push_back({{"word", word.word}, {"label", word.label}});
    }
    keys.push_back({{"name", key.name},
                    {"label", key.label},
                    {"words", std::move(words)},
                    {"most", key.most},
                    {"list", key.member.isList},
                    {"needs", key.needs}});
  }
  return keys;
}

}  // namespace battleship::api
